import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Writes files under a folder; `null` removes one. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(folder, path);
    mkdirSync(dirname(file), { recursive: true });
    if (content === null) rmSync(file, { force: true });
    else writeFileSync(file, content);
  }
}

export function makeFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(process.env.CROSSREVIEW_TEST_ROOT, 'folder-')));
  writeFiles(folder, files);
  return folder;
}

/** A real git repository on branch `main`, with one commit for each `{ files, tag?, author?, message?, day? }`. */
export function makeRepository(...commits) {
  const path = makeFolder();
  let count = 0;
  let start = 1_700_000_000;
  const git = (...args) => {
    const date = `${start + count * 3600} +0000`;
    const env = { ...process.env, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date };
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    return execFileSync('git', [...identity, ...args], { cwd: path, env, encoding: 'utf8', stdio: 'pipe' }).trim();
  };
  const commit = ({ files, tag, author, message, day }) => {
    count++;
    if (day) start = Date.parse(day) / 1000;
    writeFiles(path, files);
    git('add', '--all');
    git('commit', '--allow-empty', '-m', message ?? `Commit ${count}`, ...(author ? [`--author=${author}`] : []));
    if (tag) git('tag', tag);
    return git('rev-parse', 'HEAD');
  };
  git('init', '--initial-branch=main');
  return { path, git, commit, commits: commits.map(commit) };
}
