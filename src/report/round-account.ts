import { groupBy } from '../model/lists.js';
import { pendingOf, requiredOf } from '../model/pending.js';
import type { Finding, Judgement, Round } from '../model/round.js';
import { addedFindings, findingsOf, judgementsById, stateOf } from '../model/round-state.js';
import { type Account, type Entry, type Section, snapshotFacts, verifiedAndChangedSections } from './account.js';
import { docReference, sourceReference } from './references.js';
import { nameOfReader, readerOf, reportAfterJudging, verifiedSection } from './round-verified.js';
import { verdictSentence, verdictWord } from './summary.js';
import { LABELS } from './wording/labels.js';
import { ROUND_LABELS } from './wording/round-labels.js';

/** A table has room only for a fence's first line. */
const WHOLE_FENCE = /^[`~]{3}.*\n\s{0,80}([^`\n]*)[\s\S]*/;

const evidenceCell = (judgement: Judgement | undefined, { language }: Round): string =>
  (judgement?.evidence ?? []).map((each) => `\`${sourceReference(each)}\``).join(LABELS[language].comma);

export function roundVerdict(round: Round): Account['verdict'] {
  const { verdicts, open } = ROUND_LABELS[round.language];
  const { seal } = round;
  if (seal) {
    return {
      word: seal.verdict,
      passed: seal.verdict === 'PASS',
      sentence: verdicts[seal.verdict](seal.findings.length),
    };
  }
  const required = requiredOf(round).length;
  return { word: open, passed: undefined, sentence: verdicts.open(findingsOf(round).length, required) };
}

/** Who found a reviewer's finding, and what it rests on besides the source. */
const reviewerFields = ({ by, evidence, against }: Finding, { language }: Round): Partial<Entry> => ({
  judgedBy: by?.name,
  judgedAs: by?.kind,
  confirmedBy: by?.confirmedBy,
  binding: evidence.length === 0 ? ROUND_LABELS[language].docsAlone : undefined,
  detail: against?.map(({ doc, quote }) => `${docReference(doc)}\n${quote}`).join('\n\n'),
});

function findingGroups(round: Round): Account['findings'] {
  const labels = ROUND_LABELS[round.language];
  const results = new Map(round.check.results.map((result) => [result.id, result]));
  const findings = findingsOf(round);
  const settled = new Set([...findings, ...round.judgements].map(({ id }) => id));
  const entryOf = (finding: Finding): Entry => ({
    ...(finding.origin === 'tool' ? results.get(finding.id) : reviewerFields(finding, round)),
    ...finding,
    state: finding.severity ?? 'error',
  });
  const entriesBy = (origin: Finding['origin']) => findings.filter((each) => each.origin === origin).map(entryOf);
  const ownWarnings = addedFindings(round).filter(({ id }) => !findings.some((each) => each.id === id));
  const warnings = round.check.results.filter(({ id, severity }) => severity === 'warning' && !settled.has(id));
  return [
    { title: labels.byTool, entries: entriesBy('tool') },
    { title: labels.byReviewer, entries: entriesBy('reviewer') },
    { title: labels.ownWarnings, entries: ownWarnings.map(entryOf) },
    { title: labels.warnings, entries: warnings.map((result): Entry => ({ ...result, state: 'warning' })) },
  ];
}

export function earlierSection(round: Round): Section {
  const { earlier, states, why } = ROUND_LABELS[round.language];
  const { status, location, findings, evidence } = LABELS[round.language];
  const judged = judgementsById(round);
  const rows = round.earlier.map((finding) => {
    const judgement = judged.get(finding.id);
    const state = states[stateOf(finding, judgement)];
    return [
      finding.number ?? finding.id,
      state,
      `\`${docReference(finding.doc)}\``,
      finding.message,
      judgement?.why ?? '',
      evidenceCell(judgement, round),
    ];
  });
  return { title: earlier, table: { header: ['#', status, location, findings, why, evidence], rows } };
}

/** An earlier finding's judgement stands beside that finding, since its words may be gone. */
function judgementSection(round: Round): Section {
  const labels = ROUND_LABELS[round.language];
  const { location, quote, status, evidence } = LABELS[round.language];
  const judged = judgementsById(round);
  // A statement that simply holds is counted with its section instead.
  const disputed = (round.statements ?? []).filter(({ id, objection }) => {
    const { status, answer } = judged.get(id) ?? {};
    return objection || (status === 'out-of-scope' && !answer);
  });
  const rows = [...round.check.results, ...disputed, ...round.added].flatMap((subject) => {
    const judgement = judged.get(subject.id);
    if (!judgement) return [];
    const words = subject.quote.replace(WHOLE_FENCE, '`$1 …`');
    const place = `\`${docReference(subject.doc)}\``;
    const reader = readerOf(judgement, round);
    return [[place, words, labels.judged[judgement.status], reader, judgement.why, evidenceCell(judgement, round)]];
  });
  // One sentence may hold several claims that were judged alike.
  const distinct = [...new Map(rows.map((row) => [JSON.stringify(row), row])).values()];
  const header = [location, quote, status, LABELS[round.language].judged.by, labels.why, evidence];
  return { title: labels.judgements, table: { header, rows: distinct } };
}

export function accountOfRound(round: Round): Account {
  const { language, check, chapters } = round;
  const common = LABELS[language];
  const labels = ROUND_LABELS[language];
  const unjudged = pendingOf(round).length;
  const authors = chapters.map(({ path, authors: names, authorship }) => [
    `\`${path}\``,
    `${names.join(common.comma)} (${labels.authorship[authorship]})`.trim(),
  ]);
  const byReader = groupBy(round.judgements, (judgement) => nameOfReader(judgement, round));
  const readers = [...byReader].map(([reader, own]) => labels.share(reader, own.length));
  const limits = [
    ...(round.seal?.limits ? [round.seal.limits] : []),
    ...chapters.filter(({ authorship }) => authorship === 'unknown').map(({ path }) => labels.unknownAuthors(path)),
    ...(unjudged > 0 ? [labels.unjudged(unjudged)] : []),
    ...check.limits.map(({ message }) => message),
    labels.sealCaveat,
  ];
  return {
    language,
    title: labels.title(round.review, round.round),
    verdict: roundVerdict(round),
    facts: [
      [labels.reviewer, round.reviewer],
      ...(readers.length > 0 ? [[common.judged.by, readers.join(common.comma)] as [string, string]] : []),
      ...snapshotFacts(check),
      [labels.toolResults, `${verdictWord(check, common)}${common.comma}${verdictSentence(check, common)}`],
    ],
    findings: findingGroups(round),
    sections: [
      earlierSection(round),
      verifiedSection(round),
      judgementSection(round),
      ...verifiedAndChangedSections(check, common),
      { title: labels.authors, table: { header: [common.chapter, labels.authors], rows: authors } },
      { title: common.limits, list: limits },
    ],
    report: reportAfterJudging(round),
  };
}
