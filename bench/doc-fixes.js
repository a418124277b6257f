import { git } from './clones.js';

const FIX = 'fix|typo|correct|wrong|broken|outdated|stale';
const NAME = /--?[a-z][\w-]+|[A-Za-z_]\w+/g;
const isSpeltLikeCode = (name) => /^--|[a-z][A-Z]|[A-Za-z]_[A-Za-z]/.test(name);

/** The lines that a commit rewrote one for one, numbered as they were before it. */
function rewrittenLines(folder, commit) {
  const patch = git(folder, ['show', '--format=', '--unified=0', '--no-renames', commit]).toString();
  return patch.split(/^diff --git /m).flatMap((file) => {
    const path = /^--- a\/(.*)$/m.exec(file)?.[1];
    return [...file.matchAll(/^@@ -(\d+).*\n((?:-.*\n)+)((?:\+.*\n)+)/gm)].flatMap(([, line, removed, added]) => {
      const [before, after] = [removed, added].map((text) => text.trimEnd().replace(/^./gm, '').split('\n'));
      if (before.length !== after.length) return [];
      return before.map((text, at) => ({ path, line: Number(line) + at, before: text, after: after[at] }));
    });
  });
}

function inProduct(folder, commit, name) {
  try {
    return (
      git(folder, ['grep', '-qwF', '-e', name, commit, '--', '*.py', '*.ts', ':!*test*', ':!examples', ':!docs']) &&
      true
    );
  } catch {
    return false;
  }
}

/**
 * Commits that call themselves a fix, touch only chapters, and on some line put one name of the code in the place of
 * another name. Newest first, one line of each.
 */
export function docFixes({ folder, head, isChapter }, most) {
  const log = git(folder, [
    'log',
    '--no-merges',
    '-i',
    '-E',
    `--grep=${FIX}`,
    '--format=%x00%H',
    '--name-only',
    '--no-renames',
    head,
  ]);
  const fixes = [];
  for (const [commit, ...paths] of log
    .toString()
    .split('\0')
    .map((entry) => entry.split('\n').filter(Boolean))) {
    if (fixes.length === most || !paths.some(isChapter) || !paths.every((path) => /\.mdx?$/.test(path))) continue;
    const fix = rewrittenLines(folder, commit).flatMap((each) => {
      const [old, now] = [each.before, each.after].map((text) => text.replace(/https?:\S+/g, '').match(NAME) ?? []);
      const [gone, come] = [old.filter((name) => !now.includes(name)), now.filter((name) => !old.includes(name))];
      const isSwap =
        isChapter(each.path ?? '') &&
        gone.length === 1 &&
        come.length === 1 &&
        [...gone, ...come].every(isSpeltLikeCode);
      return isSwap && inProduct(folder, commit, come[0]) ? { commit, ...each, wrong: gone[0], right: come[0] } : [];
    })[0];
    if (fix) fixes.push(fix);
  }
  return fixes;
}
