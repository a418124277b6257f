import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { check, judge } from '../../src/index.ts';
import { cli } from '../support/check.js';
import { makeRepository, writeFiles } from '../support/repository.js';
import { CHAPTER, listedIn, QUEUE } from './replies.js';

export const FILE = 'crossreview.judgements.json';

export function project({ doc = CHAPTER, files = {}, config = {} } = {}) {
  const source = makeRepository({ files: { 'src/queue.ts': QUEUE, ...files }, tag: 'v1.0.0' });
  const settings = JSON.stringify({ source: source.path, ...config });
  const docs = makeRepository({ files: { 'jobs.md': doc, 'crossreview.config.json': settings } });
  return { source, docs, ...judgingIn(docs.path) };
}

export function judgingIn(cwd, shared = {}) {
  const options = { cwd, ...shared };
  const questions = async (more) => (await judge({ ...options, dryRun: true, ...more })).questions;
  const due = async (more) => (await questions(more)).flatMap(({ prompt }) => listedIn(prompt));
  const give = (answers, more) => judge({ ...options, answers: [{ by: 'a test', answers }], ...more });
  /** Answers the due statement that holds these words, in whichever reading is due. */
  async function answer(words, given, more) {
    const { statement, mark, challenge } = (await due()).find(({ text }) => text.includes(words));
    return { statement, ...(await give([{ statement, mark, challenge, ...given }], more)) };
  }
  return {
    options,
    questions,
    due,
    give,
    answer,
    isDue: async (words) => (await due()).some(({ text }) => text.includes(words)),
    check: (more) => check({ ...options, ...more }),
    judged: async () => (await check(options)).results.filter(({ kind }) => kind === 'statement'),
    run: (...args) => cli(args, { cwd }),
    read: (path = FILE) => readFileSync(join(cwd, path), 'utf8'),
    write: (changed) => writeFiles(cwd, changed),
  };
}
