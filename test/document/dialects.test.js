import { describe, expect, test } from 'vitest';
import { marksOf, parse, textsOf } from './support.js';

const outline = async (text, path) =>
  (await parse(text, path)).blocks.map(({ type, prose }) => `${type}:${prose.text}`);

describe('a container holds ordinary Markdown', () => {
  const BODY = 'Call `run`.\n\n- item\n\n```ts\nrun();\n```\n';
  const INDENTED = BODY.replace(/^(?=.)/gm, '    ');
  test.each([
    ['VitePress', `::: tip Title\n${BODY}:::\n`],
    ['Docusaurus', `:::note[Title]\n\n${BODY}\n:::\n`],
    [
      'Docusaurus tabs',
      `import Tabs from '@theme/Tabs';\n\nTitle\n<Tabs>\n  <TabItem value="a" default>\n${INDENTED}  </TabItem>\n</Tabs>\n`,
    ],
    ['MkDocs admonition', `!!! note "Title"\n\n${INDENTED}`],
    ['MkDocs details', `???+ note "Title"\n${INDENTED}`],
    ['MkDocs tab', `=== "Title"\n\n${INDENTED}`],
    ['MkDocs tab in an admonition', `!!! example\n\n    === "Title"\n\n${INDENTED.replace(/^(?=.)/gm, '    ')}`],
    ['MkDocs block', `/// note | Title\n${BODY}///\n`],
    ['MyST admonition', `\`\`\`\`{admonition} Title\n:class: tip\n${BODY}\`\`\`\`\n`],
    ['MyST tab', `::::{tab-set}\n:::{tab-item} Title\n:sync: a\n\n${BODY}:::\n::::\n`],
    ['HTML', `<details>\n<summary>Title</summary>\n${BODY}</details>\n`],
    ['indented HTML', `<div class="a">\n    <p>Title</p>\n${INDENTED}</div>\n`],
    ['footnote', `[^a]: Title\n\n${INDENTED}`],
  ])('%s', async (_, markdown) => {
    expect(await outline(`${markdown}\nAfter.\n\n    code\n`)).toEqual([
      'paragraph:Title',
      'paragraph:Call run.',
      'paragraph:item',
      'code:run();',
      'paragraph:After.',
      'code:code',
    ]);
  });
});

test.each([
  '{props.title}',
  '{ never closed',
  '{/* never closed',
  '<!-- never closed',
  'a <! b',
  '<!DOCTYPE html>',
  '<Open a={{ b: "',
  '<script>',
  '<pre>',
  '<?php',
  '$$',
])('the line %j hides nothing after it', async (line) => {
  for (const path of ['a.md', 'a.mdx']) {
    expect(await textsOf(`${line}\n\nCall \`run\`.\n\n<!-- later -->\n{/* later */}\n`, path)).toContain('Call run.');
  }
});

test('MDX has module statements and no indented code', async () => {
  const mdx = "import {\n  A,\n} from 'a';\nexport const b = 1;\n\nimport the module first.\n\n    Indented prose.\n";
  expect(await outline(mdx, 'a.mdx')).toEqual(['paragraph:import the module first.', 'paragraph:Indented prose.']);
});

test('scripts, formulas and includes are not prose', async () => {
  const lines = [
    '<script setup>\nimport A from "a"\n\nlet b\n</script>',
    '$$\na_b\n$$',
    '<<< @/a.ts',
    '--8<-- "a.py"',
    '{{#include a.rs}}',
    '[[toc]]',
  ];
  expect(await textsOf(`${lines.join('\n\n')}\n\nText`)).toEqual(['Text']);
});

test("mdBook's hidden lines are code", async () => {
  expect(await textsOf('```rust\n# fn main() {\n#[test]\n# }\n```')).toEqual(['fn main() {\n#[test]\n}']);
});

test("MyST's directives of code have a language, and their options are no code", async () => {
  const fences = [
    '```{code-cell}\n---\ntags: [slow]\n---\nrun()\n```',
    '```{code-cell} python\n:tags: [slow]\nrun()\n```',
    '- Item\n  ```{note}\n  Inside.\n  ```\n\n```\nplain\n```',
    '```{code-block} go\n:linenos:\nrun()\n```',
    '```{mermaid}\n:zoom:\ngraph TD\nA-->B\n```',
    '::::{code-block} go\nrun()\n::::',
    '```{code-cell}\n:tags: [raises-exception]\nrun()\n```',
  ];
  expect((await parse(fences.join('\n\n'))).blocks).toMatchObject([
    { language: 'python', prose: { text: 'run()' } },
    { language: 'python', prose: { text: 'run()' } },
    { type: 'paragraph', prose: { text: 'Item' } },
    { type: 'paragraph', prose: { text: 'Inside.' } },
    { type: 'code', prose: { text: 'plain' } },
    { language: 'go', prose: { text: 'run()' } },
    { diagram: { edges: [{ from: 'A', to: 'B' }] } },
    { language: 'go', prose: { text: 'run()' } },
    { language: '', prose: { text: 'run()' } },
  ]);
});

