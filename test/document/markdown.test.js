import { describe, expect, test } from 'vitest';
import { spanOf } from '../../src/model/prose.js';
import { marksOf, parse, textsOf, written } from './support.js';

describe('inline text', () => {
  test.each([
    [
      'Call `run()` **now**, ~~not~~ *later*.',
      'Call run() now, not later.',
      ['code:run()', 'strong:now', 'struck:not'],
    ],
    ['``a ` b`` and `` `c` ``', 'a ` b and `c`', ['code:a ` b', 'code:`c`']],
    ['max\\_size &lt;&nbsp;5 &amp;&#35; &nope;', 'max_size < 5 &# &nope;', []],
    ['`a\\_b &lt; **c**`', 'a\\_b &lt; **c**', ['code:a\\_b &lt; **c**']],
    ['**注意：**此处等待 1~2 秒或 3~4 秒', '注意：此处等待 1~2 秒或 3~4 秒', ['strong:注意：']],
    [
      '***both*** and __very strong__ and **a *b* c**',
      'both and very strong and a b c',
      ['strong:both', 'strong:very strong', 'strong:a b c'],
    ],
    ['__init__.py, src/*.ts and lib/**/*.js', '__init__.py, src/*.ts and lib/**/*.js', []],
    ['$E^*_a$ and $E^*_b$ cost $5, *not* $6', '$E^*_a$ and $E^*_b$ cost $5, not $6', []],
    ['a ![alt](x.png) b ![alt](y.png "title")', 'a  b', []],
    ['one\ntwo  \nthree\\\nfour<br>five', 'one two\nthree\nfour\nfive', []],
    ['Gives Promise<void> for <name>.', 'Gives Promise<void> for <name>.', []],
    ['<b>Use</b> <code>a_b*c*</code>', 'Use a_b*c*', ['strong:Use', 'code:a_b*c*']],
    ['A note[^1].', 'A note.', []],
    ['- [x] done', 'done', []],
    ['> [!NOTE]\n> Mind this.', 'Mind this.', []],
    ['## Retry {#retry}', 'Retry', []],
  ])('%j', async (markdown, text, marks) => {
    const [{ prose }] = (await parse(markdown)).blocks;
    expect([prose.text, marksOf(prose)]).toEqual([text, marks]);
  });

  const URL = 'https://example.com/a_b/c_(d).ts#L3';
  test.each([
    [`[\`run\`](${URL})`, 'run'],
    [`[run](<${URL}> "title")`, 'run'],
    [`[![badge](b.svg) run](${URL})`, 'run'],
    [`[run][Ref]\n\n[ref]: ${URL}`, 'run'],
    [`[\`run\`]\n\n[\`run\`]: <${URL}> 'title'`, 'run'],
    [`<${URL}>`, URL],
    [`见${URL}。`, URL],
    [`(see ${URL}).`, URL],
    [`<a href="${URL}">run</a>`, 'run'],
    [`<Source\n  href='${URL}'\n/>`, URL],
  ])('the link in %j', async (markdown, label) => {
    const document = await parse(markdown);
    const { prose } = document.blocks[0];
    const links = prose.marks.filter(({ type }) => type === 'link');
    expect(
      links.map((link) => [prose.text.slice(link.from, link.to), link.url, written(document, link.urlSpan)]),
    ).toEqual([[label, URL, URL]]);
  });

  test('words lead back to the chapter past escapes, entities and prefixes', async () => {
    const document = await parse('> 1. a \\* &amp; **b**\r\n>    `target`\r\n');
    const { prose } = document.blocks[0];
    expect(written(document, spanOf(prose, prose.text.indexOf('target')))).toBe('target');
  });
});

