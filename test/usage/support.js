import { check } from '../../src/index.ts';
import { checkText, findings } from '../support/check.js';
import { makeRepository } from '../support/repository.js';

export const fence = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n\n`;

/** Each finding as its severity and the words that it lies on. */
export function described(report, doc) {
  const lines = doc.split('\n');
  return findings(report).map(
    ({ severity, doc: { line, column, endColumn } }) =>
      `${severity} ${lines[line - 1].slice(column - 1, endColumn - 1)}`,
  );
}

export const found = async (source, doc, options) => described(await checkText({ source, doc, ...options }), doc);

/** Checks a page that lies in the source's own repository, after each of some commits. */
export function checkOwnPage(page, doc, first, ...later) {
  const { path } = makeRepository({ files: { ...first, [page]: doc } }, ...later.map((files) => ({ files })));
  return check({ cwd: path, docs: [page], cache: false });
}
