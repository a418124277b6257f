import { execFileSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { check } from './check.js';
import { filesAt, git, writeFiles } from './clones.js';

const REPEATS = 3;
const COPIES = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function median(measure, repeats = REPEATS) {
  const runs = Array.from({ length: repeats }, (_, index) => measure(index));
  return runs.sort((a, b) => a.seconds - b.seconds)[repeats >> 1];
}

function readSourceOnce({ clone, head }) {
  const started = performance.now();
  execFileSync('sh', ['-c', 'git -C "$0" archive "$1" | wc -c', clone, head]);
  return { seconds: (performance.now() - started) / 1000 };
}

/** Each copy differs from the others, so that nothing cached by content is shared between them. */
function withTenTimesTheDocs(course, folder) {
  const copies = COPIES.flatMap((copy) =>
    [...course.chapters].map(([path, text]) => [`copy-${copy}/${path}`, `${text}\n\nCopy ${copy}.\n`]),
  );
  writeFiles(folder, [...course.chapters, ...copies]);
  return { ...course, folder, docs: ['.'] };
}

/** A commit on top of head that adds nine altered copies of every file, so every name has ten declarations. */
function withTenTimesTheSource(course, folder) {
  git(folder, ['clone', '--quiet', '--bare', '--shared', course.clone, '.']);
  const head = git(course.clone, ['rev-parse', `${course.head}^{commit}`])
    .toString()
    .trim();
  const files = [...filesAt(course.clone, head)].filter(([, bytes]) => bytes);
  const entries = COPIES.flatMap((copy) =>
    files.flatMap(([path, bytes]) => [
      Buffer.from(`M 100644 inline ${JSON.stringify(`copy-${copy}/${path}`)}\ndata ${bytes.length + copy}\n`),
      bytes,
      Buffer.from('\n'.repeat(copy + 1)),
    ]),
  );
  const header = `commit refs/heads/tenfold\ncommitter bench <bench@example.invalid> 2000000000 +0000\ndata 0\nfrom ${head}\n`;
  git(folder, ['fast-import', '--quiet'], Buffer.concat([Buffer.from(header), ...entries]));
  return { ...course, clone: folder, head: 'tenfold' };
}

/** The speed table: each run against the time that git takes to read the source once, or against the plain run. */
export function measureSpeed(course, scratch) {
  const fresh = () => mkdtempSync(join(scratch, 'speed-'));
  const yardstick = median(() => readSourceOnce(course), 5).seconds;
  const cold = median(() => check(course, fresh()));
  const cache = fresh();
  check(course, cache);
  const warm = median(() => check(course, cache));
  const bySize = [...course.chapters].sort((a, b) => a[1].length - b[1].length);
  const afterEditing = ([path, text]) => {
    const edited = median((index) => {
      writeFiles(course.folder, [[path, `${text}\n\nEdit ${index}.\n`]]);
      return check(course, cache);
    });
    writeFiles(course.folder, [[path, text]]);
    return edited;
  };

  const row = (run, { seconds, megabytes }, [unit, of], mostTimes, mostMegabytes) => ({
    run,
    seconds: seconds.toFixed(2),
    times: `${(seconds / unit).toFixed(1)} x ${of}`,
    MB: Math.round(megabytes),
    'at most': `${mostTimes} x${mostMegabytes ? `, ${mostMegabytes} MB` : ''}`,
    holds: seconds <= unit * mostTimes && megabytes <= (mostMegabytes ?? Number.POSITIVE_INFINITY),
  });
  const [byGit, byPlain] = [
    [yardstick, 'yardstick'],
    [cold.seconds, 'plain run'],
  ];
  return [
    { run: 'yardstick: git archive', seconds: yardstick.toFixed(2) },
    row('empty cache', cold, byGit, 25, 800),
    row('nothing changed', warm, byGit, 3),
    row('median chapter edited', afterEditing(bySize[bySize.length >> 1]), byGit, 6),
    row('largest chapter edited', afterEditing(bySize.at(-1)), byGit, 6),
    row('ten times the docs', check(withTenTimesTheDocs(course, fresh()), fresh()), byPlain, 12, 2048),
    row('ten times the source', check(withTenTimesTheSource(course, fresh()), fresh()), byPlain, 12, 2048),
  ];
}
