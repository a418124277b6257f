import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { FALSE_CLAIM, smallProject, TRUE_CLAIM } from '../support/project.js';
import { makeFolder } from '../support/repository.js';

describe('--changed', () => {
  test('checks what differs from the merge base, committed or not', () => {
    const { docs, run, json, write } = smallProject({
      'old.md': FALSE_CLAIM,
      '旧 章.md': TRUE_CLAIM,
      'other.md': TRUE_CLAIM,
    });
    docs.git('branch', 'topic');
    docs.commit({ files: { 'other.md': FALSE_CLAIM } });
    docs.git('switch', 'topic');
    expect(run('check', '--changed', 'main')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('PASS: No chapter has changed'),
    });
    docs.commit({ files: { '旧 章.md': `${TRUE_CLAIM}\nMore.\n` } });
    write({ 'new.md': FALSE_CLAIM });
    expect(json('check', '--changed', 'main').chapters.map(({ path }) => path)).toEqual(['new.md', '旧 章.md']);
  });

  test('checks every chapter when the config changed', () => {
    const { run, write, source } = smallProject({ 'old.md': FALSE_CLAIM });
    write({ 'crossreview.config.json': JSON.stringify({ source: source.path, head: 'v1.0.0' }) });
    expect(run('check', '--changed', 'main').status).toBe(1);
  });
});

