import { isDistinctive, wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Context } from '../../../src/model/context.js';
import { escaped } from '../../../src/model/matches.js';
import type { Note } from '../../../src/model/message.js';
import type { Edit, Outcome } from '../../../src/model/rule.js';
import { cuesOfName } from '../../../src/resolve/attribution/name-cues.js';
import { comparedAt } from '../../../src/resolve/attribution/other-product.js';
import { fateOfName, type NameFate } from '../../../src/resolve/name-fate.js';
import type { Grounds } from '../../../src/resolve/names/grounds.js';
import type { Nearest } from '../../../src/resolve/names/nearest.js';
import { isTypingSlip, overlap } from '../../../src/resolve/names/spelling.js';
import { contradiction } from '../../../src/resolve/policy.js';
import { bindSnapshot } from '../../../src/resolve/snapshot.js';
import type { Missing } from './messages.js';
import { groundsNone, groundsSpelling, nameBoundTwice, nameMissing, nameNearest } from './messages.js';
import { inCitedDocument, isInCitedComment, unspeltName } from './unspelt.js';

/** Judges a claim at the snapshot that its sentence speaks of, unless it stands under another product's name. */
export async function atSnapshot(
  context: Context,
  claim: SymbolClaim,
  judge: (lookup: Lookup) => Promise<Outcome | undefined>,
): Promise<Outcome | undefined> {
  const unverified = claim.name.code ? (reason: Note): Outcome => ({ status: 'unverified', reason }) : () => undefined;
  const compared = await comparedAt(context, claim);
  if (compared) return unverified(compared);
  const { snapshot, why } = await bindSnapshot(context, claim);
  if (!snapshot) return unverified(why);
  const outcome = await judge({ context, place: claim, snapshot });
  return outcome && why
    ? { ...outcome, binding: outcome.binding ? nameBoundTwice({ notes: [why, outcome.binding] }) : why }
    : outcome;
}

/** A name that the source lacks, and what a rule found out about it. */
export interface Absence {
  what: Missing['what'];
  /** The word or text that is missing. */
  name: string;
  /** Set when the name is missing from one owner, and perhaps not from the source. */
  owner?: string;
  /** For a name that is missing from its owner only: whose it is. */
  realOwner?: string;
  nearest?: Nearest;
  grounds?: Grounds;
  /** Whether the absence deserves a warning even with no grounds. */
  suspect: boolean;
  /** What history says, when the rule has already asked. */
  fate?: NameFate;
}

/** `fork_run` beside `for_run`: a word of the source's own in the place of another is no slip of the fingers. */
async function swapsRealWord({ snapshot }: Lookup, written: string, real: string): Promise<boolean> {
  const [own, others] = [wordsOf(written), wordsOf(real)];
  const word = own.find((each) => !others.includes(each));
  const isInflection = others.some((other) => word === `${other}s` || other === `${word}s`);
  return !!word && own.length > 1 && !isInflection && (await snapshot.filesWith(word)).length > 0;
}

/** Whether an author's name is so like a real one close by that it can only be meant for it. */
function isMisspelling({ name: { code } }: SymbolClaim, { name, nearest, grounds }: Absence, slip?: Nearest): boolean {
  // Any one sign may be chance; two of the three are not.
  const signs = slip && [slip.inScope, isDistinctive(name) || /\W/.test(name), isTypingSlip(name, slip.name)];
  if (signs) return code && signs.filter(Boolean).length > 1;
  return (
    nearest?.closeness === 'similar' &&
    grounds?.files.includes(nearest.pointer.path) === true &&
    overlap(name, nearest.name) === 1
  );
}

async function historyOf(
  { context, snapshot }: Lookup,
  { name, owner, grounds, fate }: Absence,
): Promise<NameFate | undefined> {
  if (fate || (owner !== undefined && (await snapshot.filesWith(name)).length > 0)) return fate;
  const found = await fateOfName(context, name, snapshot);
  // An ordinary word that once stood in some other file was not this member.
  const isNamesake =
    owner !== undefined && !isDistinctive(name) && !grounds?.evidence.some(({ path }) => path === found.evidence?.path);
  return found.evidence && isNamesake ? undefined : found;
}

function renaming({ context }: Lookup, { name: { span } }: SymbolClaim, from: string, to: string): Edit[] | undefined {
  const written = context.chapter.document.text.slice(span.start, span.end);
  const at = written.search(new RegExp(`(?<![\\w$])${escaped(from)}(?![\\w$])`));
  return at < 0 ? undefined : [{ span: { start: span.start + at, end: span.start + at + from.length }, text: to }];
}

/** Whether the text may only repeat a comment or, in a course, a document of the source that it cites. */
async function repeatsSource(lookup: Lookup, name: string): Promise<boolean> {
  if (await isInCitedComment(lookup, name)) return true;
  return !lookup.context.course.insideSource && (await inCitedDocument(lookup, name)) !== undefined;
}

/** Absence alone is at most a warning. Grounds in the text, a slip of a real name or history make it an error. */
export async function judgeAbsence(lookup: Lookup, claim: SymbolClaim, absence: Absence): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const { what, name, owner, realOwner, nearest, grounds, suspect } = absence;
  const typo = nearest?.closeness === 'typo' ? nearest : undefined;
  if (!suspect && !grounds && !(typo && (typo.inScope || isTypingSlip(name, typo.name)))) return undefined;
  const slip = typo && (owner || !(await swapsRealWord(lookup, name, typo.name))) ? typo : undefined;
  const cues = await cuesOfName(lookup, claim, grounds, slip);
  if (cues.denied) return undefined;

  const history = cues.supposed && !cues.yieldsTo ? undefined : await historyOf(lookup, absence);
  const removed = history?.fate === 'removed';
  const spelt = owner
    ? claim.name.parts.length > 1 && (await inCitedDocument(lookup, claim.name.parts.join('.')))
    : !removed && (await unspeltName(lookup, claim, name));
  if (spelt && (!cues.supposed || cues.yieldsTo === 'removal')) return spelt;
  const outweighed = cues.yieldsTo === 'rename' ? history?.successor !== undefined : removed && cues.yieldsTo;
  if (cues.supposed && !outweighed && !claim.name.code) return undefined;

  const successor = history?.successor;
  // A later release may take up any outside name, so that proves a mistake only where the docs' own head has it.
  const misdated = removed || (history?.fate === 'later' && snapshot !== context.source.head);
  const isSure =
    (misdated && (!claim.name.inner || isDistinctive(name))) ||
    isMisspelling(claim, absence, slip) ||
    (slip && cues.loose);
  const suggestion = successor ? undefined : nearest;
  const finding = {
    problem: nameMissing({
      what,
      name,
      owner,
      realOwner,
      ref: snapshot.ref,
      nearest: suggestion?.name,
      successor: successor?.name,
      fate: history?.note,
    }),
    binding: grounds?.why ?? (slip ? groundsSpelling({ name: slip.name }) : groundsNone()),
    evidence: [
      successor?.pointer,
      suggestion && { ...suggestion.pointer, note: nameNearest({ name: suggestion.name }) },
      ...(grounds?.evidence ?? []),
      history?.evidence,
    ].filter((each) => each !== undefined),
    edits:
      successor?.certain && (outweighed || !cues.loose) ? renaming(lookup, claim, name, successor.name) : undefined,
  };
  const certainty = isSure ? 'exact' : (grounds?.certainty ?? 'lexical');
  const arguable = removed && !owner && (await repeatsSource(lookup, name));
  return contradiction(finding, certainty, { arguable, ...(outweighed ? {} : cues) });
}
