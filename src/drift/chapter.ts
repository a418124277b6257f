import type { FileClaim } from '../../rules/common/files/claimed-file.js';
import type { Step } from '../../rules/common/versions/code-change.js';
import type { JudgedChapter } from '../judge/chapter.js';
import type { Chapter } from '../model/chapter.js';
import type { ChapterProgress, DriftEntry } from '../model/drift.js';
import { groupBy } from '../model/lists.js';
import { type DocRange, isOpenFinding, type Result } from '../model/report.js';
import type { Pointer } from '../model/rule.js';
import { bindSnapshot } from '../resolve/snapshot.js';
import { isUnchanged } from '../resolve/versions/gaps.js';
import { contextsOf } from '../session/context.js';
import { ChapterText } from '../session/run/chapter-text.js';
import { showEvidence } from '../session/run/evidence.js';
import type { Session } from '../session/session.js';
import { hashOf } from '../text/hash.js';
import { changedAround, changedEvidence } from './changed-evidence.js';
import { type FollowedCitation, followClaim, isPermalink } from './citations.js';
import { diffOf } from './evidence-diff.js';
import { grownLists } from './lists.js';
import { judgementLapsed, listGrew, noLongerSupported } from './messages.js';
import { sentenceKey, writtenFor } from './progress.js';
import { renamesIn } from './renames.js';

const EXCERPT_LINES = 8;

/** A chapter's check at one end of the move. `results` are those about the source that moves. */
export type End = Pick<JudgedChapter, 'results' | 'statements' | 'reopened'> & { session: Session };

export interface ChapterChecks {
  chapter: Chapter;
  base: End;
  head: End;
  step: Step;
  tag?: string;
  progress?: ChapterProgress;
  /** The keys of citations that were left at base, and have since left their chapter. */
  strayed: ReadonlySet<string>;
}

type Placed = Pick<DriftEntry, 'id' | 'kind' | 'doc' | 'quote'>;

const placeOf = ({ id, kind, doc, quote }: Placed): Placed => ({ id, kind, doc, quote });

const supportedIn = ({ results }: End) =>
  new Map(results.flatMap((result) => (result.status === 'supported' ? [[result.id, result]] : [])));

const startsIn = (outer: DocRange, { line, column }: DocRange): boolean =>
  (line - outer.line || column - outer.column) >= 0 && (outer.endLine - line || outer.endColumn - column) > 0;

const shown = ({ step, head }: ChapterChecks, evidence: readonly Pointer[]) =>
  Promise.all(evidence.map((each) => showEvidence(step.source, each, EXCERPT_LINES, head.session.lang)));

/** `key` says what is to be reread, in words that outlast the moving of the citations around it. */
const itemOf = ({ doc }: Placed, key: unknown): string => hashOf(doc.path, key).slice(0, 8);

async function toReread(checks: ChapterChecks, place: Placed, key: unknown, message: string, evidence: Pointer[]) {
  return {
    ...placeOf(place),
    state: 'changed',
    item: itemOf(place, key),
    message,
    evidence: await shown(checks, evidence),
    diff: await diffOf(checks.step, evidence),
  } satisfies DriftEntry;
}

/** Whether the citations fit head better than base, as after a move by hand. To follow them would move them twice. */
export function fitsHeadBetter({ base, head }: Pick<ChapterChecks, 'base' | 'head'>): boolean {
  const landing = (end: End) => [...supportedIn(end).values()].filter(({ kind }) => kind === 'citation').length;
  return landing(head) > landing(base);
}

async function citationEntry(checks: ChapterChecks, place: Placed, found: FollowedCitation, finding?: Result) {
  const { state, problem, evidence, edits, byHand, renamed } = found;
  const cites = { ...found.cites, sentences: [sentenceKey(place.quote)] };
  if (!cites.head && finding) return { ...(await brokeEntry(checks, finding)), cites, edits: undefined };
  const { message, fix } = problem[checks.head.session.lang];
  const entry: DriftEntry =
    state === 'changed'
      ? await toReread(checks, place, cites.base, message, evidence)
      : {
          ...placeOf(place),
          state,
          item: byHand && itemOf(place, [cites.base]),
          message,
          evidence: await shown(checks, evidence),
        };
  const text = new ChapterText(checks.chapter);
  const placed = edits?.length ? edits.map((edit) => ({ ...text.range(edit.span), text: edit.text })) : undefined;
  return { ...entry, rule: finding?.rule, severity: finding?.severity, fix, cites, edits: placed, byHand, renamed };
}

