import { isDistinctive, isSnakeCase, wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Note } from '../../../src/model/message.js';
import type { Outcome, Pointer } from '../../../src/model/rule.js';
import { around } from '../../../src/phrases/mask.js';
import { productFiles } from '../../../src/resolve/names/anchors.js';
import { type Grounds, groundsFor } from '../../../src/resolve/names/grounds.js';
import { blockAt, passageAt } from '../../../src/resolve/names/layout.js';
import { groundsName, groundsNeighbours } from '../../../src/resolve/names/messages.js';
import { mayDerive, type Nearest, nearestInFiles, nearestSpelling } from '../../../src/resolve/names/nearest.js';
import { closest, isTypingSlip, overlap } from '../../../src/resolve/names/spelling.js';
import { codeFilesInScope } from '../../../src/resolve/names/uses.js';
import { isSettingsFile } from '../../../src/source/file-kinds.js';
import { judgeAbsence } from './absence.js';
import { nameIsShorthand, nameOfUnknownRoot, nameRestyled } from './messages.js';
import { wholeAfterSlash, wholeOfShorthand } from './unspelt.js';

/** Whether a type's plural, or another case style of a real name, is only the author's way of writing it in prose. */
function isLooselyWritten({ name, noun }: SymbolClaim, { closeness, name: real }: Nearest): boolean {
  if ((!name.code || /^[A-Z]/.test(real)) && name.written === `${real}s`) return true;
  // `TaskSpan` for what `taskSpan` makes.
  if (noun !== 'type' && /^[a-z]/.test(real) && name.written === real.charAt(0).toUpperCase() + real.slice(1))
    return true;
  return (
    closeness === 'style' && (!name.code || name.inner === true || (!name.parts.some(isDistinctive) && noun !== 'type'))
  );
}

/** `max_steps` in running text for `max_steps_per_turn`. */
function abbreviates(word: string, real: string): boolean {
  const [{ length }, words] = [wordsOf(word), wordsOf(real)];
  return (
    words.length > length &&
    [words.slice(0, length), words.slice(-length)].some((end) => overlap(word, end.join('_')) === 1)
  );
}

/** `AuditMiddleware` beside a real `RetryMiddleware`. */
function isOneOfAKind(word: string, grounds?: Grounds): boolean {
  const why = grounds?.why;
  const real = groundsNeighbours.factsOf(why)?.names ?? [groundsName.factsOf(why)?.name ?? []].flat();
  return real.some((name) => wordsOf(name).at(-1) === wordsOf(word).at(-1));
}

/** Whether a word can only be meant as code: by its spelling, or by its backticks and the way that it is used. */
function isMeantAsCode({ name, noun }: SymbolClaim, word: string): boolean {
  const isMember = name.parts.length > 1 && word === name.parts.at(-1);
  return (
    isDistinctive(word) ||
    (name.code &&
      ((noun !== undefined && !name.inner && !/^[A-Z]{2,5}$/.test(word)) || name.call?.length === 0 || isMember))
  );
}

/** An ordinary word in backticks is as often a term as a name, so only a plain slip gives it away. */
function isSlipOfWord(word: string, spelling?: Nearest): boolean {
  if (spelling?.closeness !== 'typo') return false;
  const isInflection = word.slice(0, -1) === spelling.name.slice(0, -1);
  return (spelling.inScope && word.length > 6 && !isInflection) || isTypingSlip(word, spelling.name);
}

/** Without backticks, a capitalised word may be any proper noun, and in a text fence any word may be a label. */
function mayBeProse(
  { context }: Lookup,
  { name, block }: SymbolClaim,
  word: string,
  grounds?: Grounds,
  spelling?: Nearest,
): boolean {
  if (name.code || name.call || grounds?.certainty === 'exact' || (spelling?.inScope && isDistinctive(spelling.name)))
    return false;
  return blockAt(context.chapter, block).type === 'code' || (!word.includes('_') && !isOneOfAKind(word, grounds));
}

