import { describe, expect, test } from 'vitest';
import { rules } from '../rules/index.ts';
import { describeRules } from '../src/index.ts';
import { checkText, findings } from './support/check.js';
import { commitsOf, fencesOf } from './support/rule-pages.js';

const pages = describeRules();

test('every rule has a page', () => {
  expect(pages.map(({ id }) => id)).toEqual(expect.arrayContaining(rules.map((rule) => rule.id)));
});

describe.each(pages)('$id', ({ id, page }) => {
  const fences = fencesOf(page);
  const commits = commitsOf(fences);
  const examples = fences.filter((fence) => fence.expect);
  const kinds = rules.find((rule) => rule.id === id)?.kinds ?? [];

  test('has a title, a summary and examples', () => {
    expect(page).toMatch(new RegExp(`^# ${id}\n\n\\S`));
    expect(examples.length).toBeGreaterThan(1);
  });

  test.each(examples)('line $line is $expect', async (example) => {
    const report = await checkText({
      commits,
      doc: example.text,
      base: commits.length > 1 ? commits[0].tag : undefined,
    });
    const found = findings(report).filter((finding) => finding.severity);
    const count = ['error', 'warning'].includes(example.expect) ? Number(example.count ?? 1) : 0;
    expect(['error', 'warning', 'pass', 'quiet']).toContain(example.expect);
    expect(report.complete).toBe(true);
    expect(
      found.map((finding) => `${finding.rule} ${finding.severity}`),
      JSON.stringify(report.results, ['rule', 'status', 'message'], 1),
    ).toEqual(Array(count).fill(`${id} ${example.expect}`));
    if (example.expect === 'pass') {
      expect(report.results.some(({ status, kind }) => status === 'supported' && kinds.includes(kind))).toBe(true);
    }
  });
});