describe('blocks', () => {
  test('sections nest by level', async () => {
    const document = await parse('intro\n\n# A\n\n### B\nb\n\nC\n---\n# D\n');
    expect(
      document.sections.slice(1).map(({ level, parent, span }) => [level, parent, written(document, span)]),
    ).toEqual([
      [1, 0, '# A\n\n### B\nb\n\nC\n---\n'],
      [3, 1, '### B\nb\n\n'],
      [2, 1, 'C\n---\n'],
      [1, 0, '# D\n'],
    ]);
    expect(document.blocks.map(({ section }) => section)).toEqual([0, 1, 2, 2, 3, 4]);
  });

  test('items know their list and what introduces them', async () => {
    const { blocks } = await parse('Steps:\n1. one\n   - inner\n\n2. two\n\n   ```ts\n   go();\n   ```\n\nAfter.\n');
    expect(blocks.map(({ prose, leadIn, item }) => [prose.text, leadIn, item])).toEqual([
      ['Steps:', undefined, undefined],
      ['one', 0, { list: 0, index: 0, ordered: true }],
      ['inner', 1, { list: 1, index: 0, ordered: false }],
      ['two', 0, { list: 0, index: 1, ordered: true }],
      ['go();', 3, undefined],
      ['After.', undefined, undefined],
    ]);
  });

  test.each([
    'Modes:\n\n| key | type |\n|---|---|\n| mode | `a\\|b` |\n',
    'Modes:\n\n| key | type |\n|---|---|\n| mode | `a|b` |\n',
    '> Modes:\n>\n> key | type\n> --- | ---\n> mode | `a\\|b`\n',
    'Modes:\n\n<table>\n<tr><th>key</th><th>type</th></tr>\n\n<tr>\n  <td>mode</td>\n  <td><code>a|b</code></td>\n</tr>\n</table>\n',
  ])('the table in %j', async (markdown) => {
    const cells = (await parse(markdown)).blocks.slice(1);
    expect(cells.map(({ cell, prose, leadIn }) => [cell.row, cell.column, prose.text, leadIn])).toEqual([
      [0, 0, 'key', 0],
      [0, 1, 'type', 0],
      [1, 0, 'mode', 0],
      [1, 1, 'a|b', 0],
    ]);
  });

  test.each([
    ['TS title="a.ts"', 'ts'],
    ['ts{1,3}', 'ts'],
    ['ts:src/a.ts', 'ts'],
    ['rust,ignore', 'rust'],
    ['{ .python }', 'python'],
    ['c++', 'c++'],
    ['src/a.ts', ''],
    ['12:30:src/a.ts', 'ts'],
  ])('the language of %j is %j', async (info, language) => {
    expect((await parse(`\`\`\`${info}\nx\n\`\`\``)).blocks).toMatchObject([{ language, info: { text: info } }]);
  });

  test('a longer fence holds a shorter one, and nothing in a fence is markup', async () => {
    expect(await textsOf('````md\n```\n<!-- a -->\n::: tip\n```\n````\nafter')).toEqual([
      '```\n<!-- a -->\n::: tip\n```',
      'after',
    ]);
  });

  test('comments are collected wherever they stand, and do not break a list', async () => {
    const document = await parse(
      '<!-- a\n\n# hidden -->\n- one <!-- b -->\n<!-- c -->\n- two `<!-- code -->`\n\n{/* d */}\n',
    );
    expect(document.comments.map(({ text }) => text.trim())).toEqual(['a\n\n# hidden', 'b', 'c', 'd']);
    expect(written(document, document.comments[1].span)).toBe('<!-- b -->');
    expect(document.blocks.map(({ prose, item }) => [prose.text, item.index])).toEqual([
      ['one', 0],
      ['two <!-- code -->', 1],
    ]);
  });

  test.each([
    ['---\ncommit: abc\n---\nText', { commit: 'abc' }, ['Text']],
    ['+++\ncommit = "abc"\n+++\nText', { commit: 'abc' }, ['Text']],
    ['---\ntitle: [unclosed\n---\nText', {}, ['Text']],
    ['---\ntitle: Jobs: a tour\n\nauthors:\n- Ann\n---\nText', { authors: ['Ann'] }, ['Text']],
    ['---\ncrossreview: [v1\n---\nText', { crossreview: 'crossreview: [v1' }, ['Text']],
    ['+++\ntitle = Jobs\n[crossreview]\nsnapshot = "v1"\n+++\nText', { crossreview: { snapshot: 'v1' } }, ['Text']],
    ['---\ntitle: Jobs\n\nNever closed.\n\n---\nText', {}, ['title: Jobs', 'Never closed.', 'Text']],
    ['---\n\nA rule above\n\n---\nText', {}, ['A rule above', 'Text']],
  ])('the front matter of %j', async (markdown, frontMatter, texts) => {
    expect([(await parse(markdown)).frontMatter, await textsOf(markdown)]).toEqual([frontMatter, texts]);
  });
});

describe('an arrow in a fence closes no comment', () => {
  const diagram = '```mermaid\nflowchart LR\n  A --> B\n```';
  const typesOf = async (markdown) => (await parse(markdown)).blocks.map(({ type }) => type);

  test('so one that is left open hides nothing', async () => {
    const markdown = `<!-- note\n\nBefore.\n\n${diagram}\n\nAfter.\n`;
    expect(await typesOf(markdown)).toEqual(['paragraph', 'paragraph', 'diagram', 'paragraph']);
  });

  test('tildes that only adorn a comment open no fence', async () => {
    expect(await typesOf(`<!-- ~~~ note ~~~ --> Before.\n\n${diagram}\n`)).toEqual(['paragraph', 'diagram']);
  });

  test.each([
    `<!--\n${diagram}\n-->`,
    `<!-- ${diagram} -->`,
    `<!--\r\n${diagram.replaceAll('\n', '\r\n')}\r\n-->`,
    '<!--\n```js\nnever closed\n-->',
  ])('and %j is one comment', async (comment) => {
    expect(await textsOf(`${comment}\n\nAfter.\n`)).toEqual(['After.']);
  });

  test('while a comment that only names a fence ends where it says', async () => {
    expect(await textsOf('<!-- ```js``` -->After.\n')).toEqual(['After.']);
  });
});
