import { allMatches } from '../model/matches.js';
import { memoByObject, remembered } from '../model/memo.js';
import { holdsLine, type LineRange, lineStarts, pointAt } from '../model/position.js';
import type { Occurrence, Snapshot } from '../model/source.js';
import { isSidePath } from './file-kinds.js';

/** As rustfmt lays it out: the module opens and closes at the margin. */
export const OPENS_TEST_MODULE = /^#\[cfg\(test\)\]\n(?:#[^\n]{0,200}\n){0,4}(?:pub\S{0,9} )?mod \w+ \{\n/gm;
const TEST_MODULE = new RegExp(`${OPENS_TEST_MODULE.source}.*?(?:^\\}|(?!.))`, 'gms');
const MOST_USES = 40;

const modulesOf = memoByObject((_: Snapshot) => new Map<string, Promise<LineRange[]>>());

async function isInTestModule(snapshot: Snapshot, { path, line }: Omit<Occurrence, 'in'>): Promise<boolean> {
  if (!path.endsWith('.rs')) return false;
  const modules = await remembered(modulesOf(snapshot), path, async () => {
    const text = (await snapshot.read(path)) ?? '';
    const starts = lineStarts(text);
    return allMatches(text, TEST_MODULE).map(({ 0: { length }, index }) => ({
      line: pointAt(starts, index).line,
      endLine: pointAt(starts, index + length).line,
    }));
  });
  return modules.some((each) => holdsLine(each, line));
}

/** Whether a text that was seen at a place stands only in the tests that Rust keeps within the product's files. */
export async function isOnlyInInlineTests(
  snapshot: Snapshot,
  text: string,
  prefix: boolean,
  seen: Omit<Occurrence, 'in'>,
): Promise<boolean> {
  if (!(await isInTestModule(snapshot, seen))) return false;
  const uses = await snapshot.occurrences(text, { limit: MOST_USES, prefix, withTests: false });
  for (const use of uses) if (!isSidePath(use.path) && !(await isInTestModule(snapshot, use))) return false;
  return uses.length < MOST_USES;
}
