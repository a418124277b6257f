import fc from 'fast-check';
import { XMLParser } from 'fast-xml-parser';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { REPORT_FORMATS, renderReport, renderRound } from '../../src/index.ts';
import { escapeMarkdown, markdownCode, oneLine } from '../../src/report/escape.ts';
import { awkwardReports } from '../support/awkward.js';

const { report, round } = await awkwardReports();
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const parse = (markdown) => nodesOf(unified().use(remarkParse).parse(markdown));

test.each(REPORT_FORMATS)('%s carries no escape code', async (format) => {
  expect(report.verdict).toBe('FAIL');
  expect(await renderReport(report, format)).not.toContain('\u001b');
});

test('Markdown gains no HTML, link, heading or table cell', async () => {
  for (const markdown of [await renderReport(report, 'markdown'), await renderRound(round, 'markdown')]) {
    const nodes = parse(markdown);
    expect(nodes.filter(({ type }) => ['html', 'link', 'image'].includes(type))).toEqual([]);
    expect(nodes.filter(({ depth }) => depth === 1)).toHaveLength(1);
    expect(nodes.some(({ type, value }) => type === 'code' && value.includes('<script>'))).toBe(true);
    for (const table of markdown.match(/(?:^\|.*\n)+/gm)) {
      expect(
        new Set(
          table
            .trim()
            .split('\n')
            .map((row) => row.split(/(?<!\\)\|/).length),
        ).size,
      ).toBe(1);
    }
  }
});

test('JUnit stays well formed and keeps the words', async () => {
  expect(JSON.stringify(new XMLParser().parse(await renderReport(report, 'junit'), true))).toContain(
    '<script>document.title',
  );
});

test('each annotation is one line and starts no other command', async () => {
  const lines = (await renderReport(report, 'github')).trim().split('\n');
  expect(lines.map((line) => /^::(\w+) /.exec(line)?.[1])).toEqual(['error', 'notice']);
});

test('escaped text and code read back as they were', () => {
  const texts = fc
    .string({ unit: fc.constantFrom(...'ab1 .)-+=#*_`~[]()<>&;|\\!$\n中') })
    .filter((text) => text.trim() !== '');
  fc.assert(
    fc.property(texts, (text) => {
      expect(parse(escapeMarkdown(text)).slice(2)).toMatchObject([{ type: 'text', value: oneLine(text) }]);
      expect(parse(`x${markdownCode(text)}`).slice(3)).toMatchObject([{ type: 'inlineCode', value: oneLine(text) }]);
    }),
  );
});
