import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FALSE_CLAIM, QUEUE, TRUE_CLAIM } from '../support/project.js';
import { makeFolder, makeRepository, writeFiles } from '../support/repository.js';

const ROOT = join(import.meta.dirname, '../..');
const NINE = { 'src/queue.ts': QUEUE.replace('8', '9') };
const config = (source) => ({ 'crossreview.config.json': JSON.stringify({ source }) });

/** Installs crossreview and the hook. `commit` says whether it got through, and holds the hook to touching nothing. */
function hooked({ path, git }, folder = path) {
  mkdirSync(join(folder, 'node_modules/.bin'), { recursive: true });
  symlinkSync(join(ROOT, 'bin/crossreview.js'), join(folder, 'node_modules/.bin/crossreview'));
  writeFiles(path, { '.git/info/exclude': 'node_modules/\n' });
  cpSync(join(ROOT, 'recipes/pre-commit'), join(path, '.git/hooks/pre-commit'));
  const here = (...args) => git('-C', folder, ...args);
  const state = () => [here('status', '--porcelain=v2', '--ignored'), here('diff'), here('stash', 'list')];
  return {
    save: (files) => writeFiles(folder, files),
    stage(files) {
      writeFiles(folder, files);
      here('add', ...Object.keys(files));
    },
    commit(...args) {
      const before = state();
      try {
        here('commit', '-m', 'A change', ...args);
        return 'committed';
      } catch ({ stderr }) {
        expect(state()).toEqual(before);
        return /^FAIL/m.test(stderr) ? 'blocked' : stderr;
      }
    },
  };
}

const withSource = () => makeRepository({ files: { 'src/queue.ts': QUEUE, 'a.md': TRUE_CLAIM } });

describe.skipIf(process.platform === 'win32')('the plain git hook', () => {
  test('goes by the staged chapter, whatever the saved one says', () => {
    const source = withSource();
    const docs = makeRepository();
    const { stage, save, commit } = hooked(docs);
    stage({ ...config(`../${basename(source.path)}`), 'a.md': FALSE_CLAIM });
    expect(commit()).toBe('blocked');
    save({ 'a.md': TRUE_CLAIM });
    expect(commit()).toBe('blocked');
    stage({ 'a.md': TRUE_CLAIM });
    save({ 'a.md': FALSE_CLAIM, 'draft.md': FALSE_CLAIM });
    expect(commit()).toBe('committed');
    expect(readFileSync(join(docs.path, 'a.md'), 'utf8')).toBe(FALSE_CLAIM);
    expect(commit('--all')).toBe('blocked');
  });

  test('blocks a change of code whose chapter is left out of the commit, and leaves no copy behind', () => {
    const repository = withSource();
    const around = makeFolder();
    repository.git('worktree', 'add', '-b', 'work', join(around, 'my work'));
    const { stage, commit } = hooked(repository, join(around, 'my work'));
    stage({ ...NINE, 'a.md': FALSE_CLAIM });
    expect(commit('src/queue.ts')).toBe('blocked');
    expect(commit('a.md')).toBe('blocked');
    expect(commit()).toBe('committed');
    expect(readdirSync(around)).toEqual(['my work']);
  });

  test('reads a submodule at its staged commit', () => {
    const source = withSource();
    source.commit({ files: NINE });
    const docs = makeRepository({ files: { ...config('code'), 'a.md': FALSE_CLAIM } });
    docs.git('-c', 'protocol.file.allow=always', 'submodule', 'add', source.path, 'code');
    docs.commit({ files: {} });
    const { save, commit } = hooked(docs);
    docs.git('-C', 'code', 'checkout', source.commits[0]);
    docs.git('add', 'code');
    docs.git('-C', 'code', 'checkout', 'main');
    save({ 'code/src/queue.ts': `// Work in hand.\n${NINE['src/queue.ts']}` });
    expect(commit()).toBe('blocked');
  });

  test('finds a source that is cloned into the project', () => {
    const docs = makeRepository({ files: config('vendor/code') });
    docs.git('clone', withSource().path, 'vendor/code');
    const { stage, commit } = hooked(docs);
    stage({ 'a.md': FALSE_CLAIM });
    expect(commit()).toBe('blocked');
    expect(existsSync(join(docs.path, 'vendor/code/src/queue.ts'))).toBe(true);
  });
});