describe('a baseline', () => {
  const baselined = () => {
    const project = smallProject({ 'a.md': FALSE_CLAIM, 'b.md': FALSE_CLAIM }, { baseline: 'baseline.json' });
    expect(project.run('check', '--update-baseline').status).toBe(0);
    return project;
  };

  test('accepts a finding wherever its line moves, and still counts it', () => {
    const { run, write } = baselined();
    write({ 'a.md': `# Title\n\n${FALSE_CLAIM}` });
    expect(run('check')).toMatchObject({ status: 0, stdout: expect.stringContaining('2 suppressed') });
    expect(run('check', '--no-baseline').status).toBe(1);
  });

  test('blocks a new finding that takes the place of an old one, and reports the old as fixed', () => {
    const { json, write } = baselined();
    write({ 'a.md': '`MAX_JOBS` is 12.\n' });
    expect(json('check')).toMatchObject({
      verdict: 'FAIL',
      fixedSinceBaseline: [{ path: 'a.md', quote: FALSE_CLAIM.trim() }],
    });
  });

  test.each([
    ['whose sentence is edited', { 'a.md': `Now ${FALSE_CLAIM}` }],
    ['that moves to another chapter', { 'a.md': TRUE_CLAIM, 'c.md': FALSE_CLAIM }],
  ])('blocks a mistake %s, and does not call it fixed', (_, files) => {
    const { json, write } = baselined();
    write(files);
    expect(json('check')).toMatchObject({ verdict: 'FAIL', fixedSinceBaseline: [] });
  });

  test('follows twins whose folder is moved, also through an update that leaves one out', () => {
    const { run, json, read, write } = baselined();
    write({ 'a.md': null, 'b.md': null, '第一部/a.md': FALSE_CLAIM, '第一部/b.md': FALSE_CLAIM });
    expect(json('check')).toMatchObject({ verdict: 'PASS', fixedSinceBaseline: [] });
    run('check', '第一部/a.md', '--update-baseline', '--kinds', 'path');
    expect(JSON.parse(read('baseline.json')).findings.map(({ path }) => path)).toEqual(['b.md', '第一部/a.md']);
    expect(run('check').status).toBe(0);
  });

  test('follows a page whose dead link leads to one that moved with it', () => {
    const pagesIn = (folder, content = true) => ({
      [`${folder}/a.md`]: content ? 'See [the rest](b.md#nowhere).\n' : null,
      [`${folder}/b.md`]: content ? '# Rest\n' : null,
    });
    const { run, write } = smallProject(pagesIn('old'), { baseline: 'baseline.json' });
    run('check', '--update-baseline');
    write({ ...pagesIn('old', false), ...pagesIn('new') });
    expect(run('check')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 suppressed') });
  });

  test('blocks a mended mistake when a page of the same template repeats it', () => {
    const page = (claim) => `# Notes\n\n## Usage\n\n${claim}\n## See also\n`;
    const { run, write } = smallProject({ 'a.md': page(FALSE_CLAIM) }, { baseline: 'baseline.json' });
    run('check', '--update-baseline');
    write({ 'a.md': page('Mended.\n'), 'c.md': page(FALSE_CLAIM) });
    expect(run('check').status).toBe(1);
  });

  test("blocks a deleted chapter's mistake when another chapter repeats it", () => {
    const { run, write } = smallProject({ 'a.md': `# Jobs\n\n${FALSE_CLAIM}` }, { baseline: 'baseline.json' });
    run('check', '--update-baseline');
    write({ 'a.md': null, 'c.md': `# Limits\n\n${FALSE_CLAIM}` });
    expect(run('check').status).toBe(1);
  });

  test('accepts neither of two copies of a renamed chapter, even when only one is checked', () => {
    const { run, write } = baselined();
    write({ 'a.md': null, 'c.md': FALSE_CLAIM, 'd.md': FALSE_CLAIM });
    expect(run('check', 'c.md').status).toBe(1);
  });

  test('blocks another mistake in the accepted sentence of a renamed chapter', () => {
    const doc = 'It is in `src/gone.ts` and `src/queue.ts`.\n';
    const { source, run, json, write } = smallProject({ 'a.md': doc }, { baseline: 'baseline.json' });
    run('check', '--update-baseline');
    source.commit({ files: { 'src/gone.ts': 'export const back = 1;\n', 'src/queue.ts': null } });
    write({ 'a.md': null, 'c.md': doc });
    expect(json('check').results.filter(({ severity }) => severity)).toMatchObject([{ rule: 'dead-path' }]);
  });

  test('stops accepting a renamed chapter under --changed when its old entry is removed', () => {
    const { docs, run, write } = baselined();
    docs.commit({ files: { 'a.md': null, 'b.md': null, 'c.md': FALSE_CLAIM } });
    write({ 'baseline.json': '{"formatVersion": 1, "findings": []}' });
    expect(run('check', '--changed', 'HEAD').status).toBe(1);
  });

  test('blocks a second copy of an accepted sentence', () => {
    const { run, write } = baselined();
    write({ 'a.md': `${FALSE_CLAIM}\n${FALSE_CLAIM}` });
    expect(run('check').status).toBe(1);
  });

  test('keeps the entries of chapters that a run leaves out', () => {
    const { run, json, read, write } = baselined();
    write({ 'a.md': TRUE_CLAIM });
    expect(json('check', 'a.md', '--update-baseline').fixedSinceBaseline).toEqual([]);
    expect(JSON.parse(read('baseline.json')).findings.map(({ path }) => path)).toEqual(['b.md']);
    expect(run('check').status).toBe(0);
  });

  test('keeps the entries that a shallow clone cannot decide', () => {
    const { source, run, json, read } = smallProject({ 'a.md': '`MAX_JOBS` was added in v1.1.0.\n' });
    source.commit({ files: { 'notes.txt': '' }, tag: 'v1.1.0' });
    const update = ['check', '--baseline', 'baseline.json', '--update-baseline'];
    run(...update);
    const shallow = makeFolder();
    source.git('clone', '--depth=1', pathToFileURL(source.path).href, shallow);
    expect(json(...update, '--source', shallow).fixedSinceBaseline).toEqual([]);
    expect(JSON.parse(read('baseline.json')).findings).toMatchObject([{ rule: 'wrong-release' }]);
  });

  test('is never written over another file', () => {
    const { run, read } = smallProject({ 'a.md': FALSE_CLAIM, 'data.json': '{"keep":1}' });
    expect(run('check', '--baseline', 'data.json', '--update-baseline')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not a crossreview baseline'),
    });
    expect(read('data.json')).toBe('{"keep":1}');
  });
});
