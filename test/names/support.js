import { checkText } from '../support/check.js';

/** What a check says of the names in a chapter: the words judged, each with its severity or else its status. */
export async function verdicts(source, doc, options) {
  const report = await checkText({ source, doc, ...options });
  const lines = doc.split('\n');
  const wordsOf = ({ line, column, endColumn }) => lines[line - 1].slice(column - 1, endColumn - 1);
  const symbols = report.results.filter(({ kind }) => kind === 'symbol');
  return Object.fromEntries(symbols.map((result) => [wordsOf(result.doc), result.severity ?? result.status]));
}
