import type { Chapter } from '../../model/chapter.js';
import type { ChangeClaim } from '../../model/claims/versions.js';
import type { Context } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import {
  comparesVersions,
  listsVersions,
  speaksOfBothSnapshots,
  speaksOfProposal,
  speaksOfSeries,
} from '../../phrases/time.js';
import {
  headsChanges,
  headsInstructions,
  headsPartOfProposal,
  headsUnreleased,
  promisesChanges,
} from '../../phrases/versions/headings.js';
import { reports } from '../../phrases/versions/verbs.js';
import { blockAt, headingsOver, leadInsOf, passageAt, passagesIn } from '../names/layout.js';
import { inheritedVersion, type Spoken, setsTime, spokenIn } from './spoken.js';

/** When a change is said to have happened: at a version, from base to head, or since the last release. */
type Timing = Spoken | 'proposal' | 'unreleased';

/** Between a verb and a version: the version stands deep in a remark, and dates what that says. */
const IN_REMARK = /[(（][^()（）]{24,240}$/;

/** No pull request's text is longer, in characters. */
const LONGEST_PROPOSAL = 12_000;

/** Whether the whole chapter tells of the step from base to head. */
const isProposal = memoByObject(({ chapter, source }: Context): boolean => {
  const { blocks, text } = chapter.document;
  if (text.length > LONGEST_PROPOSAL) return false;
  if (blocks.slice(0, 4).some(({ prose }) => speaksOfProposal(prose.text))) return true;
  const parts = blocks.filter(({ type, prose }) => type === 'heading' && headsPartOfProposal(prose.text));
  return source.base !== undefined && (chapter.path === '<stdin>' || parts.length > 1);
});

const firstChanges = memoByObject(({ chapter }: Context): Set<unknown> => {
  const entries = chapter.claims.filter(
    (claim): claim is ChangeClaim => claim.kind === 'version' && claim.about === 'change' && claim.entry,
  );
  const first = new Map<number, ChangeClaim>();
  for (const claim of entries) {
    const earlier = first.get(claim.block);
    // An entry may tell in plain words what was added, and name its code only after that.
    const namesIt =
      earlier?.change === 'added' && earlier.subjects.length === 0 && claim.change === 'added' && claim.aim === 'loose';
    if (!earlier || namesIt) first.set(claim.block, claim);
  }
  return new Set(first.values());
});

/** Whether the verb stands bare before its object, as it does in a changelog but also in a tutorial. */
const isInstruction = ({ verb, subjects }: ChangeClaim, text: string): boolean =>
  verb.to > verb.from &&
  (subjects[0]?.from ?? verb.to) >= verb.to &&
  !reports(text.slice(verb.from, verb.to), text.slice(verb.to, verb.to + 1));

/** Under a heading that gives several packages' releases, an entry may be of any of them. */
function isOneOfHeading(chapter: Chapter, block: number, { mention, joined, alone }: Spoken): boolean {
  const isRange = joined && (!mention.owner || mention.owner === joined.first.mention.owner);
  if (isRange || alone) return false;
  return headingsOver(chapter, block).some((heading) => {
    const versions = passagesIn(chapter, heading)[0]?.mentions.filter((each) => each.type === 'version') ?? [];
    return versions.includes(mention) && versions.some(({ version }) => version !== mention.version);
  });
}

/** An entry opens with its change. What follows may explain it, or tell the reader what to do about it. */
async function timingAbove(context: Context, claim: ChangeClaim, text: string): Promise<Timing | undefined> {
  const { chapter } = context;
  const block = blockAt(chapter, claim.block);
  const listed = block.type === 'cell' || (block.type === 'paragraph' && block.item !== undefined);
  const above = [...leadInsOf(chapter, claim.block), ...headingsOver(chapter, claim.block)].map((index) =>
    blockAt(chapter, index).prose.text.slice(0, 300),
  );
  const isOrder = isInstruction(claim, text) && (!listed || above.some(headsInstructions));
  if (isOrder || !firstChanges(context).has(claim) || claim.verb.from >= 120) return undefined;
  const inherited = await inheritedVersion(context, claim, ({ alone }, level) => alone || level !== 'table');
  if (!inherited) return above.some(headsUnreleased) ? 'unreleased' : isProposal(context) ? 'proposal' : undefined;
  if (isOneOfHeading(chapter, claim.block, inherited)) return undefined;
  const isPromised = (title: string) =>
    headsChanges(title) || (title.includes(inherited.mention.written) && promisesChanges(title));
  return inherited.alone || (inherited.level !== 'paragraph' && above.some(isPromised)) ? inherited : undefined;
}

/** "In 1.1 or 1.2" and "fixed in 1.1.5 and 1.2.1" list versions, and give no one step. */
function isOneOfSeveral({ change, clause }: ChangeClaim, text: string, own: Spoken, spoken: Spoken[]): boolean {
  const next = spoken[spoken.indexOf(own) + 1];
  if (next && listsVersions(text.slice(own.mention.to, (next.joined?.first ?? next).mention.from))) return true;
  if (!own.joined || change === 'unchanged' || comparesVersions(text.slice(clause.from, clause.to))) return false;
  return listsVersions(text.slice(own.joined.first.mention.to, own.mention.from));
}

/** Undefined unless the words plainly date a change. Else they may tell what code does, or what a reader should do. */
export async function timingOf(context: Context, claim: ChangeClaim): Promise<Timing | undefined> {
  const { clause, verb, agent, datedBy } = claim;
  const text = passageAt(context.chapter, claim)?.prose.text ?? '';
  const spoken = await spokenIn(context, claim.passage);
  const inClause = spoken
    .filter(
      ({ mention, frame, joined }) =>
        mention.to <= verb.from || frame !== 'none' || joined || mention.from - verb.to < 8,
    )
    .filter(({ mention }) => clause.from <= mention.from && mention.to <= clause.to)
    .filter(({ mention }) => !IN_REMARK.test(text.slice(verb.to, Math.max(verb.to, mention.from))));
  const own = inClause.find(({ mention }) => mention.form !== 'commit') ?? inClause[0];
  // With another subject, as in "`a` removes `b` in 1.2", the verb may tell what the code does.
  if (agent && ![own?.mention.written, own?.mention.owner].some((word) => word?.toLowerCase() === agent.toLowerCase()))
    return undefined;
  const words = text.slice(clause.from, clause.to);
  if (own) return isOneOfSeveral(claim, text, own, spoken) ? undefined : own;
  const shared = datedBy && spoken.find(({ mention }) => datedBy.from <= mention.from && mention.to <= datedBy.to);
  if (shared) return isInstruction(claim, text) ? undefined : shared;
  if (speaksOfProposal(words) || speaksOfBothSnapshots(words)) return 'proposal';
  if (speaksOfSeries(words)) return undefined;
  const earlier = spoken.findLast((each) => each.release && each.mention.to <= clause.from && setsTime(each));
  if (!earlier) return claim.entry ? timingAbove(context, claim, text) : undefined;
  const isAdjacent =
    clause.from - earlier.mention.to <= 4 && (claim.change === 'unchanged' || !isInstruction(claim, text));
  return isAdjacent ? earlier : undefined;
}
