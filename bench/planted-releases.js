// Moves a real changelog's true entries under wrong releases, and counts how many of them crossreview reports.
// Entries are chosen with git alone, so that the choice owes nothing to what crossreview can read.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { check } from './check.js';
import { seeded } from './random.js';

const RUN = { encoding: 'utf8', maxBuffer: 1 << 28 };
const RELEASE_HEADING = /^## \[?v?(\d+\.\d+(?:\.\d+)?)/;
const SAYS_ADDED = /\b(?:add(?:s|ed)?|new|introduc\w+)\b/i;
const IDENTIFIER = /^(?:\w+\.)*([A-Za-z_]\w{3,})(?:\(\))?$/;
const COMMENT = /(?:^|\s)(?:#|\/\/)\s/;
const NOT_CODE = [':!*.md', ':!*.mdx', ':!*.rst', ':!*.txt'];

/** Each release of the changelog that has a tag, newest first, with its bullets and their subheadings. */
function releasesIn(changelog, tags) {
  const releases = [];
  let subheading = '';
  for (const line of changelog.split('\n')) {
    if (line.startsWith('## ')) {
      const version = RELEASE_HEADING.exec(line)?.[1];
      releases.push({ heading: line, tag: [version, `v${version}`].find((name) => tags.has(name)), entries: [] });
      subheading = '';
    } else if (line.startsWith('### ')) subheading = line;
    else if (/^[-*] /.test(line)) releases.at(-1)?.entries.push({ line, subheading });
  }
  return releases;
}

/** Entries that announce something whose name, the first in backticks, is in their release and not in the one before. */
function trueEntries(releases, git) {
  const holds = (tag, name) =>
    git('grep', '-h', '-I', '-w', '-F', '-e', name, tag, '--', ...NOT_CODE)
      .stdout.split('\n')
      .some((line) => line.split(COMMENT)[0].includes(name));
  return releases.flatMap((release, index) => {
    const previous = releases[index + 1];
    if (!release.tag || !previous?.tag) return [];
    return release.entries.flatMap((entry) => {
      const name = IDENTIFIER.exec(/`([^`]+)`/.exec(entry.line)?.[1] ?? '')?.[1];
      const announced = name && SAYS_ADDED.test(`${entry.subheading} ${entry.line.split('`')[0]}`);
      return announced && holds(release.tag, name) && !holds(previous.tag, name) ? [{ ...entry, release, name }] : [];
    });
  });
}

/** For each entry, whether it draws a finding when it stands under its release's heading. */
function reported(entries, { clone, head, cache }) {
  const LINES_PER_ENTRY = 6;
  const text = entries.map(({ release, subheading, line }) => `${release.heading}\n\n${subheading}\n\n${line}\n\n`);
  const cwd = mkdtempSync(join(tmpdir(), 'crossreview-bench-'));
  try {
    writeFileSync(join(cwd, 'CHANGELOG.md'), text.join(''));
    const { results } = check({ folder: cwd, docs: ['CHANGELOG.md'], clone, head }, cache);
    // A finding about some other name of the entry would be there under the true release too.
    const findings = results.filter(({ status }) => status === 'contradicted');
    return entries.map(({ name, line }, index) =>
      findings.some(
        ({ doc, kind }) =>
          Math.floor((doc.line - 1) / LINES_PER_ENTRY) === index &&
          (kind === 'version' || line.slice(doc.column - 1, doc.endColumn).includes(name)),
      ),
    );
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/**
 * Plants one wrong release, at most `reach` releases off, for every true entry of the changelog at `head`.
 * `clone` is an absolute path. `falseAlarms` counts the entries that are reported under their true release.
 */
export function plantedReleases({ clone, head, changelog = 'CHANGELOG.md', seed = 1, reach = 10, cache }) {
  const git = (...args) => spawnSync('git', ['-C', clone, ...args], RUN);
  const releases = releasesIn(git('show', `${head}:${changelog}`).stdout, new Set(git('tag').stdout.split('\n')));
  const entries = trueEntries(releases, git);
  if (entries.length === 0) throw new Error(`${changelog} at ${head} has no entry that git can confirm`);
  const tagged = releases.filter(({ tag }) => tag);
  const random = seeded(seed);
  const planted = entries.map((entry) => {
    const at = tagged.indexOf(entry.release);
    const others = tagged.filter((_, index) => index !== at && Math.abs(index - at) <= reach);
    return { ...entry, truth: entry.release.tag, release: random.pick(others) };
  });
  const answers = reported([...planted, ...entries], { clone, head, cache });
  const alarms = answers.splice(planted.length);
  // An entry that is reported wherever it stands shows nothing about its release.
  const missed = planted.filter((_, index) => !answers[index] || alarms[index]);
  return {
    planted: planted.length,
    caught: planted.length - missed.length,
    share: 1 - missed.length / planted.length,
    falseAlarms: alarms.filter(Boolean).length,
    missed: missed.map(({ line, truth, release }) => ({ entry: line, truth, plantedAt: release.tag })),
  };
}
