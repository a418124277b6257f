import { headerOf } from '../../../src/document/mentions/files/line-columns.js';
import { filesIn, namesIn } from '../../../src/document/mentions/kinds.js';
import type { Chapter } from '../../../src/model/chapter.js';
import type { PathClaim } from '../../../src/model/claims/files.js';
import type { NameMention } from '../../../src/model/claims/names.js';
import { memoByObject } from '../../../src/model/memo.js';
import { otherCells } from './match/subjects.js';

const PLACE_COLUMN = /^(?:(?:code |source )?locations?|defined in|where|(?:代码|源码|定义|实现)?位置)$/i;
/** Between a call and its file, on a line of a call chain. */
const BESIDE = /^(?:\([^()]{0,80}\))?\s{0,80}[[(（#]?\s?$/;

/** By where each path begins, the names whose own claims say that they are in it. */
const homesIn = memoByObject(({ claims }: Chapter) => {
  const homes = new Map<number, NameMention[]>();
  for (const claim of claims) {
    if (claim.kind !== 'symbol' || !claim.home) continue;
    const { start } = claim.home.file.span;
    homes.set(start, [...(homes.get(start) ?? []), claim.name]);
  }
  return homes;
});

/** The call that a line of a call chain puts in a file, as in `-> parse() [src/parser.ts]`. */
export function callBeside({ passages }: Chapter, { passage, file }: PathClaim): NameMention | undefined {
  const line = passages[passage ?? -1];
  if (line?.role !== 'line' || file.parent !== undefined || filesIn(line).length > 1) return undefined;
  const name = namesIn(line).findLast(({ to }) => to <= file.from);
  return name?.call && BESIDE.test(line.prose.text.slice(name.to, file.from)) ? name : undefined;
}

/** The names that a path is given as the place of. Empty when it is the place of something unnamed, undefined when of nothing. */
export function namesPlacedIn(chapter: Chapter, claim: PathClaim): NameMention[] | undefined {
  const call = callBeside(chapter, claim);
  const named = call ? [call] : homesIn(chapter).get(claim.file.span.start);
  if (named || chapter.passages[claim.passage ?? -1]?.role !== 'cell') return named;
  const isPlace = PLACE_COLUMN.test(headerOf(chapter.document, claim.block).trim());
  return isPlace ? otherCells(chapter, claim.passage ?? -1).flatMap(namesIn) : undefined;
}
