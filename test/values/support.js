import { expect } from 'vitest';
import { checkText } from '../support/check.js';

/** Each row pairs a section's text with what its claims should become: their severities or statuses, or `nothing`. */
export async function expectVerdicts(source, rows, kind = 'value') {
  const sections = rows.map(([text], index) => `# Part ${index}\n\n${text}\n\n`);
  const { results } = await checkText({ source, doc: sections.join(''), kinds: [kind] });
  let end = 1;
  const verdicts = sections.map((section, index) => {
    const start = end;
    end += section.split('\n').length - 1;
    const own = results.filter(({ doc }) => start <= doc.line && doc.line < end);
    return [rows[index][0], own.map(({ severity, status }) => severity ?? status).join(' ') || 'nothing'];
  });
  expect(verdicts).toEqual(rows);
}
