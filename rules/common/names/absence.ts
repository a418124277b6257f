import { isDistinctive, wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Context } from '../../../src/model/context.js';
import { escaped } from '../../../src/model/matches.js';
import type { Note } from '../../../src/model/message.js';
import type { Edit, Outcome } from '../../../src/model/rule.js';
import { speaksOfTypos } from '../../../src/phrases/examples.js';
import { cuesOfName, type NameCues } from '../../../src/resolve/attribution/name-cues.js';
import { comparedAt } from '../../../src/resolve/attribution/other-product.js';
import { fateOfName, type NameFate, neverSeen } from '../../../src/resolve/name-fate.js';
import type { Grounds } from '../../../src/resolve/names/grounds.js';
import { blockAt, cellsAround, passageAt } from '../../../src/resolve/names/layout.js';
import { groundsCitation } from '../../../src/resolve/names/messages.js';
import { type Nearest, nearestInFiles, nearestSpelling } from '../../../src/resolve/names/nearest.js';
import { isTypingSlip } from '../../../src/resolve/names/spelling.js';
import { contradiction, type Finding } from '../../../src/resolve/policy.js';
import { bindSnapshot } from '../../../src/resolve/snapshot.js';
import { buildsNamesTo } from '../../../src/source/usage/variables.js';
import type { Missing } from './messages.js';
import {
  groundsHistory,
  groundsSpelling,
  nameBoundTwice,
  nameIsComposed,
  nameIsLabel,
  nameMissing,
  nameNearest,
  nameWithoutGrounds,
} from './messages.js';
import { composedName, inCitedComment, inCitedDocument, isLabelFor, stillMentioned, unspeltName } from './unspelt.js';

/** Words without backticks may be no name at all, and so are no claim. */
const unverified = ({ name }: SymbolClaim, reason?: Note): Outcome | undefined =>
  name.code && reason ? { status: 'unverified', reason } : undefined;

/** Judges a claim at the snapshot that its sentence speaks of, unless it stands under another product's name. */
export async function atSnapshot(
  context: Context,
  claim: SymbolClaim,
  judge: (lookup: Lookup) => Promise<Outcome | undefined>,
): Promise<Outcome | undefined> {
  const compared = await comparedAt(context, claim);
  if (compared) return unverified(claim, compared);
  const { snapshot, why } = await bindSnapshot(context, claim);
  if (!snapshot) return unverified(claim, why);
  const outcome = await judge({ context, place: claim, snapshot });
  return outcome && why
    ? { ...outcome, binding: outcome.binding ? nameBoundTwice({ notes: [why, outcome.binding] }) : why }
    : outcome;
}

/** A name that the source lacks, and what a rule found out about it. */
interface Absence {
  what: Missing['what'];
  /** The word or text that is missing. */
  name: string;
  /** Set when the name is missing from one owner, and perhaps not from the source. */
  owner?: string;
  /** For a name that is missing from its owner only: whose it is. */
  realOwner?: string;
  /** Left out, it is sought in the whole source and in the files of the grounds. */
  nearest?: Nearest;
  grounds?: Grounds;
  /** What history says, when the rule has already asked. */
  fate?: NameFate;
}

const isCited = ({ grounds }: Absence): boolean => groundsCitation.factsOf(grounds?.why) !== undefined;

async function historyOf(
  { context, snapshot }: Lookup,
  claim: SymbolClaim,
  { name, owner, grounds, fate }: Absence,
): Promise<NameFate | undefined> {
  const { code, call, from } = claim.name;
  if (fate || (owner !== undefined && (await snapshot.filesWith(name)).length > 0)) return fate;
  // Without backticks a capitalised word may be any proper noun, whatever the code once had.
  if (!grounds && !code && !call && /^[a-z]?[A-Z]/.test(name)) return undefined;
  // A plain fence that assigns is pseudo-code, whose names the source may once have had by chance.
  const line = passageAt(context.chapter, claim);
  if (!grounds && line?.role === 'line' && /\w = $/.test(line.prose.text.slice(0, from))) return undefined;
  const found = await fateOfName(context, name, snapshot);
  // An ordinary word that once stood in some other file was not this member.
  const isNamesake =
    owner !== undefined && !isDistinctive(name) && !grounds?.evidence.some(({ path }) => path === found.evidence?.path);
  return found.evidence && isNamesake ? undefined : found;
}

/** Whether a name is a real one mistyped. `fork_run` beside `for_run` is not: `fork` is a word of the source's too. */
async function isSlipOf(
  { snapshot }: Lookup,
  { name: { code } }: SymbolClaim,
  written: string,
  real: string,
): Promise<boolean> {
  const isMiscased = written[0] === real[0] && written.toLowerCase() === real.toLowerCase() && /[a-z]/.test(real);
  if (code && isMiscased) return isDistinctive(real) && (await snapshot.filesDeclaring(real)).length > 0;
  if (!isTypingSlip(written, real) || !(isDistinctive(real) || /\W/.test(real))) return false;
  const word = wordsOf(written).find((each) => !wordsOf(real).includes(each));
  return word !== undefined && (await snapshot.filesWith(word)).length === 0;
}

function renaming({ context }: Lookup, { name: { span } }: SymbolClaim, from: string, to: string): Edit[] | undefined {
  const written = context.chapter.document.text.slice(span.start, span.end);
  const at = written.search(new RegExp(`(?<![\\w$])${escaped(from)}(?![\\w$])`));
  return at < 0 ? undefined : [{ span: { start: span.start + at, end: span.start + at + from.length }, text: to }];
}

