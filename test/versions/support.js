import { check } from '../../src/index.ts';
import { makeFolder } from '../support/repository.js';

/** Checks each text as a chapter of its own, in one run, and gives the results of each. */
export async function resultsOf(source, texts, { files, ...options } = {}) {
  const chapters = Object.fromEntries(texts.map((text, index) => [`${index}.md`, `${text}\n`]));
  const cwd = makeFolder({ ...chapters, ...files });
  const { results } = await check({ cwd, docs: Object.keys(chapters), source, cache: false, ...options });
  return texts.map((_, index) => results.filter(({ doc }) => doc.path === `${index}.md`));
}

/** The worst of a chapter's findings, else what became of its claims of one kind. */
export function gist(results, kind = 'version') {
  const own = results.filter((result) => result.kind === kind);
  const states = [...results.map(({ severity }) => severity), ...own.map(({ status }) => status)];
  return ['error', 'warning', 'supported', 'unverified'].find((state) => states.includes(state)) ?? 'nothing';
}

/** For rows of `[text, gist]`, the same rows with the gists that a check gives. */
export async function gistsOf(source, rows, { kind, ...options } = {}) {
  const results = await resultsOf(
    source,
    rows.map(([text]) => text),
    options,
  );
  return rows.map(([text], index) => [text, gist(results[index], kind)]);
}

/** As `gistsOf`, but what is supported is `proved`, or `partly` when something is left unchecked. */
export async function proofsOf(source, rows, kind = 'version') {
  const results = await resultsOf(
    source,
    rows.map(([text]) => text),
  );
  return rows.map(([text], index) => {
    const state = gist(results[index], kind);
    const isPartial = results[index].some((result) => result.kind === kind && result.unchecked);
    return [text, state === 'supported' ? (isPartial ? 'partly' : 'proved') : state];
  });
}
