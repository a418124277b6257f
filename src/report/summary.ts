import { groupBy } from '../model/lists.js';
import type { ChapterSummary, Report, Result, SnapshotName } from '../model/report.js';
import { LABELS, type Labels } from './wording/labels.js';

/** What a reader sorts results by: the status, with findings told apart by how much they count. */
export const STATES = ['error', 'warning', 'suppressed', 'unverified', 'supported'] as const;
export type State = (typeof STATES)[number];

export const stateOf = ({ status, severity }: Result): State =>
  status === 'contradicted' ? (severity ?? 'suppressed') : status;

export function tally(results: readonly Result[]): Record<State, number> {
  const counts = { error: 0, warning: 0, suppressed: 0, unverified: 0, supported: 0 };
  for (const result of results) counts[stateOf(result)]++;
  return counts;
}

export function byChapter({ chapters, results }: Report): (ChapterSummary & { results: Result[] })[] {
  const groups = groupBy(results, (result) => result.doc.path);
  return chapters.map((chapter) => ({ ...chapter, results: groups.get(chapter.path) ?? [] }));
}

/** Errors, then warnings, with the repeats of one mistake together. */
export function groupedFindings(results: readonly Result[]): [Result, ...Result[]][] {
  const mistakeOf = ({ id, rule, severity, message, fix, picture, evidence: [first] }: Result) =>
    JSON.stringify([rule, severity, message, fix, first?.path, first?.line, picture && id]);
  return ['error', 'warning'].flatMap((state) => {
    const findings = results.filter((result) => result.severity === state);
    return [...groupBy(findings, mistakeOf).values()];
  });
}

/** A report that lacks a chapter never reads as a PASS. */
export const verdictWord = (report: Report, labels: Labels): string =>
  report.complete || report.verdict === 'FAIL' ? report.verdict : labels.incomplete;

const joined = (sentences: unknown[]): string => sentences.filter(Boolean).join(' ').replaceAll('。 ', '。');

/** What follows the verdict: what was found, and how much was and was not checked. */
export function verdictSentence(report: Report, { summary }: Labels): string {
  const { results, chapters, limits, statements } = report;
  const { error, warning, suppressed, unverified, supported } = tally(results);
  const nothingChecked = limits.find(({ code }) => ['no-claims', 'no-chapter-changed', 'all-excluded'].includes(code));
  const open = statements?.total ? summary.open(statements.open, statements.total) : undefined;
  const blocking = Boolean(report.unjudged?.length) && summary.unjudged;
  if (nothingChecked) return joined([nothingChecked.message, open, blocking]);
  const partly = results.filter((result) => result.status === 'supported' && result.unchecked).length;
  const unread = chapters.filter((chapter) => chapter.error).length;
  return joined([
    unread > 0 && summary.unread(unread),
    error + warning + suppressed + unread > 0 ? summary.problems(error, warning) : summary.nothingContradicted,
    report.strict && warning > 0 && summary.strict,
    suppressed > 0 && summary.suppressed(suppressed),
    summary.tally(results.length, chapters.length - unread, supported, partly, unverified),
    open,
    blocking,
    limits.some(({ code }) => code === 'shallow-clone') && summary.shallow,
    limits.find(({ code }) => code === 'most-paths-missing')?.message,
  ]);
}

export function verdictLine(report: Report): string {
  const labels = LABELS[report.language];
  return verdictWord(report, labels) + labels.colon + verdictSentence(report, labels);
}

/** Every snapshot that the report rests on, each with its role. */
export function snapshotList({
  snapshots,
  sources,
}: Pick<Report, 'snapshots' | 'sources'>): (SnapshotName & { role: string })[] {
  return Object.entries(sources ?? { '': snapshots }).flatMap(([name, { head, base }]) => [
    { ...head, role: `${name} head`.trim() },
    ...(base ? [{ ...base, role: `${name} base`.trim() }] : []),
  ]);
}

/** The role of a commit, such as `base`, where the report has several snapshots to tell apart. */
export function roleOf(commit: string, report: Report): string | undefined {
  const snapshots = snapshotList(report);
  return snapshots.length > 1 ? snapshots.find((each) => each.commit === commit)?.role : undefined;
}