/** The citations and permalinks that moved or changed, and the ids of all results on them. */
async function followCitations(checks: ChapterChecks) {
  const { chapter, base, head, step, tag, progress, strayed } = checks;
  const claims = chapter.claims.filter(
    (claim): claim is FileClaim =>
      claim.kind === 'citation' || (claim.kind === 'path' && claim.file.link !== undefined),
  );
  const entries: DriftEntry[] = [];
  const told = new Set<string>();
  if (claims.length === 0) return { entries, told };
  const [atBase, atHead] = await Promise.all([contextsOf(base.session, chapter), contextsOf(head.session, chapter)]);
  const text = new ChapterText(chapter);
  const movedByHand = !progress && fitsHeadBetter(checks);
  for (const claim of claims) {
    const range = text.range(claim.span);
    const on = ({ results }: End) => results.filter(({ kind, doc }) => kind === claim.kind && startsIn(range, doc));
    const [earlier, later] = [on(base), on(head)];
    const [result] = earlier;
    if (!result || result.status === 'unverified') continue;
    const context = atBase(claim);
    const holds = result.status === 'supported';
    if (!(await isPermalink(context, claim.file))) {
      const path = holds ? result.evidence[0]?.path : undefined;
      if (path !== undefined && (await isUnchanged(step, path))) continue;
      if (movedByHand && !(holds && later[0]?.status !== 'supported')) continue;
    }
    // A pin or a version in the sentence keeps it where it is.
    if ((await bindSnapshot(atHead(claim), claim)).snapshot?.commit !== step.after.commit) continue;
    const recorded = progress && ((place: string) => writtenFor(progress, strayed, place, sentenceKey(result.quote)));
    const found = await followClaim({ context, step, tag, writtenFor: recorded }, claim);
    if (!found) continue;
    for (const { id } of [...earlier, ...later]) told.add(id);
    entries.push(await citationEntry(checks, result, found, later.find(isOpenFinding)));
  }
  return { entries, told };
}

async function brokeEntry({ step }: ChapterChecks, finding: Result, earlier?: Result): Promise<DriftEntry> {
  const { rule, severity, message, fix, evidence, edits } = finding;
  const entry: DriftEntry = { ...placeOf(finding), state: 'broke', rule, severity, message, fix, evidence, edits };
  const [declaration] = earlier?.kind === 'symbol' ? earlier.evidence : [];
  if (declaration?.commit !== step.before.commit) return entry;
  const rename = (await renamesIn(step, declaration.path)).find(({ base }) => base.line === declaration.line);
  return { ...entry, renamed: rename && { from: rename.from, to: rename.to } };
}

/** The findings at head that base lacks, or has only as a warning. */
function newFindings({ base, head }: ChapterChecks): Result[] {
  const earlier = new Map(base.results.map((result) => [result.id, result]));
  return head.results.filter(isOpenFinding).filter(({ id, severity }) => {
    const was = earlier.get(id);
    return was?.status !== 'contradicted' || (was.severity === 'warning' && severity === 'error');
  });
}