function standsInHan({ context }: Lookup, claim: SymbolClaim): boolean {
  const passage = passageAt(context.chapter, claim);
  return passage?.role === 'sentence' && /\p{sc=Han}\s?$/u.test(around(passage, claim.name, 2).before);
}

/** `lib` in `lib.open`, when nothing in the source is called so. */
async function unknownRootOf({ snapshot }: Lookup, { name: { parts } }: SymbolClaim): Promise<string | undefined> {
  const [root = ''] = parts;
  if (parts.length < 2 || !/^[a-z][a-z\d]+$/.test(root)) return undefined;
  const isCode = productFiles(await snapshot.filesWith(root)).some((path) => !isSettingsFile(path));
  return isCode || productFiles(await snapshot.filesDeclaring(root)).length > 0 ? undefined : root;
}

/** `BaseStore` for `Store`, as authors call a family of classes. */
async function baseClassOf({ snapshot }: Lookup, word: string): Promise<string | undefined> {
  const base = `Base${word}`;
  return (await snapshot.filesDeclaring(base)).length > 0 ? base : undefined;
}

/** Judges one word of an identifier, which stands nowhere in the source's code. */
export async function judgeAbsentWord(lookup: Lookup, claim: SymbolClaim, word: string): Promise<Outcome | undefined> {
  const { name, noun } = claim;
  const unverified = (reason: Note, evidence?: Pointer[]): Outcome | undefined =>
    name.code ? { status: 'unverified', reason, evidence } : undefined;
  const asCode = isMeantAsCode(claim, word);
  if (!asCode && !name.code) return undefined;
  // The project's own name, however it is spelt, is no name in its code.
  if (/^[A-Z][a-z]/.test(word) && closest(word.toLowerCase(), lookup.context.source.names)?.closeness === 'typo')
    return undefined;
  const spelling = await nearestSpelling(lookup, word);
  if (spelling && (isLooselyWritten(claim, spelling) || (await mayDerive(lookup, spelling))))
    return unverified(nameRestyled({ name: word, real: spelling.name }), [spelling.pointer]);

  const what = noun === 'variable' || noun === 'tool' || noun === 'event' || noun === 'option' ? noun : 'name';
  const grounds = await groundsFor(lookup, claim);
  if (!asCode && !(grounds?.certainty === 'exact' && /^[A-Z][a-z]/.test(word))) {
    return isSlipOfWord(word, spelling)
      ? judgeAbsence(lookup, claim, { what, name: word, nearest: spelling, suspect: false })
      : undefined;
  }
  if (mayBeProse(lookup, claim, word, grounds, spelling)) return undefined;
  const whole =
    (await wholeAfterSlash(lookup, claim, word)) ??
    (await baseClassOf(lookup, word)) ??
    (spelling ? undefined : await wholeOfShorthand(lookup, claim, word, grounds !== undefined));
  if (whole) return unverified(nameIsShorthand({ name: word, whole }));
  const isRoot = word === name.parts[0] && !isTypingSlip(word, spelling?.name ?? '');
  // One word before a dot may be the author's own for a variable; a longer path is a module's.
  const root =
    (grounds && name.parts.length < 3) || (spelling && !isRoot) ? undefined : await unknownRootOf(lookup, claim);
  if (root) return unverified(nameOfUnknownRoot({ name: word, root }));

  const files = new Set([...(grounds?.files ?? []), ...(await codeFilesInScope(lookup, 'section'))]);
  const nearest = spelling ?? (await nearestInFiles(lookup, word, [...files]));
  const standsAlone = name.code && !name.inner;
  if (!standsAlone && !name.call && nearest && abbreviates(word, nearest.name)) return undefined;
  // Chinese prose sets a name apart by its script alone.
  const isSetInHan = !name.code && isSnakeCase(word) && standsInHan(lookup, claim);
  return judgeAbsence(lookup, claim, { what, name: word, nearest, grounds, suspect: standsAlone || isSetInHan });
}
