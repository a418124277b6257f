import { shortRef } from '../model/commit.js';
import { groupBy } from '../model/lists.js';
import type { Evidence, Report } from '../model/report.js';
import type { Judgement, Round } from '../model/round.js';
import { judgementsById, statementStates } from '../model/round-state.js';
import { countStatements, type StatementCounts } from '../model/statement.js';
import type { Section } from './account.js';
import { roleOf } from './summary.js';
import { LABELS } from './wording/labels.js';
import { ROUND_LABELS } from './wording/round-labels.js';

const MOST_REASONS = 3;
const MOST_FILES = 6;

export const nameOfReader = ({ by, reviewer }: Judgement, { language }: Round): string =>
  by ? LABELS[language].judged.who(by.name, by.kind).replace(/[.。]\s*$/, '') : reviewer;

/** Who gave a judgement, and how it came into this round. */
export function readerOf(judgement: Judgement, now: Round): string {
  const { answer, reviewer, round } = judgement;
  const { language } = now;
  const labels = ROUND_LABELS[language];
  return [
    nameOfReader(judgement, now),
    answer === 'adopted' && labels.adopted,
    round < now.round && labels.carried(round, reviewer === now.reviewer ? undefined : reviewer),
  ]
    .filter(Boolean)
    .join(LABELS[language].comma);
}

/** The tool's report, with its counts of statements as the reviewer left them. */
export function reportAfterJudging(round: Round): Report {
  const { check, statements } = round;
  if (!statements) return check;
  const states = statementStates(round);
  const after = (before: StatementCounts | undefined, own: readonly { id: string }[]): StatementCounts | undefined => {
    if (!before) return undefined;
    const { open, contradicted, ...judged } = countStatements(
      own.map(({ id }) => ({ state: states.get(id) ?? 'open' })),
    );
    const noClaim = before.noClaim + judged.noClaim;
    return {
      total: before.total,
      open,
      supported: before.total - open - contradicted - noClaim,
      contradicted,
      noClaim,
    };
  };
  const byChapter = groupBy(statements, ({ doc }) => doc.path);
  return {
    ...check,
    statements: after(check.statements, statements),
    chapters: check.chapters.map((each) => ({
      ...each,
      statements: after(each.statements, byChapter.get(each.path) ?? []),
    })),
  };
}

/** Each file once, with its ranges joined where they touch. */
function codeRead(evidence: readonly Evidence[], { check }: Round): string[] {
  return [...groupBy(evidence, ({ commit, path }) => `${commit}:${path}`).values()].map((own) => {
    const [{ commit, path }] = own;
    const snapshot = commit === check.snapshots.head.commit ? '' : ` @ ${roleOf(commit, check) ?? shortRef(commit)}`;
    const ranges: [number, number][] = [];
    for (const { line, endLine } of own.toSorted((a, b) => a.line - b.line)) {
      const last = ranges.at(-1);
      if (last && line <= last[1] + 1) last[1] = Math.max(last[1], endLine);
      else ranges.push([line, endLine]);
    }
    return `\`${path}:${ranges.map((range) => [...new Set(range)].join('-')).join(', ')}\`${snapshot}`;
  });
}

/** For each section, the statements that were judged true: by whom, why, and on what code. Then each chapter's totals. */
export function verifiedSection(round: Round): Section {
  const labels = ROUND_LABELS[round.language];
  const { location, evidence, comma, colon, andMore } = LABELS[round.language];
  const judged = judgementsById(round);
  const states = statementStates(round);
  const holding = (round.statements ?? []).flatMap((statement) => {
    const judgement = judged.get(statement.id);
    if (!judgement || states.get(statement.id) !== 'supported') return [];
    return { ...statement, judgement, reader: readerOf(judgement, round) };
  });
  const shortened = (all: string[], most: number) =>
    all.length > most ? [...all.slice(0, most), `(${andMore(all.length - most)})`] : all;
  const groups = groupBy(holding, ({ doc, section, reader }) => JSON.stringify([doc.path, section, reader]));
  const rows = [...groups.values()].map((own) => {
    const [{ doc, section, reader }] = own;
    const reasons = [...new Set(own.flatMap(({ judgement }) => judgement.why || []))];
    const code = codeRead(
      own.flatMap(({ judgement }) => judgement.evidence),
      round,
    );
    const why = shortened(reasons, MOST_REASONS).join(' ');
    return [
      `\`${doc.path}:${doc.line}\``,
      section,
      `${own.length}`,
      reader,
      why,
      shortened(code, MOST_FILES).join(comma),
    ];
  });
  const holdingIn = groupBy(holding, ({ doc }) => doc.path);
  const list = (round.statements ? reportAfterJudging(round).chapters : []).flatMap(({ path, statements }) => {
    const count = holdingIn.get(path)?.length ?? 0;
    if (!statements) return [];
    return `\`${path}\`${colon}${labels.settled({ ...statements, judged: count, proved: statements.supported - count })}`;
  });
  const header = [location, labels.section, labels.holding, LABELS[round.language].judged.by, labels.why, evidence];
  return { title: labels.verified, table: { header, rows }, list };
}
