import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { rules } from '../rules/index.ts';
import { describeRules } from '../src/index.ts';
import { checkText, findings } from './support/check.js';

const pages = describeRules();

function fencesOf(page) {
  return unified()
    .use(remarkParse)
    .parse(page)
    .children.filter((node) => node.type === 'code')
    .map(({ meta, value, position }) => ({
      ...Object.fromEntries((meta ?? '').split(' ').map((word) => [...word.split('='), true])),
      text: `${value}\n`,
      line: position.start.line,
    }));
}

/** One commit for each tag, in order of first appearance, then one for the untagged files. */
function commitsOf(fences) {
  const sources = fences.filter((fence) => fence.file);
  const tags = [...new Set(sources.flatMap((fence) => fence.tag ?? []))];
  if (tags.length === 0 || sources.some((fence) => !fence.tag)) tags.push(undefined);
  return tags.map((tag) => {
    const own = sources.filter((fence) => fence.tag === tag);
    return { tag, files: Object.fromEntries(own.map((fence) => [fence.file, fence.deleted ? null : fence.text])) };
  });
}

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
