// Holds crossreview against labelled chapters, those of bench/audits or bench/samples. The method is in docs/measurements.md.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { run } from './check.js';
import { layOut, writeFiles } from './clones.js';

const FIRST_LINES = 80;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { labels: { type: 'string', default: 'audits' }, out: { type: 'string', default: 'bench/out' } },
});
const clones = resolve(positionals[0] ?? process.env.CORPUS_REPOS ?? 'bench/clones');
const read = (name) => readFileSync(new URL(`${flags.labels}/${name}`, import.meta.url), 'utf8');

const linesOf = ({ path, line, endLine }) =>
  Array.from({ length: endLine - line + 1 }, (_, at) => `${path}:${line + at}`);

function isHalfShown(range, shown) {
  const lines = linesOf(range);
  return lines.filter((line) => shown.includes(line)).length * 2 >= lines.length;
}

function liesIn(label, { doc }) {
  const startsBefore = doc.line < label.line || (doc.line === label.line && doc.column < label.endColumn);
  return startsBefore && (doc.endLine > label.line || (doc.endLine === label.line && doc.endColumn > label.column));
}

/** A block or a row may hold several errors, so a finding must lie on the label's words, or show the lines that refute it. */
function isFoundBy(label, finding) {
  const refuting = label.evidence.flatMap(linesOf);
  const showsRefutation = finding.evidence.flatMap(linesOf).some((line) => refuting.includes(line));
  return (
    showsRefutation ||
    (finding.kind !== 'statement' && finding.doc.line === finding.doc.endLine && liesIn(label, finding))
  );
}

function outcomeOf(label, packets, results) {
  const packet = packets.find(({ statements }) => statements.some((each) => liesIn(label, each)));
  const statement = packet?.statements.find((each) => liesIn(label, each));
  const findings = results.filter(({ id, severity }) => severity && statement?.results.includes(id));
  const shown = packet?.excerpts.flatMap(linesOf) ?? [];
  const ranked = statement?.evidence.flatMap((id) => linesOf(packet.excerpts.find((each) => each.id === id))) ?? [];
  return {
    ...label,
    byRule: findings.some((each) => !each.judgedBy && isFoundBy(label, each)),
    found: findings.some((each) => isFoundBy(label, each)),
    blocks: findings.some((each) => each.severity === 'error' && isFoundBy(label, each)),
    hidden: !statement || ['supported', 'no-claim'].includes(statement.state),
    searched: label.label !== 'trap' && !['path', 'citation'].includes(label.kind),
    some: label.evidence.some((range) => isHalfShown(range, shown)),
    all: label.evidence.every((range) => isHalfShown(range, shown)),
    first: label.evidence.some((range) => isHalfShown(range, ranked.slice(0, FIRST_LINES))),
  };
}

function rowOf(chapter, outcomes) {
  const errors = outcomes.filter(({ label }) => label === 'error');
  const searched = outcomes.filter((each) => each.searched);
  const count = (among, key) => among.filter((each) => each[key]).length;
  const shares = ['some', 'all', 'first'].map((key) => [
    key,
    `${Math.round((100 * count(searched, key)) / searched.length)}%`,
  ]);
  return {
    chapter,
    errors: errors.length,
    ...Object.fromEntries(['byRule', 'found', 'blocks', 'hidden'].map((key) => [key, count(errors, key)])),
    searched: searched.length,
    ...Object.fromEntries(shares),
  };
}

const audited = JSON.parse(read('chapters.json')).map((entry) => {
  // The folder stays, with a config, so that `crossreview judge` can be run in it before the next run.
  const { folder, docs, clone, head } = layOut(entry, clones, resolve(join(flags.out, flags.labels, entry.name)));
  writeFiles(folder, [['crossreview.config.json', JSON.stringify({ docs, source: clone, head })]]);
  const { results } = run(folder, ['check']).output;
  const { packets } = run(folder, ['evidence', '--all']).output;
  const labels = read(`${entry.name}.jsonl`).trim().split('\n');
  return [entry.name, labels.map((row) => outcomeOf(JSON.parse(row), packets, results))];
});
console.table([...audited, ['all', audited.flatMap(([, outcomes]) => outcomes)]].map((each) => rowOf(...each)));
