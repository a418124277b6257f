import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { check } from '../../src/index.ts';
import { makeFolder, makeRepository } from './repository.js';

export const BIN = fileURLToPath(new URL('../../bin/crossreview.js', import.meta.url));

/** Runs the built command. */
export function cli(args, { env, ...options } = {}) {
  const settings = { encoding: 'utf8', maxBuffer: 1 << 28, env: { ...process.env, ...env }, ...options };
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], settings);
  return { status, stdout, stderr };
}

/**
 * Checks one chapter against a new repository named `acme/runtime`, made from `source` or from `commits`.
 * `files` lie beside the chapter. In the chapter, `{{head}}` and `{{base}}` stand for the last and the first commit.
 */
export function checkText({ source = {}, commits = [{ files: source }], doc, files, ...options }) {
  const repository = makeRepository(...commits);
  repository.git('remote', 'add', 'origin', 'https://github.com/acme/runtime.git');
  const text = doc.replaceAll('{{head}}', repository.commits.at(-1)).replaceAll('{{base}}', repository.commits[0]);
  const cwd = makeFolder({ 'chapter.md': text, ...files });
  return check({ cwd, docs: ['chapter.md'], source: repository.path, cache: false, ...options });
}

export const findings = (report) => report.results.filter((result) => result.status === 'contradicted');
