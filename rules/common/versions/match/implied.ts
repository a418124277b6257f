import type { Passage } from '../../../../src/model/chapter.js';
import { allMatches } from '../../../../src/model/matches.js';
import { spanOf } from '../../../../src/model/prose.js';
import { ALTERS, ASPECTS, CLAUSE_END, FIX, HENCEFORTH, UNREAL } from '../../../../src/phrases/versions/phrases.js';
import { type Skeleton, VERSION } from '../../../../src/phrases/versions/skeleton.js';
import { type ChangeWords, wordsIn } from './changes.js';

const LONGEST = 240;
/** With no name, only a package in plain words can be what changed. */
const PACKAGE_LIKE = /[a-z][-_][a-z]/;

/** The clause that says that a version fixed something, if there is one. */
function clauseOfFix(text: string): { from: number; to: number } | undefined {
  const fix = FIX.exec(text);
  if (!fix) return undefined;
  const ends = allMatches(text, CLAUSE_END).map(({ index }) => index);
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
  const subjects = skeleton.subjects(0, text.length);
  if (text.length > LONGEST || subjects.length > 1) return undefined;
  const alters = ALTERS.exec(text);
  const henceforth = alters ?? HENCEFORTH.exec(text);
  const words = henceforth ? { from: 0, to: henceforth[0].length } : clauseOfFix(text);
  if (!words) return undefined;
  const clause = skeleton.stretch(words.from, words.to);
  const inClause = text.slice(words.from, words.to);
  if (subjects.length === 0 && !PACKAGE_LIKE.test(inClause)) return undefined;
  const aspect = alters ? ASPECTS.find(([, pattern]) => pattern.test(text))?.[0] : undefined;
  return {
    change: henceforth ? 'changed' : 'fixed',
    subjects,
    aim: 'direct',
    entry: false,
    implied: true,
    span: spanOf(prose, 0, prose.text.length),
    verb: { from: clause.to, to: clause.to },
    clause,
    words: subjects.length === 0 ? wordsIn(inClause) : [],
    aspect: aspect ?? (henceforth ? 'behaviour' : undefined),
  };
}
