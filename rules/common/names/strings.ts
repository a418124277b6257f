import type { Lookup } from '../../../src/model/binding.js';
import { allMatches } from '../../../src/model/matches.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { closest, respellings } from '../../../src/resolve/names/spelling.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import type { Nearest } from './nearest.js';
import { codeFilesInScope, findUse, firstOccurrence } from './presence.js';

const MOST_USES_READ = 40;

const families = memoByObject((_: Snapshot) => new Map<string, Promise<string[]>>());

/** Some of the source's whole strings that begin with a prefix, such as `agent/` or `--`. */
export function stringsBeginning(snapshot: Snapshot, prefix: string): Promise<string[]> {
  return remembered(families(snapshot), prefix, async () => {
    const uses = await snapshot.occurrences(prefix, { prefix: true, limit: MOST_USES_READ, withTests: false });
    const pattern = new RegExp(`["'](${prefix.replace(/\W/g, '\\$&')}[\\w/:-]{1,80})["' ,]`, 'g');
    const strings = new Set<string>();
    for (const path of new Set(uses.map((use) => use.path))) {
      for (const match of allMatches((await snapshot.read(path)) ?? '', pattern)) strings.add(match[1] ?? '');
    }
    return [...strings].sort();
  });
}

/** A text with one of its words respelt, if the source holds it so. */
async function respelt(snapshot: Snapshot, text: string): Promise<string | undefined> {
  for (const { 0: word, index } of allMatches(text, /\w+/g)) {
    if ((await snapshot.filesWith(word)).length > 0) continue;
    for (const { name } of (await respellings(snapshot, word)).slice(0, 8)) {
      const mended = text.slice(0, index) + name + text.slice(index + word.length);
      if (await firstOccurrence(snapshot, mended)) return mended;
    }
  }
  return undefined;
}

/** The real string that a written one most likely stands for: one of its family, or itself with a word respelt. */
export async function nearestString(
  lookup: Lookup,
  text: string,
  family: readonly string[],
): Promise<Nearest | undefined> {
  const mended = await respelt(lookup.snapshot, text);
  const spelling = closest(text, mended ? [mended, ...family] : family, text.startsWith('--') ? 'closely' : 'loosely');
  const seen = spelling && (await findUse(lookup, spelling.name));
  if (!spelling || !seen) return undefined;
  const inScope =
    family.includes(spelling.name) || (await codeFilesInScope(lookup, 'chapter')).includes(seen.pointer.path);
  return { ...spelling, pointer: pointerTo(lookup.snapshot, seen.pointer), inScope };
}
