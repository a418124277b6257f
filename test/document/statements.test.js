import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDocument } from '../../src/document/index.ts';
import { readPassages } from '../../src/document/passages.ts';
import { checkText } from '../support/check.js';

async function statementsOf(text) {
  const { statements } = readPassages(await parseDocument(text, 'chapter.md'));
  return statements.map((each) => ({ ...each, text: text.slice(each.span.start, each.span.end) }));
}

/** Each block takes its words from `seen`, `sentence` and `hidden`, which number them. */
const fence = (language, ...lines) => [`\`\`\`${language}`, ...lines, '```'].join('\n');
const BLOCKS = [
  ({ seen }) => `## ${seen()} \`${seen()}\``,
  ({ sentence }) => `${sentence()}. ${sentence()}!\n${sentence()}?`,
  ({ sentence }) => `${sentence()}。**${sentence()}。**${sentence()}！`,
  ({ sentence, hidden }) => `[${sentence()}](https://example.com/${hidden()}). *${sentence()}.* \`${sentence()}\`.`,
  ({ sentence }) => `- ${sentence()}. ${sentence()}\n  - ${sentence()}\n\n1. ${sentence()}`,
  ({ sentence }) => `> ${sentence()}.\n> ${sentence()}.`,
  ({ seen }) => `| ${seen()} | ${seen()} |\n| --- | --- |\n| \`${seen()}\` | ${seen()}. ${seen()} |\n| | ${seen()} |`,
  ({ seen }) => `<table><tr><td>${seen()}</td><td>${seen()}</td></tr></table>`,
  ({ seen }) => `<details><summary>${seen()}</summary>\n\n${seen()}\n\n</details>`,
  ({ hidden }) => `<!-- ${hidden()} -->\n\n---`,
  ({ seen }) => fence('ts', `${seen()}(); // ${seen()}`),
  ({ seen }) => fence('', `${seen()} ──> ${seen()}`),
  ({ seen, hidden }) =>
    fence(
      'mermaid',
      'flowchart TD',
      `%% ${hidden()}`,
      `Z[${seen()}]`,
      `A[${seen()}] -->|${seen()}| B{${seen()}} -- ${seen()} --> C(${seen()})`,
      `subgraph S[${seen()}]`,
      `D[${seen()}] & E[${seen()}] --> F[${seen()}] & Z`,
      `F ~~~ G[${seen()}]`,
      'end',
    ),
  ({ seen }) =>
    fence(
      'mermaid',
      'sequenceDiagram',
      `title ${seen()}`,
      `participant A as ${seen()}`,
      `loop ${seen()}`,
      `A->>${seen()}: ${seen()}`,
      `Note over A: ${seen()}`,
      'end',
    ),
  ({ seen }) =>
    fence(
      'mermaid',
      'stateDiagram-v2',
      `[*] --> A: ${seen()}`,
      `A: ${seen()}`,
      `A --> ${seen()}`,
      `A: ${seen()}`,
      `note right of A: ${seen()}`,
    ),
  ({ seen }) =>
    fence(
      'mermaid',
      'classDiagram',
      `class ${seen()} {`,
      `<<${seen()}>>`,
      `+${seen()}()`,
      '}',
      `A <|-- ${seen()}: ${seen()}`,
    ),
  ({ seen }) => fence('mermaid', 'pie', `"${seen()}": 1`),
  ({ seen }) => fence('mermaid', 'flowchart TD', `A[${seen()} --> `),
];

function chapterOf(blocks, lineEnd) {
  let count = 0;
  const words = {
    seen: () => `seen${count++}x`,
    hidden: () => `hidden${count++}x`,
    sentence: () => `Starts${count++}x and ends${count++}x`,
  };
  const text = [`---\nkey: ${words.hidden()}\n---`, ...blocks.map((block) => block(words))].join('\n\n');
  return text.replaceAll('\n', lineEnd);
}

test('every word that a reader sees lies in exactly one statement, and none spans two sentences', async () => {
  const chapters = fc.tuple(fc.array(fc.constantFrom(...BLOCKS), { maxLength: 6 }), fc.constantFrom('\n', '\r\n'));
  const holds = async ([blocks, lineEnd]) => {
    const text = chapterOf(blocks, lineEnd);
    const statements = await statementsOf(text);
    for (const word of text.match(/(?:seen|Starts|ends)\d+x/g) ?? [])
      expect(
        statements.filter((each) => each.text.includes(word)),
        `${word} in\n${text}`,
      ).toHaveLength(1);
    for (const { role, words } of statements) {
      expect(words.match(/Starts/g)?.length ?? 0).toBeLessThan(2);
      if (role !== 'code') expect(words).not.toContain('hidden');
    }
  };
  await fc.assert(fc.asyncProperty(chapters, holds));
});

test('each arrow of a chain is a statement, worded with the labels of its ends', async () => {
  const statements = await statementsOf(fence('mermaid', 'flowchart LR', 'A[Read] -->|ok| B[Parse] --> C'));
  expect(statements.map(({ role, words }) => [role, words])).toEqual([
    ['edge', 'Read --ok--> Parse'],
    ['edge', 'Parse --> C'],
  ]);
});

test('a sentence whose names exist is still open, and the report counts each state', async () => {
  const report = await checkText({
    source: { 'src/pool.ts': 'export function drainPool() {}\n' },
    doc: '# Overview\n\n`drainPool` never loses a job. Nothing else is special. The file is `src/pol.ts`.\n',
  });
  expect(report.statements).toEqual({ total: 4, open: 2, supported: 0, contradicted: 1, noClaim: 1 });
  expect(report.chapters[0].statements).toEqual(report.statements);
});
