import { isDistinctive, wordsOf } from '../../claims/names/shape.js';
import type { SymbolClaim } from '../../model/claims/names.js';
import type { Outcome } from '../../model/rule.js';
import { judgeAbsence } from './absence.js';
import type { Site } from './declared.js';
import { blockAt } from './layout.js';
import { type Nearest, nearestInFiles, nearestSpelling } from './nearest.js';
import { codeFilesInScope } from './presence.js';
import { isTypingSlip } from './spelling.js';
import { type Tie, tieOf } from './ties.js';

/** Languages whose serialisers and argument parsers derive one case style from another. */
const DERIVES_NAMES = /\.(?:rs|go|proto)$/;

/** Whether another case style of a real name is the author's prose, or a name that the source derives. */
function isFairRestyling({ name, noun }: SymbolClaim, { closeness, pointer }: Nearest): boolean {
  return (
    closeness === 'style' &&
    (!name.code ||
      name.inner === true ||
      (!name.parts.some(isDistinctive) && noun !== 'type') ||
      DERIVES_NAMES.test(pointer.path))
  );
}

/** `max_steps` in running text for `max_steps_per_turn`. */
function abbreviates(word: string, real: string): boolean {
  const [short, long] = [wordsOf(word).join(' '), wordsOf(real).join(' ')];
  return long.startsWith(`${short} `) || long.endsWith(` ${short}`);
}

/** `AuditMiddleware` beside a real `RetryMiddleware`. */
function isOneOfAKind(word: string, tie?: Tie): boolean {
  const why = tie?.why;
  const real = why?.id === 'tied-by-neighbours' ? why.names : why?.id === 'tied-by-name' ? [why.name] : [];
  return real.some((name) => wordsOf(name).at(-1) === wordsOf(word).at(-1));
}

/** Judges one word of an identifier, which stands nowhere in the source's code. */
export async function judgeAbsentWord(site: Site, claim: SymbolClaim, word: string): Promise<Outcome | undefined> {
  const { name, noun } = claim;
  const telling =
    isDistinctive(word) ||
    (name.code &&
      ((noun !== undefined && !name.inner) ||
        name.call?.length === 0 ||
        (name.parts.length > 1 && word === name.parts.at(-1))));
  if (!telling && !name.code) return undefined;
  const spelling = await nearestSpelling(site, word);
  if (spelling && isFairRestyling(claim, spelling)) {
    return name.code
      ? {
          status: 'unverified',
          reason: { id: 'name-restyled', name: word, real: spelling.name },
          evidence: [spelling.pointer],
        }
      : undefined;
  }
  const what = noun === 'variable' || noun === 'tool' || noun === 'event' || noun === 'option' ? noun : 'name';
  const tie = await tieOf(site, claim);
  // An ordinary word in backticks is as often a term as a name: only a slip, or a capital and a firm tie, gives it away.
  if (!telling && !(tie?.firm && /^[A-Z][a-z]/.test(word))) {
    const slip =
      spelling?.closeness === 'typo' &&
      ((spelling.inScope && word.length > 6) || name.parts.length > 1 || isTypingSlip(word, spelling.name));
    return slip ? judgeAbsence(site, claim, { what, name: word, nearest: spelling, suspect: false }) : undefined;
  }
  const inFence = blockAt(site.context.chapter, claim.block).type === 'code';
  const standsAlone = name.code && !name.inner;
  // Without backticks, a capitalised word may be any proper noun, and in a text fence any label.
  const mayBeProse = !name.code && (inFence || !word.includes('_')) && !name.call;
  if (
    mayBeProse &&
    !tie?.firm &&
    !(!inFence && isOneOfAKind(word, tie)) &&
    !(spelling?.inScope && isDistinctive(spelling.name))
  )
    return undefined;
  const files = [...(tie?.files ?? []), ...(await codeFilesInScope(site, 'section'))];
  const nearest = spelling ?? (await nearestInFiles(site, word, [...new Set(files)]));
  if (!standsAlone && !name.call && nearest && abbreviates(word, nearest.name)) return undefined;
  return judgeAbsence(site, claim, { what, name: word, nearest, tie, suspect: standsAlone });
}
