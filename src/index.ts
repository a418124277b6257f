import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DriftSettings } from './drift/drift.js';
import type { EvidenceSettings } from './evidence/index.js';
import type { FixPlan } from './fix/fixes.js';
import { applyJudgements, type JudgedSettings, withJudgements } from './judge/apply.js';
import { refuseJudgedElsewhere } from './judge/elsewhere.js';
import type { JudgementFilter, ListedJudgement, Overruling } from './judge/manage.js';
import type { Judged, JudgeSettings } from './judge/run.js';
import type { Drift } from './model/drift.js';
import { JUDGEMENTS_FILE } from './model/judgement.js';
import type { Packets } from './model/packet.js';
import type { Report } from './model/report.js';
import type { StartOptions } from './review/start.js';
import { applyBaseline, type BaselineSettings } from './session/run/baseline.js';
import { type CheckSettings, runCheck } from './session/run/check.js';
import { type ProjectOptions, withDocsSession, withSession } from './session/session.js';
import { readSettings } from './session/settings.js';

export { EVIDENCE_FORMATS, type EvidenceFormat, renderEvidence } from './evidence/markdown.js';
export { applyFixes, type FixPlan, planFixes } from './fix/fixes.js';
export type { Initialised, InitOptions } from './init/init.js';
export type { Question } from './judge/question.js';
export { CLAIM_KINDS, type ClaimKind } from './model/claim.js';
export type * from './model/difference.js';
export type * from './model/drift.js';
export { InputError } from './model/errors.js';
export type * from './model/judgement.js';
export type * from './model/locations.js';
export type { Language } from './model/message.js';
export type * from './model/outlined.js';
export type * from './model/packet.js';
export { type Pending, pendingOf } from './model/pending.js';
export type * from './model/report.js';
export { isOpenFinding } from './model/report.js';
export type * from './model/round.js';
export { JUDGED_STATUSES } from './model/round.js';
export { findingsOf } from './model/round-state.js';
export type { CheckedStatement, StatementCounts, StatementRole, StatementState } from './model/statement.js';
export * from './model/undocumented.js';
export { type ExportedPicture, exportPictures, PICTURE_FORMATS, type PictureFormat } from './pictures/export.js';
export type { DiffOptions } from './query/diff.js';
export type { LocateOptions } from './query/locate.js';
export type { OutlineOptions } from './query/outline.js';
export { renderComparison } from './report/diff.js';
export { renderDrift } from './report/drift.js';
export { REPORT_FORMATS, type RenderOptions, type ReportFormat, renderReport, renderRound } from './report/index.js';
export { renderLocations } from './report/locate.js';
export { OUTLINE_FORMATS, type OutlineFormat, renderOutlines } from './report/outline.js';
export { describeRules, type RuleDescription } from './report/rule-pages.js';
export type { AddOptions } from './review/add.js';
export type { AdoptOptions, AskOptions } from './review/ask.js';
export type { CloseOptions } from './review/close.js';
export type { ReviewOptions } from './review/current.js';
export type { GateOptions } from './review/gate.js';
export type { JudgeOptions } from './review/judge.js';
export type { ListOptions } from './review/list.js';
export type { Config } from './session/config-schema.js';
export type { ProjectOptions } from './session/settings.js';
export type { UndocumentedOptions } from './undocumented/index.js';
export { renderUndocumented } from './undocumented/render.js';
export type { Judged, ListedJudgement, StartOptions };

export type CheckOptions = ProjectOptions & CheckSettings & BaselineSettings & JudgedSettings;

