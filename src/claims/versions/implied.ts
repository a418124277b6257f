import type { Passage } from '../../model/chapter.js';
import { spanOf } from '../../model/prose.js';
import type { ChangeWords } from './changes.js';
import { CLAUSE_END, FIX, HENCEFORTH, UNREAL } from './phrases.js';
import { type Skeleton, VERSION } from './skeleton.js';

const LONGEST = 240;

/** The clause that says that a version fixed something, if there is one. */
function clauseOfFix(text: string): { from: number; to: number } | undefined {
  const fix = FIX.exec(text);
  if (!fix) return undefined;
  const ends = [...text.matchAll(CLAUSE_END)].map(({ index }) => index);
  const from = (ends.findLast((end) => end < fix.index) ?? -1) + 1;
  const to = ends.find((end) => end > fix.index) ?? text.length;
  return text.slice(from, to).includes(VERSION) && !UNREAL.test(text.slice(from, fix.index)) ? { from, to } : undefined;
}

/**
 * The change that a sentence implies for the only code that it names: "as of 1.2, `a` no longer waits", or "`a` could
 * hang; 1.2 fixes this". It may lie in a caller instead.
 */
export function impliedChange({ prose }: Passage, skeleton: Skeleton): ChangeWords | undefined {
  const { text } = skeleton;
  const subjects = text.length > LONGEST ? [] : skeleton.subjects(0, text.length);
  if (subjects.length !== 1) return undefined;
  const henceforth = HENCEFORTH.exec(text);
  const words = henceforth ? { from: 0, to: henceforth[0].length } : clauseOfFix(text);
  if (!words) return undefined;
  const clause = skeleton.stretch(words.from, words.to);
  return {
    change: henceforth ? 'changed' : 'fixed',
    subjects,
    aim: 'direct',
    entry: false,
    implied: true,
    span: spanOf(prose, 0, prose.text.length),
    verb: { from: clause.to, to: clause.to },
    clause,
    words: [],
    aspect: henceforth ? 'behaviour' : undefined,
  };
}
