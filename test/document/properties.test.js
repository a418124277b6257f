import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitChapter } from '../../src/document/markdown/pieces.js';
import { readPlainBlocks } from '../../src/document/markdown/plain-blocks.js';
import { readBlocksWithRemark } from '../../src/document/markdown/remark-blocks.js';
import { spanOf } from '../../src/model/prose.js';
import { fenced, objectsIn, parse } from './support.js';

const RUNS = { seed: 7, numRuns: 1500 };
const joined = (parts, maxLength, glue = '') =>
  fc.array(parts, { maxLength, size: 'max' }).map((list) => list.join(glue));
const soup = (tokens, maxLength) => joined(fc.constantFrom(...tokens), maxLength);

const MARKDOWN = [
  ...'word|中文|😀|a_b| | |    |\t|\n|\n|\n\n|\r\n|\r|# |- |1. |> |---|===|```|~~~|`|*|**|_|~~|\\|&amp;|[|]|](u)|![|[r]|[r]: u'.split(
    '|',
  ),
  ...'[^1]|<|>|<div>|</div>|<code>|</code>|<pre>|</pre>|<br>|<A b="c/d.ts"/>|<!--|-->|{/*|*/}|{|::: |!!! a|https://a.b/c'.split(
    '|',
  ),
  '|',
  '\\|',
  '\n|a|b|\n|-|-|\n',
];
const MERMAID = {
  'flowchart TD': [
    'A',
    'B[b c]',
    'C{"x<br>#35;"}',
    ' --> D',
    ' -->|e| F',
    ' & G',
    '\nsubgraph S\nH\nend\n',
    '(',
    '\n',
    '\n',
  ],
  stateDiagram: ['\nA', '\n[*] --> B', ' : c', '\nstate "d" as E', '\nstate F {\nG\n}', '\nnote left of A: h', '"'],
  sequenceDiagram: [
    '\nA->>B: c',
    '\nactor A as d',
    '\nalt e\nA->>B:\nelse\nend',
    '\nNote over A: f',
    ';',
    '<br>',
    ' g',
  ],
  classDiagram: ['\nA <|-- B', ' : c', '\nclass D~T~ {\n+e()\n}', '\nnote "f"', '\nnamespace G {\nclass H\n}', '`'],
};

/** Spans lie in the chapter, and each character is the one it leads back to, but for entities and breaks. */
function expectSound(document) {
  const faults = [];
  const { length } = document.text;
  for (const part of objectsIn([document.blocks, document.sections, document.comments])) {
    if ('start' in part && !(part.start >= 0 && part.start <= part.end && part.end <= length)) faults.push(part);
    if (!part.anchors) continue;
    if (part.marks.some(({ from, to }) => from < 0 || from >= to || to > part.text.length)) faults.push(part);
    for (let index = 0; index < part.text.length; index++) {
      const { start } = spanOf(part, index, index + 1);
      const rewritten = /\s/.test(part.text[index]) || document.text[start] === '#';
      if (start >= length || (!rewritten && document.text[start] !== part.text[index])) faults.push(part);
    }
  }
  expect(faults).toEqual([]);
}

test('any Markdown parses, and leads back to the chapter', async () => {
  const sound = async (text, path) => expectSound(await parse(text, path));
  await fc.assert(fc.asyncProperty(soup(MARKDOWN, 30), fc.constantFrom('a.md', 'a.mdx'), sound), RUNS);
});

test.each(Object.entries(MERMAID))('any %s parses, and leads back to the chapter', async (header, tokens) => {
  const sound = async (body) => expectSound(await parse(fenced(header, body).replaceAll('\n', '\r\n')));
  await fc.assert(fc.asyncProperty(soup(tokens, 8), sound), { ...RUNS, numRuns: 300 });
});

/** Remark gives a list whole where the short cut gives it item by item. */
const itemByItem = (nodes) =>
  nodes.flatMap((node) =>
    node.type === 'list' ? node.items.map((item) => ({ ...node, items: [itemByItem(item)] })) : node,
  );

test('the short cut for plain blocks agrees with remark', () => {
  const indent = fc.constantFrom('', '', '', '', '  ', '  ', '   ', '    ', '      ', '\t');
  const marker = fc.constantFrom('', '', '- ', '- ', '* ', '1. ', '2) ', '-   ', '> ', '>', '# ', '## ');
  const words = fc.constantFrom(
    'a',
    'a',
    'b c ',
    '**d**',
    '[e]',
    '',
    '---',
    '=',
    '| f | g |',
    '|-|:-:|',
    '| h \\| i',
    '[j]: k',
  );
  const line = fc.tuple(indent, marker, words).map((parts) => parts.join(''));
  const table = joined(words, 3, '\n').map((rows) => `| a | b |\n|-|-|\n${rows}`);
  let compared = 0;
  const agree = (text) => {
    for (const piece of splitChapter(text, 0, false).filter(({ type }) => type === 'piece')) {
      const plain = readPlainBlocks(text, piece.lines);
      if (!plain) continue;
      expect(itemByItem(plain)).toEqual(itemByItem(readBlocksWithRemark(text, piece)));
      compared++;
    }
  };
  fc.assert(fc.property(fc.oneof(joined(line, 6, '\n'), joined(line, 3, '\n'), table), agree), {
    ...RUNS,
    numRuns: 4000,
  });
  expect(compared).toBeGreaterThan(1000);
});
