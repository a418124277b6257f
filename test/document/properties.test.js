import fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitChapter } from '../../src/document/markdown/pieces.js';
import { readPlainBlocks } from '../../src/document/markdown/plain-blocks.js';
import { readBlocksWithRemark } from '../../src/document/markdown/remark-blocks.js';
import { readPassages } from '../../src/document/passages.js';
import { isUnwritten } from '../../src/document/statements.js';
import { covers } from '../../src/model/position.js';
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

/** Statements follow one another, and each holds its passages. */
async function statementsOf(text) {
  const document = await parse(text, 'a.mdx');
  expectSound({ ...document, blocks: document.blocks.filter((block) => !isUnwritten(block)) });
  const { statements, passages } = readPassages(document);
  const isAstray = ({ span, passages: own }, at) =>
    span.start < (statements[at - 1]?.span.end ?? 0) || own.some((each) => !covers(span, passages[each].span));
  expect(statements.filter(isAstray)).toEqual([]);
  return statements.map(({ span, words }) => ({ words, written: document.text.slice(span.start, span.end) }));
}

test('each word of a field, shown here as @, lies in exactly one statement', async () => {
  const some = (...parts) => fc.shuffledSubarray(parts);
  const gap = fc.constantFrom(' ', '\n', '\n\t', '\n\n  ');
  const words = fc.constantFrom("'@ 中文。'", "'@' + ' @'", '`@\n  @`', "<>@{' '}\n<b>@</b></>", "['@', '@']");
  const { tag, object } = fc.letrec((tie) => {
    const within = (name) =>
      fc.oneof({ maxDepth: 2 }, fc.constant(''), joined(tie(name), 2, name === 'tag' ? '' : ', '));
    return {
      tag: fc
        .tuple(some('type="@"', "default={'@'}", 'file="@/a.ts"'), fc.nat(3), gap, within('tag'))
        .map(([props, at, space, inner]) => {
          const all = props.toSpliced(at, 0, 'body="@"').join(space);
          return `<ParamField ${all}>${space}@ 中文。\n${inner}@\n</ParamField>\n`;
        }),
      object: fc.tuple(words, within('object'), gap).chain(([said, inner, space]) =>
        fc
          .shuffledSubarray(["name: '@'", "type: '@'", 'default: "@"', `description: ${said}`, `more: [${inner}]`], {
            minLength: 5,
          })
          .map((parts) => `{${parts.join(`,${space}`)}}`),
      ),
    };
  });
  const table = fc
    .array(object, { minLength: 1, maxLength: 3 })
    .map((rows) => `<Table rows={[${rows}]} file="@/a.ts" />\n`);
  const page = joined(fc.oneof(tag, table, fc.constant('@ 中文\n\n')), 3);
  const once = async (shape, lineEnd) => {
    let count = 0;
    const text = shape.replaceAll('@', () => `w${count++}w`).replaceAll('\n', lineEnd);
    const statements = await statementsOf(text);
    const wordsIn = (each) => (each.match(/w\d+w/g) ?? []).sort();
    for (const { words, written } of statements) expect(wordsIn(words)).toEqual(wordsIn(written));
    expect(wordsIn(statements.map(({ words }) => words).join())).toEqual(wordsIn(text));
  };
  await fc.assert(fc.asyncProperty(page, fc.constantFrom('\n', '\r\n', '\r'), once), { ...RUNS, numRuns: 200 });
});

test('broken fields parse, and hide nothing of the next section', async () => {
  const tokens = [
    ...[
      '\n<ParamField body="a"',
      ' type="b"',
      '>',
      '/>',
      '</ParamField>',
      '\n<T x={[',
      ']} />',
      '\nexport const x = [',
    ],
    ...["{ name: 'c', type: 'd', default: 1", "{ name: 'e', type: 'f', description: <>g</> },", ', h: [', '={x}'],
    ...['{', '}', ']', ',', '"', "'", ' 中文', '\n', '\r\n', '\t'],
  ];
  const goesOn = async (text) => {
    expect((await statementsOf(`${text}\n\n# Next`)).at(-1).words).toBe('Next');
  };
  await fc.assert(fc.asyncProperty(soup(tokens, 14), goesOn), { ...RUNS, numRuns: 500 });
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