/** Holds each claim in the docs against the source. Rejects with `InputError` when it cannot do the job. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return withDocsSession({ ...options, trace: true }, async (session) => {
    const { kinds, requireJudged } = options;
    const run = await runCheck(session, { ...options, complete: withJudgements });
    // A judgement is of a whole statement, so it has none of the kinds.
    if (kinds && !requireJudged) return applyBaseline(run, session, options);
    await refuseJudgedElsewhere(session, run);
    return applyBaseline(await applyJudgements(session, run, { requireJudged }), session, options);
  });
}

export type EvidenceOptions = ProjectOptions & EvidenceSettings;

/** Gives each section's statements with the source that decides them. Offline, and the same each time. */
export const evidence = (options: EvidenceOptions = {}): Promise<Packets> =>
  withDocsSession(options, async (session) =>
    (await import('./evidence/evidence.js')).runEvidence(session, options, async (settings) =>
      applyJudgements(session, await runCheck(session, { ...settings, complete: withJudgements })),
    ),
  );

export type JudgeRunOptions = ProjectOptions & JudgeSettings;

/** Asks a reader about the statements that no rule settles, and keeps the answers that the source bears out. */
export const judge = (options: JudgeRunOptions = {}): Promise<Judged> =>
  withDocsSession(options, async (session) => (await import('./judge/run.js')).runJudge(session, options));

export type JudgementOptions = ProjectOptions & JudgementFilter;
export type OverruleOptions = ProjectOptions & Overruling;

export const listJudgements = (options: JudgementOptions = {}): Promise<ListedJudgement[]> =>
  withSession(options, async (session) => (await import('./judge/manage.js')).listJudgements(session, options));

export const dropJudgements = (options: JudgementOptions): Promise<ListedJudgement[]> =>
  withSession(options, async (session) => (await import('./judge/manage.js')).dropJudgements(session, options));

/** Records a person's word on a statement, over a reader's or a rule's. Gives the statement's id. */
export const overrule = (options: OverruleOptions): Promise<string> =>
  withSession(options, async (session) => (await import('./judge/manage.js')).overrule(session, options));

/** Moves the judgements on the chapters that `applyFixes` has rewritten to their new words. */
export async function followFixes({ files }: FixPlan, options: ProjectOptions = {}): Promise<void> {
  if (files.length === 0 || !existsSync(join((await readSettings(options)).folder, JUDGEMENTS_FILE))) return;
  await withSession(options, async (session) => (await import('./judge/follow-fixes.js')).followFixes(session, files));
}

export type DriftOptions = ProjectOptions & DriftSettings;

/** Lists what moving the docs from base to head breaks, changes or only moves. */
export const drift = (options: DriftOptions = {}): Promise<Drift> =>
  withDocsSession(options, async (session) => (await import('./drift/drift.js')).runDrift(session, options));

/** Most runs only check, so the code of the other commands is loaded when they are called. */
const onDemand =
  <Args extends unknown[], Value>(load: () => Promise<(...args: Args) => Promise<Value>>) =>
  async (...args: Args): Promise<Value> =>
    (await load())(...args);

export const planDriftFixes = onDemand(async () => (await import('./drift/plan.js')).planDriftFixes);
export const init = onDemand(async () => (await import('./init/init.js')).init);
export const diff = onDemand(async () => (await import('./query/diff.js')).diff);
export const locate = onDemand(async () => (await import('./query/locate.js')).locate);
export const outline = onDemand(async () => (await import('./query/outline.js')).outline);
export const undocumented = onDemand(async () => (await import('./undocumented/index.js')).undocumented);
export const addFinding = onDemand(async () => (await import('./review/add.js')).addFinding);
export const adoptJudgements = onDemand(async () => (await import('./review/ask.js')).adoptJudgements);
export const askInRound = onDemand(async () => (await import('./review/ask.js')).askInRound);
export const closeRound = onDemand(async () => (await import('./review/close.js')).closeRound);
export const readRound = onDemand(async () => (await import('./review/current.js')).readRound);
export const gate = onDemand(async () => (await import('./review/gate.js')).gate);
export const judgeClaim = onDemand(async () => (await import('./review/judge.js')).judgeClaim);
export const listPending = onDemand(async () => (await import('./review/list.js')).listPending);
export const startRound = onDemand(async () => (await import('./review/start.js')).startRound);
