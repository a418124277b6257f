import { CLAIM_KINDS } from '../model/claim.js';
import { groupBy } from '../model/lists.js';
import type { Language } from '../model/message.js';
import type { Report, Result } from '../model/report.js';
import { type JudgedFields, openLists } from './judged.js';
import { differenceRow, firstFew } from './references.js';
import {
  byChapter,
  groupedFindings,
  STATES,
  type State,
  snapshotList,
  tally,
  verdictSentence,
  verdictWord,
} from './summary.js';
import { LABELS, type Labels } from './wording/labels.js';

const MOST_FILES_NAMED = 8;

/** One finding or result, in full. */
export interface Entry
  extends Pick<Result, 'id' | 'doc' | 'quote' | 'message' | 'evidence'>,
    JudgedFields,
    Partial<
      Pick<
        Result,
        'rule' | 'impact' | 'fix' | 'binding' | 'unchecked' | 'suppressed' | 'detail' | 'picture' | 'docLine'
      >
    > {
  state: State;
  number?: string;
  /** The other places where the same mistake is made. */
  repeats?: Result[];
}

/** Text in a section is a message: backticks mark code, and all else is plain. */
export interface Section {
  title: string;
  table?: { header: string[]; rows: string[][] };
  list?: string[];
  note?: string;
}

/** The content of a report on a check or a round, which the Markdown and HTML formats both lay out. */
export interface Account {
  language: Language;
  title: string;
  verdict: { word: string; passed: boolean | undefined; sentence: string };
  facts: [label: string, value: string][];
  findings: { title: string; entries: Entry[] }[];
  sections: Section[];
  report: Report;
}

export function coverageSection(report: Report, labels: Labels): Section {
  const rows = byChapter(report).map(({ path, results, error, statements }) => {
    const counts = tally(results);
    return [
      `\`${path}\``,
      error ? labels.incomplete : `${results.length}`,
      ...STATES.map((state) => `${counts[state]}`),
      ...(report.statements ? [`${statements?.total ?? 0}`, `${statements?.open ?? 0}`] : []),
    ];
  });
  const header = [labels.chapter, labels.claims, ...STATES.map((state) => labels.states[state])];
  if (report.statements) header.push(labels.statements, labels.openStatements);
  return { title: labels.coverage, table: { header, rows } };
}

function verifiedIn(results: readonly Result[], labels: Labels): string {
  const byKind = groupBy(results, (result) => result.kind);
  const shares = [...CLAIM_KINDS, 'statement' as const].flatMap((kind) => {
    const own = byKind.get(kind);
    return own ? `${labels.kinds[kind]} ${tally(own).supported}/${own.length}` : [];
  });
  const evidence = results.flatMap((result) => (result.status === 'supported' ? result.evidence : []));
  const files = [...groupBy(evidence, ({ path }) => path)].sort((a, b) => b[1].length - a[1].length);
  const named = files.map(([path]) => `\`${path}\``);
  const list = firstFew(named, MOST_FILES_NAMED, labels).join(labels.comma);
  return shares.join(labels.comma) + (list && ` (${list})`);
}

/** What was verified in each chapter, and how the snapshots differ. */
export function verifiedAndChangedSections(report: Report, labels: Labels): Section[] {
  const list = byChapter(report)
    .filter(({ results }) => results.length > 0)
    .map(({ path, results }) => `\`${path}\`${labels.colon}${verifiedIn(results, labels)}`);
  const sections: Section[] = [{ title: labels.verified, list }];
  if (report.differences) {
    const changed = report.differences.filter(({ status }) => status !== 'unchanged');
    const same = report.differences.length - changed.length;
    sections.push({
      title: labels.differences,
      table: {
        header: [labels.file, labels.change, labels.declarations],
        rows: changed.map((each) => differenceRow(each, labels)),
      },
      note: same > 0 ? labels.sameFiles(same) : undefined,
    });
  }
  return sections;
}

export const snapshotFacts = (report: Report): Account['facts'] =>
  snapshotList(report).map(({ role, ref, commit }) => [
    role,
    ref === commit ? `\`${commit}\`` : `\`${ref}\` / \`${commit}\``,
  ]);

export function accountOfCheck(report: Report): Account {
  const { language } = report;
  const labels = LABELS[language];
  const entries = groupedFindings(report.results).map(
    ([first, ...repeats], index): Entry => ({
      ...first,
      state: first.severity ?? 'error',
      number: `F-${index + 1}`,
      repeats,
    }),
  );
  const suppressed = report.results.flatMap(({ doc, rule, suppressed: reason }) =>
    reason === undefined ? [] : `\`${doc.path}:${doc.line}\` ${rule}${labels.colon}${reason}`,
  );
  const fixed = (report.fixedSinceBaseline ?? []).map(({ path, quote }) => `\`${path}\`${labels.colon}${quote}`);
  return {
    language,
    title: labels.title,
    verdict: {
      word: verdictWord(report, labels),
      passed: report.verdict === 'PASS' && report.complete,
      sentence: verdictSentence(report, labels),
    },
    facts: snapshotFacts(report),
    findings: [{ title: labels.findings, entries }],
    sections: [
      ...openLists(report, labels),
      { title: labels.suppressedFindings, list: suppressed },
      { title: labels.fixedSinceBaseline, list: fixed },
      ...verifiedAndChangedSections(report, labels),
      { title: labels.limits, list: [...report.limits.map(({ message }) => message), labels.checkCaveat] },
    ],
    report,
  };
}

export const isEmpty = ({ table, list, note }: Section): boolean => !table?.rows.length && !list?.length && !note;
