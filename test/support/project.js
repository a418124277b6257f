import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli } from './check.js';
import { makeRepository, writeFiles } from './repository.js';

export const QUEUE = `export const MAX_JOBS = 8;

export function drainQueue(jobs: string[]) {
  return jobs.slice(0, MAX_JOBS);
}
`;
export const TRUE_CLAIM = '`MAX_JOBS` is 8.\n';
export const FALSE_CLAIM = '`MAX_JOBS` is 9.\n';

/** A small source repository, and a docs repository whose config names it. */
export function smallProject(files, config = {}) {
  const source = makeRepository({ files: { 'src/queue.ts': QUEUE }, tag: 'v1.0.0' });
  const settings = JSON.stringify({ source: source.path, ...config });
  const docs = makeRepository({ files: { ...files, 'crossreview.config.json': settings } });
  const run = (...args) => cli(args, { cwd: docs.path });
  return {
    source,
    docs,
    folder: docs.path,
    run,
    json: (...args) => JSON.parse(run(...args, '--format', 'json').stdout),
    read: (path) => readFileSync(join(docs.path, path), 'utf8'),
    write: (changed) => writeFiles(docs.path, changed),
  };
}