test("MyST's comments are no text, but a percent sign in other Markdown is", async () => {
  expect(await outline('% of calls retried:\n\nUp by 5\n% a year.')).toEqual([
    'paragraph:% of calls retried:',
    'paragraph:Up by 5 % a year.',
  ]);
  expect(await outline('See {doc}`intro`.\n% A note.\nGo on.')).toEqual(['paragraph:See intro.', 'paragraph:Go on.']);
});

test("MyST's roles give the code that they point to, and a page's title as words", async () => {
  const roles = '{py:class}`~oven.Timer`, {func}`baking\n<oven.bake>`, {file}`~/.oven` and {doc}`the guide <a/b>`.';
  const [{ prose }] = (await parse(roles)).blocks;
  expect(prose.text).toBe('oven.Timer, oven.bake, ~/.oven and the guide.');
  expect(marksOf(prose)).toEqual(['code:oven.Timer', 'code:oven.bake', 'code:~/.oven']);
});

test("a component's links and paths are kept, in Vue and JSX", async () => {
  const entries =
    "[\n  { label: 'Entry', path: 'src/a.ts', href: 'https://example.com/a' },\n\n  { path: 'src/tools/' },\n]";
  for (const prop of [`:entries="${entries}"`, `entries={${entries}}`]) {
    const { blocks } = await parse(`<Card\n  repo="acme/runtime"\n  version="1.2"\n  icon="a.svg"\n  ${prop}\n/>\n`);
    expect(blocks.flatMap(({ prose }) => marksOf(prose))).toEqual([
      'code:src/a.ts',
      'link:https://example.com/a',
      'code:src/tools/',
    ]);
  }
});

test('a diagram between colons', async () => {
  expect((await parse('::: mermaid\ngraph TD\nA-->B\n:::')).blocks).toMatchObject([{ diagram: { type: 'flowchart' } }]);
});

test('HTML headings, code and diagrams', async () => {
  const html =
    '<h2>Title</h2>\n<pre><code class="language-ts">a &lt; b\n</code></pre>\n<div class="mermaid">\ngraph TD\nA-->B\n</div>';
  expect((await parse(html)).blocks).toMatchObject([
    { type: 'heading', prose: { text: 'Title' } },
    { type: 'code', language: 'ts', prose: { text: 'a < b' } },
    { type: 'diagram', diagram: { edges: [{ from: 'A', to: 'B' }] } },
  ]);
});

test.each([
  ['a closer that names the language', '~~~sh\nmake\n~~~sh\n\nText.\n\n~~~sh\nrun\n~~~', ['make', 'Text.', 'run']],
  ['no closer', '~~~sh\nmake\n\n# all\n\n## Jobs\nText.', ['make\n\n# all', 'Jobs', 'Text.']],
  ["only the next fence's closer", '~~~sh\nmake\n\n## Jobs\n\n~~~sh\nrun\n~~~\n', ['make', 'Jobs', 'run']],
  ['a fence of its own inside', '~~~sh\ncat\n\n## Use\n~~~sh\nrun\n~~~\n~~~', ['cat\n\n## Use\n~~~sh\nrun', '']],
  ['an opener as a line of its text', '~~~text\nBegin:\n~~~sh\n\nrun\n~~~\n\nText.', ['Begin:\n~~~sh\n\nrun', 'Text.']],
  ['a next fence that begins blank', '~~~sh\nmake\n\n## Jobs\n\n~~~sh\n\nrun\n~~~\n', ['make', 'Jobs', '\nrun']],
  ['a sample of Markdown', '~~~md\nText\n\n## Use\n~~~sh\n\nrun\n~~~', ['Text\n\n## Use\n~~~sh\n\nrun']],
  ['a closer, after a comment like a heading', '~~~sh\nmake\n\n## all\n~~~', ['make\n\n## all']],
])('where a fence ends that has %s', async (_, markdown, texts) => {
  expect(await textsOf(markdown)).toEqual(texts);
});
