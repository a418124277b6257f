import { isDistinctive } from '../document/mentions/names/shape.js';
import type { Chapter } from '../model/chapter.js';
import type { Context } from '../model/context.js';
import { memoByObject } from '../model/memo.js';
import type { Snapshot } from '../model/source.js';
import type { Statement } from '../model/statement.js';
import { isUnder } from '../resolve/names/anchors.js';
import { matchPath } from '../resolve/path-match.js';
import { isCodeOrConfig, isSidePath } from '../source/file-kinds.js';
import { mentionsOf, namesIn } from './queries.js';
import { type Shares, topOf } from './shares.js';
import type { Subject } from './subject.js';
import { WEIGHTS } from './weights.js';

/** The files that some words may mean. */
export interface Clue {
  paths: readonly string[];
  weight: number;
  /** Whether the words are a path. */
  cited?: boolean;
}

/** Words that more files hold say nothing about where the text is. */
const MOST_FILES_A_CLUE = 30;
const MOST_NAMES_A_STATEMENT = 40;
const MOST_FILES_A_COMMON_NAME = 300;
const LEAST_NAMES_TOGETHER = 3;
const FILES_TOGETHER = 3;

/** Examples and notebooks share the docs' sample names, such as a user's, so they would draw the search away. */
const productOnly = memoByObject((paths: readonly string[]) => paths.filter((path) => !isSidePath(path)));

function namesOf(chapter: Chapter, statement: Statement): string[] {
  const mentioned = mentionsOf(chapter, statement).flatMap((each) => (each.type === 'name' ? each.parts : []));
  return [...new Set([...mentioned, ...namesIn(statement.words)])].slice(0, MOST_NAMES_A_STATEMENT);
}

/** The files that hold most of a section's names together, as the code that tells a list of modes apart does. */
export async function holdingTogether(
  { chapter, source: { head } }: Context,
  section: readonly Subject[],
): Promise<Clue[]> {
  const scores: Shares<string> = new Map();
  const counts: Shares<string> = new Map();
  for (const name of new Set(section.flatMap(({ statement }) => namesOf(chapter, statement)))) {
    const paths = productOnly(await head.filesWith(name));
    for (const path of paths.length <= MOST_FILES_A_COMMON_NAME ? paths : []) {
      scores.set(path, (scores.get(path) ?? 0) + Math.log((2 * MOST_FILES_A_COMMON_NAME) / paths.length));
      counts.set(path, (counts.get(path) ?? 0) + 1);
    }
  }
  const best = topOf(scores, FILES_TOGETHER).filter((path) => (counts.get(path) as number) >= LEAST_NAMES_TOGETHER);
  return best.map((path) => ({ paths: [path], weight: WEIGHTS.namesTogether }));
}

export async function cluesOf(
  { chapter, source: { head } }: Context,
  { statement, pointers }: Subject,
): Promise<Clue[]> {
  const clues: Clue[] = [];
  for (const mention of mentionsOf(chapter, statement)) {
    if (mention.type !== 'file') continue;
    const { files, folders } = await matchPath(mention.path, head);
    // A link to a page leads to more docs, which are no evidence; a prompt or a template that is named may be.
    const paths = files.filter((path) => isCodeOrConfig(path) || (!mention.relative && !path.endsWith(chapter.path)));
    clues.push({ paths, weight: 2, cited: true });
    const [folder] = folders;
    if (folder && folders.length === 1)
      clues.push({ paths: (await productFiles(head)).filter((path) => isUnder(path, folder)), weight: 1 });
  }
  const names = namesOf(chapter, statement);
  const weight = Math.min(1, 3 / Math.sqrt(names.length));
  for (const name of names) {
    const declaring = await head.filesDeclaring(name);
    const own = isDistinctive(name) ? weight : weight * WEIGHTS.plainName;
    clues.push({ paths: declaring, weight: own });
    clues.push({ paths: productOnly(await head.filesWith(name)), weight: own * WEIGHTS.user });
  }
  const shown = new Set(pointers.flatMap(({ commit, path }) => (commit === head.commit ? path : [])));
  for (const path of shown)
    if (isCodeOrConfig(path)) clues.push({ paths: [path], weight: WEIGHTS.ruleFile / shown.size });
  return clues.filter(({ paths }) => paths.length > 0 && paths.length <= MOST_FILES_A_CLUE);
}

export const productFiles = memoByObject(async (snapshot: Snapshot) =>
  [...(await snapshot.entries()).keys()].filter((path) => isCodeOrConfig(path) && !isSidePath(path)),
);