/** Of the claims that base supports and head does not refute: those that head leaves open, and those whose code changed. */
async function weakenedClaims(checks: ChapterChecks, told: ReadonlySet<string>): Promise<DriftEntry[]> {
  const { base, head, step, progress } = checks;
  const { lang } = head.session;
  const later = new Map(head.results.map((result) => [result.id, result]));
  const refuted = head.statements.filter(({ state }) => state === 'contradicted');
  const entries: DriftEntry[] = [];
  for (const result of supportedIn(base).values()) {
    const now = later.get(result.id);
    if (told.has(result.id) || result.kind === 'statement' || now?.status === 'contradicted') continue;
    // A citation that was moved fits base only by chance.
    if (progress && result.kind === 'citation') continue;
    if (now?.status === 'supported') {
      const isPinned = now.evidence.every(({ commit }) => commit !== step.after.commit);
      const changed = isPinned ? undefined : await changedEvidence(step, result);
      if (changed)
        entries.push(await toReread(checks, result, changed.message.en, changed.message[lang], changed.evidence));
    } else if (now || !refuted.some(({ doc }) => startsIn(doc, result.doc))) {
      const message = noLongerSupported({ was: result.message, reason: now?.message })[lang];
      const key = [result.rule, result.evidence.map(({ path, line }) => [path, line])];
      const changed = await changedAround(step, result.evidence);
      // A claim that leans on a citation beside it is lost until that is moved, though its code is the same.
      if (now || changed.length > 0) entries.push(await toReread(checks, result, key, message, changed));
    }
  }
  return entries;
}

async function lapsedJudgements(checks: ChapterChecks): Promise<DriftEntry[]> {
  const { base, head, step } = checks;
  const earlier = new Set(base.reopened?.map(({ id }) => id));
  const entries: DriftEntry[] = [];
  for (const statement of head.reopened?.filter(({ id }) => !earlier.has(id)) ?? []) {
    const { message, fix } = judgementLapsed(statement)[head.session.lang];
    const quotes = base.results.find(({ id }) => id === statement.id)?.evidence ?? [];
    const place = { ...statement, kind: 'statement' } as const;
    entries.push({ ...(await toReread(checks, place, statement.id, message, await changedAround(step, quotes))), fix });
  }
  return entries;
}

async function incompleteLists(checks: ChapterChecks, broke: readonly DriftEntry[]): Promise<DriftEntry[]> {
  const { step, chapter, base, head } = checks;
  const entries: DriftEntry[] = [];
  for (const { statement, name, gained, evidence } of await grownLists(
    step,
    chapter,
    base.statements,
    supportedIn(base),
  )) {
    const { id, doc, text } = statement;
    if (broke.some((each) => each.kind === 'value' && startsIn(doc, each.doc))) continue;
    const message = listGrew({ name, gained })[head.session.lang];
    entries.push(
      await toReread(checks, { id, kind: 'statement', doc, quote: text }, [name, gained], message, evidence),
    );
  }
  return entries;
}

/** One entry for each item, however many sentences rest on the same code. */
function merged(entries: readonly DriftEntry[]): DriftEntry[] {
  return [...groupBy(entries, ({ item, id, state }) => item ?? `${state} ${id}`).values()].map((same) => {
    const first = same[0] as DriftEntry;
    const lines = new Set(same.map(({ doc }) => doc.line).filter((line) => line !== first.doc.line));
    const edits = same.flatMap((each) => each.edits ?? []);
    const byHand = same.some((each) => each.byHand) || undefined;
    return {
      ...first,
      cites: first.cites && { ...first.cites, sentences: same.flatMap(({ cites }) => cites?.sentences ?? []) },
      byHand,
      edits: edits.length > 0 && !byHand ? edits : undefined,
      alsoAt: lines.size > 0 ? [...lines] : undefined,
    };
  });
}

/** The difference between a chapter's two checks, and what became of the code that it rests on. */
export async function chapterDrift(checks: ChapterChecks): Promise<DriftEntry[]> {
  const { entries: citations, told } = await followCitations(checks);
  const supported = supportedIn(checks.base);
  const findings = newFindings(checks).filter(({ id }) => !told.has(id));
  const broke = await Promise.all(findings.map((finding) => brokeEntry(checks, finding, supported.get(finding.id))));
  const entries = [
    ...broke,
    ...(await weakenedClaims(checks, told)),
    ...(await lapsedJudgements(checks)),
    ...(await incompleteLists(checks, broke)),
    ...citations,
  ];
  return merged(entries).filter(({ item }) => !item || !checks.progress?.accepted.includes(item));
}
