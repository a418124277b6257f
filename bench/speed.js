// The speed table. The method is in docs/measurements.md.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, checkIn, run } from './check.js';
import { checkOut, git, layOut, moveTo, writeFiles } from './clones.js';
import { withTenTimesTheDocs, withTenTimesTheSource } from './tenfold.js';

const PINNED = JSON.parse(readFileSync(new URL('speed.json', import.meta.url), 'utf8'));
const YARDSTICK_REPEATS = 5;

function once(compute) {
  let value;
  return () => (value ??= compute());
}

/** The median time of some runs, and the most memory that any took. */
function median(measure, repeats) {
  const runs = Array.from({ length: repeats }, (_, index) => measure(index)).sort((a, b) => a.seconds - b.seconds);
  return { seconds: runs[repeats >> 1].seconds, megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)) };
}

/** How long git takes to read the source once. It cannot archive a clone that lacks blobs, so that is read blob by blob. */
function yardstickOf({ clone, head }) {
  const isWhole = spawnSync('git', ['-C', clone, 'archive', head], { stdio: 'ignore' }).status === 0;
  const command = isWhole
    ? 'git archive "$0" | wc -c'
    : 'git ls-tree -r --object-only "$0" | git cat-file --batch | wc -c';
  const { seconds } = median(() => {
    const started = performance.now();
    spawnSync('sh', ['-c', command, head], { cwd: clone });
    return { seconds: (performance.now() - started) / 1000 };
  }, YARDSTICK_REPEATS);
  return { seconds, name: isWhole ? 'git archive' : 'git cat-file' };
}

/** What the rows share. Each part is laid out or measured when a row first needs it. */
function openBench({ course: entry, clones, scratch, repeats }) {
  const fresh = () => mkdtempSync(join(scratch, 'speed-'));
  const timed = (measure) => median(measure, repeats);
  const course = once(() => layOut(entry, clones, fresh()));
  const fullCache = once(() => {
    const cache = fresh();
    check(course(), cache);
    return cache;
  });
  const usualRun = once(() => ({ ...timed(() => check(course(), fresh())), name: 'usual run' }));
  return { clones, fresh, timed, course, fullCache, usualRun };
}

function project({ clones, fresh, timed }) {
  const { folder, head, docs } = checkOut(PINNED.project, clones, fresh());
  return [timed(() => checkIn(folder, [...docs, '--head', head], fresh())), yardstickOf({ clone: folder, head })];
}

function chapter({ clones, fresh, timed }) {
  const course = layOut(PINNED.chapter, clones, fresh());
  return [timed(() => check(course, fresh())), yardstickOf(course)];
}

/** `rank` runs from 0 for the smallest chapter to 1 for the largest. */
function edited(bench, rank) {
  const [course, cache] = [bench.course(), bench.fullCache()];
  const bySize = [...course.chapters].sort((a, b) => a[1].length - b[1].length);
  const [path, text] = bySize[Math.round(rank * (bySize.length - 1))];
  const measured = bench.timed((index) => {
    writeFiles(course.folder, [[path, `${text}\n\nEdit ${index}.\n`]]);
    return check(course, cache);
  });
  writeFiles(course.folder, [[path, text]]);
  return [measured, yardstickOf(course)];
}

function unchanged(bench) {
  const [course, cache] = [bench.course(), bench.fullCache()];
  return [bench.timed(() => check(course, cache)), yardstickOf(course)];
}

/** As in CI: the cache is the one that a check of the commit before left. */
function smallCommit({ clones, fresh, timed }, pinned) {
  const { folder, head, docs } = checkOut(pinned, clones, fresh());
  const args = [...docs, '--head', 'HEAD'];
  const empty = timed(() => checkIn(folder, args, fresh()));
  const kept = fresh();
  moveTo(
    folder,
    git(folder, ['rev-parse', `${head}^`])
      .toString()
      .trim(),
  );
  checkIn(folder, args, kept);
  moveTo(folder, head);
  const measured = timed(() => {
    const cache = fresh();
    cpSync(kept, cache, { recursive: true });
    return checkIn(folder, args, cache);
  });
  return [measured, { ...empty, name: 'empty cache' }];
}

function drift({ course, fresh, timed, usualRun }) {
  const { folder, docs, clone } = course();
  const args = ['drift', ...docs, '--source', clone, '--base', PINNED.releases.base, '--head', PINNED.releases.head];
  return [timed(() => run(folder, args, fresh())), usualRun()];
}

/** These take minutes, and are far from their limit, so each is run once. */
const tenfold = ({ course, fresh, usualRun }, enlarge) => [check(enlarge(course(), fresh()), fresh()), usualRun()];

/** `measure` gives a run, and what it is held against. */
const ROWS = {
  course: { times: 25, megabytes: 800, measure: (bench) => [bench.usualRun(), yardstickOf(bench.course())] },
  project: { times: 35, megabytes: 1024, measure: project },
  chapter: { times: 8, megabytes: 500, measure: chapter },
  unchanged: { times: 2, measure: unchanged },
  edited: { times: 4, measure: (bench) => edited(bench, 0.5) },
  'largest-edited': { times: 4, measure: (bench) => edited(bench, 1) },
  'small-commit': { times: 0.2, measure: (bench) => smallCommit(bench, PINNED.smallCommit) },
  'small-commit-in-large': { times: 0.2, measure: (bench) => smallCommit(bench, PINNED.smallCommitInLarge) },
  drift: { times: 2, measure: drift },
  'tenfold-docs': { times: 12, megabytes: 2048, measure: (bench) => tenfold(bench, withTenTimesTheDocs) },
  'tenfold-source': { times: 12, megabytes: 2048, measure: (bench) => tenfold(bench, withTenTimesTheSource) },
};

export const SPEED_ROWS = Object.keys(ROWS);

export function measureSpeed(rows, settings) {
  const bench = openBench(settings);
  return rows.map((row) => {
    const limit = ROWS[row];
    const [{ seconds, megabytes }, unit] = limit.measure(bench);
    const times = seconds / unit.seconds;
    console.error(`${row}: ${seconds.toFixed(2)} s, ${times.toFixed(2)} x, ${Math.round(megabytes)} MB`);
    return {
      row,
      seconds: seconds.toFixed(2),
      against: `${unit.name}, ${unit.seconds.toFixed(2)} s`,
      times: times.toFixed(2),
      MB: Math.round(megabytes),
      'at most': `${limit.times} x${limit.megabytes ? `, ${limit.megabytes} MB` : ''}`,
      holds: times <= limit.times && megabytes <= (limit.megabytes ?? Number.POSITIVE_INFINITY),
    };
  });
}
