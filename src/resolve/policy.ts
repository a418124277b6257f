import type { Certainty } from '../model/binding.js';
import type { Context } from '../model/context.js';
import type { Note } from '../model/message.js';
import type { Place } from '../model/place.js';
import type { Contradicted, Match, Outcome, Severity } from '../model/rule.js';
import type { Snapshot } from '../model/source.js';
import { changeToldAt, pastAt } from './attribution/past.js';
import { mayBeRecord, signsOf } from './attribution/records.js';
import { attribute } from './attribution.js';
import { mentionAt } from './names/layout.js';
import { pageMayBeRecord } from './names/messages.js';
import { bindSnapshot, pinAt } from './snapshot.js';

/** What, apart from the certainty of its binding, makes a contradiction count for less. */
export interface Cues {
  /** It says that it simplifies, is approximate or only gives an example. */
  loose?: boolean;
  /** It supposes, denies, or speaks of former code or of something other than the source. */
  supposed?: boolean;
  /** A fair reading of its words may be true, so a contradiction is reported but does not block. */
  arguable?: boolean;
  /** The fault is certain, but tells a reader nothing false about the code. */
  minor?: boolean;
  why?: Note;
}

const SUREST_FIRST: readonly (Certainty | undefined)[] = ['exact', 'scoped', 'lexical', undefined];

/** Sorts the surest first. */
export const byCertainty = (a?: Certainty, b?: Certainty): number => SUREST_FIRST.indexOf(a) - SUREST_FIRST.indexOf(b);

/** What is left of a contradiction's certainty once its cues are weighed. */
function withCues(certainty: Certainty, { loose, supposed, arguable, minor }: Cues): Certainty | undefined {
  if (supposed || (certainty === 'lexical' && loose)) return undefined;
  return loose || arguable || minor ? 'lexical' : certainty;
}

/** How much a contradiction counts. With no severity the claim is only unverified. */
export function severityOf(certainty: Certainty, cues?: Cues & { loose?: never; supposed?: never }): Severity;
export function severityOf(certainty: Certainty, cues: Cues): Severity | undefined;
export function severityOf(certainty: Certainty, cues: Cues = {}): Severity | undefined {
  const left = withCues(certainty, cues);
  return left && (left === 'lexical' ? 'warning' : 'error');
}

/** That a word occurs shows nothing about an owner or a behaviour. */
export const canProve = (certainty: Certainty): boolean => certainty !== 'lexical';

/** The cues that the sentence, table and headings around a place give. A rule may add `loose` from its own block. */
export async function cuesAt(context: Context, place: Place): Promise<Cues> {
  const whose = await attribute(context, place);
  const why = whose.about === 'source' ? (pastAt(context, place) ?? changeToldAt(context, place)) : whose.why;
  return why ? { supposed: true, why } : {};
}

export type Finding = Omit<Contradicted, 'status' | 'severity'>;

/** What a disagreement with the code comes to: an error, a warning, an unverified claim, or nothing. */
export function contradiction(finding: Finding, certainty: Certainty, cues: Cues): Outcome | undefined {
  const severity = severityOf(certainty, cues);
  if (severity) return { status: 'contradicted', severity, ...finding };
  return cues.why && { status: 'unverified', reason: cues.why, span: finding.span, part: finding.part };
}

/** These fault the page itself, whatever day's code it speaks of. */
const RULES_OF_THE_PAGE = ['dead-anchor', 'diagram-syntax', 'mismatched-link', 'unpinned-link'];

/** To disagree with head is an error only on a page that is meant to agree with it. Links must work on any, and only a plan may make up a release. */
export async function weighedByPage(
  context: Context,
  claim: Match,
  rule: string,
  outcome: Contradicted,
): Promise<Contradicted> {
  if (outcome.severity !== 'error' || RULES_OF_THE_PAGE.includes(rule)) return outcome;
  const mention = mentionAt(context.chapter, claim);
  const isLink = mention?.type === 'file' && Boolean(mention.link ?? mention.relative);
  const isOfRelease = claim.kind === 'version' && signsOf(context)?.undone === undefined;
  if (isLink || isOfRelease || pinAt(context, claim) !== undefined || !(await mayBeRecord(context))) return outcome;
  context.limit(pageMayBeRecord({ path: context.chapter.path }));
  return { ...outcome, severity: 'warning' };
}

export type Judgement = Outcome & {
  /** The source itself shows that the claim is about it, even if the text further off is about another product. */
  surelyOwn?: boolean;
  /** It is plainly stated as a fact, even if the text further off sets an exercise. */
  factual?: boolean;
};

/** Judges a claim at its snapshot, and lets the outcome stand only if the claim is about this source. */
export async function judgedInSource(
  context: Context,
  place: Place,
  judge: (snapshot: Snapshot) => Promise<Judgement | undefined>,
): Promise<Outcome | undefined> {
  const { snapshot, why } = await bindSnapshot(context, place);
  const judgement = await judge(snapshot ?? context.source.head);
  if (!judgement) return undefined;
  if (!snapshot) return { status: 'unverified', reason: why };
  const { surelyOwn, factual, ...outcome } = judgement;
  if (outcome.status === 'supported' && surelyOwn) return outcome;
  const past = outcome.status === 'contradicted' && pastAt(context, place);
  if (past) return { status: 'unverified', reason: past };
  const attribution = await attribute(context, place);
  // A value may be spelt like a package, and is the source's value all the same.
  if (attribution.about === 'source' || (attribution.about === 'dependency' && attribution.reach === 'word'))
    return outcome;
  // An exercise may well state a true fact, but agreement with another product is chance.
  if (outcome.status === 'supported' && attribution.about === 'exercise') return outcome;
  if (attribution.reach === 'surroundings' && (attribution.about === 'exercise' ? factual : surelyOwn)) return outcome;
  return { status: 'unverified', reason: attribution.why };
}
