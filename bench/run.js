// Measures speed and accuracy on public courses at pinned commits. The method is in docs/measurements.md.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { check } from './check.js';
import { cloneOf, layOut } from './clones.js';
import { measureEditor } from './editor.js';
import { measureEvidence, statesOf } from './evidence.js';
import { plantedDiagrams } from './planted-diagrams.js';
import { plantReferences } from './planted-references.js';
import { plantedReleases } from './planted-releases.js';
import { seeded } from './random.js';
import { measureSpeed, SPEED_ROWS } from './speed.js';

const CHANGELOG = { source: 'anthropics/claude-agent-sdk-python', head: 'v0.2.82' };
const SAMPLE = { error: 60, warning: 30 };

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: 'speed,editor,evidence,states,recall,sample' },
    rows: { type: 'string', default: SPEED_ROWS.join() },
    repeats: { type: 'string', default: '3' },
    courses: { type: 'string' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: 'bench/out' },
  },
});
const clones = resolve(positionals[0] ?? process.env.CORPUS_REPOS ?? 'bench/clones');
const seed = Number(flags.seed);
const [speedRows, repeats] = [flags.rows.split(','), Number(flags.repeats)];
if (!speedRows.every((row) => SPEED_ROWS.includes(row)) || !Number.isInteger(repeats) || repeats < 1) {
  console.error(`--rows takes any of ${SPEED_ROWS.join(', ')}, and --repeats a whole number from 1.`);
  process.exit(2);
}
const wanted = (part) => flags.only.split(',').includes(part);
const listed = JSON.parse(readFileSync(new URL('courses.json', import.meta.url), 'utf8'));
const chosen = listed.filter(({ name }) => flags.courses?.split(',').includes(name) ?? true);
const scratch = mkdtempSync(join(tmpdir(), 'crossreview-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const cache = join(scratch, 'cache');
process.env.CROSSREVIEW_CACHE_DIR = cache;

function save(name, rows) {
  mkdirSync(flags.out, { recursive: true });
  writeFileSync(join(flags.out, name), rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  console.log(`Wrote ${rows.length} rows to ${join(flags.out, name)}.`);
}

function showLimits(rows) {
  console.table(rows);
  if (rows.some(({ holds }) => holds === false)) process.exitCode = 1;
}

function recallRow(sort, counts) {
  const [planted, caught] = ['planted', 'caught'].map((key) => counts.reduce((sum, each) => sum + each[key], 0));
  return { sort, planted, caught, share: planted > 0 ? `${((100 * caught) / planted).toFixed(1)}%` : '' };
}

function checkCourses() {
  const runs = chosen.map((entry) => {
    const course = layOut(entry, clones, join(scratch, entry.name));
    return { course, results: check(course, cache).results };
  });
  console.table(
    runs.map(({ course, results }) => {
      const having = (word) => results.filter(({ status, severity }) => [status, severity].includes(word)).length;
      return {
        course: course.name,
        claims: results.length,
        ...Object.fromEntries(['supported', 'unverified', 'error', 'warning'].map((word) => [word, having(word)])),
      };
    }),
  );
  return runs;
}

function measureRecall(runs) {
  const references = runs.flatMap(({ course, results }) => plantReferences(course, results, seed, cache));
  const sorts = [...new Set(references.map(({ sort }) => sort))];
  const tally = (rows) => ({ planted: rows.length, caught: rows.filter(({ caught }) => caught).length });
  const diagrams = runs.map(({ course: { folder, docs, clone, head } }) =>
    plantedDiagrams({ docs: folder, paths: docs, source: clone, commit: head, seed }),
  );
  const releases = plantedReleases({ clone: cloneOf(CHANGELOG.source, clones), head: CHANGELOG.head, seed });
  console.table([
    ...sorts.map((sort) => recallRow(sort, [tally(references.filter((each) => each.sort === sort))])),
    recallRow('all of the above', [tally(references)]),
    recallRow('wrong release', [releases]),
    recallRow(
      'swapped steps',
      diagrams.map(({ swapped }) => swapped),
    ),
    recallRow(
      'removed setting branch',
      diagrams.map(({ removed }) => removed),
    ),
  ]);
  const missedInDiagrams = diagrams.flatMap(({ swapped, removed }) => [...swapped.missed, ...removed.missed]);
  save('missed.jsonl', [...references.filter(({ caught }) => !caught), ...releases.missed, ...missedInDiagrams]);
}

function drawSample(runs) {
  const results = seeded(seed).shuffled(
    runs.flatMap(({ course, results: own }) => own.map((result) => ({ course: course.name, ...result }))),
  );
  save(
    'sample.jsonl',
    Object.entries(SAMPLE).flatMap(([severity, size]) =>
      results.filter((result) => result.severity === severity).slice(0, size),
    ),
  );
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}, seed ${seed}`);
if (wanted('speed')) showLimits(measureSpeed(speedRows, { course: listed[0], clones, scratch, repeats }));
if (wanted('editor')) showLimits(await measureEditor(layOut(listed[0], clones, join(scratch, 'editor')), seed));
if (wanted('evidence')) showLimits(measureEvidence(layOut(listed[0], clones, join(scratch, 'evidence')), scratch));
if (wanted('states'))
  console.table(chosen.map((entry) => statesOf(layOut(entry, clones, join(scratch, entry.name)), cache)));
if (wanted('recall') || wanted('sample')) {
  const runs = checkCourses();
  if (wanted('recall')) measureRecall(runs);
  if (wanted('sample')) drawSample(runs);
}