async function findingOf(lookup: Lookup, claim: SymbolClaim, absence: Absence, binding: Note): Promise<Finding> {
  const { what, name, owner, realOwner, grounds, fate } = absence;
  const successor = fate?.successor;
  const nearest = successor ? undefined : absence.nearest;
  return {
    problem: nameMissing({
      what,
      name,
      owner,
      realOwner,
      ref: lookup.snapshot.ref,
      nearest: nearest?.name,
      successor: successor?.name,
      fate: fate?.fate === 'never' ? await neverSeen(lookup.context.source, name, lookup.snapshot) : fate?.note,
    }),
    binding,
    evidence: [
      successor?.pointer,
      nearest && { ...nearest.pointer, note: nameNearest({ name: nearest.name }) },
      ...(grounds?.evidence ?? []),
      fate?.evidence,
    ].filter((each) => each !== undefined),
    edits: successor?.certain ? renaming(lookup, claim, name, successor.name) : undefined,
  };
}

/** Judges a name that the product declares in another snapshot. */
async function judgeLost(lookup: Lookup, claim: SymbolClaim, absence: Absence, cues: NameCues) {
  const { name, owner, grounds, fate } = absence;
  const { chapter } = lookup.context;
  const passage = passageAt(chapter, claim);
  // A text that gives the new name beside the old one, or an arrow after it, is telling of the change.
  const { row } = cellsAround(chapter, claim.block);
  const namesSuccessor = [claim.block, ...row].some(
    (block) => fate?.successor && blockAt(chapter, block).prose.text.includes(fate.successor.name),
  );
  if (namesSuccessor || (/^\s?(?:→|->|=>)/.test(passage?.prose.text.slice(claim.name.to) ?? '') && !claim.name.call))
    return unverified(claim, fate?.note);
  if (cues.yieldsTo === 'rename' && !fate?.successor) return unverified(claim, cues.why);
  const ending = !owner && !fate?.successor && (await buildsNamesTo(lookup.snapshot, name));
  if (ending) return unverified(claim, nameIsComposed({ name, part: ending }));
  const repeated = owner ? undefined : await stillMentioned(lookup, name);
  return (
    repeated ?? contradiction(await findingOf(lookup, claim, absence, grounds?.why ?? groundsHistory()), 'exact', {})
  );
}

/** Judges a name of which history proves nothing, by its grounds and its spelling. */
async function judgeUnknown(lookup: Lookup, claim: SymbolClaim, absence: Absence, cues: NameCues) {
  const { name, owner, grounds, fate } = absence;
  const { code, parts } = claim.name;
  const spelling = absence.nearest ?? (owner || /\W/.test(name) ? undefined : await nearestSpelling(lookup, name));
  // A box of a text diagram cuts a name short to fit, and a paragraph on typos shows one.
  const { type, prose } = blockAt(lookup.context.chapter, claim.block);
  const mayBeMeantSo = type === 'code' || speaksOfTypos(prose.text);
  const slip = spelling && !mayBeMeantSo && (await isSlipOf(lookup, claim, name, spelling.name)) ? spelling : undefined;
  if (cues.supposed && !slip) return unverified(claim, cues.why);

  const comesLater = fate?.fate === 'later' && fate.declared && isDistinctive(name);
  const why = grounds?.why ?? (comesLater ? groundsHistory() : slip && groundsSpelling({ name: slip.name }));
  const cited = (code || why) && (await inCitedDocument(lookup, owner ? parts.join('.') : name));
  if (cited || !why) return cited || unverified(claim, nameWithoutGrounds({ name }));
  const files = grounds?.files ?? [];
  const unspelt =
    !slip && (await (owner ? composedName(lookup.snapshot, name) : unspeltName(lookup, claim, name, files, spelling)));
  if (unspelt) return unverified(claim, unspelt);
  const commented = !slip && !owner && grounds?.certainty === 'lexical' && (await inCitedComment(lookup, name, files));
  if (commented) return commented;

  if (!owner && !spelling && isCited(absence) && (await isLabelFor(lookup.snapshot, name, grounds?.evidence[0])))
    return unverified(claim, nameIsLabel({ name }));

  const nearest = spelling ?? (await nearestInFiles(lookup, name, files));
  const isMistyped = owner ? nearest?.closeness === 'typo' : slip && code && (grounds || slip.closeness === 'typo');
  const certainty = isMistyped ? 'exact' : (grounds?.certainty ?? 'lexical');
  const finding = await findingOf(lookup, claim, { ...absence, nearest }, why);
  return contradiction(finding, certainty, { arguable: cues.supposed });
}

/** A missing name is a finding only on grounds in the text, as a slip of a real name, or where the product once declared it. */
export async function judgeAbsence(lookup: Lookup, claim: SymbolClaim, absence: Absence): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const cues = await cuesOfName(context, claim, isCited(absence));
  if (cues.supposed && !cues.yieldsTo) return cues.denied ? undefined : unverified(claim, cues.why);
  const fate = await historyOf(lookup, claim, absence);
  // A text about the release that removed a name is likely to tell of that, and a later release may take up any name.
  const isMisdated = fate?.fate === (snapshot === context.source.head ? 'removed' : 'later');
  const isLost = fate?.declared && isMisdated && (!claim.name.inner || isDistinctive(absence.name));
  return (isLost ? judgeLost : judgeUnknown)(lookup, claim, { ...absence, fate }, cues);
}
