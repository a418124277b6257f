import { expect, test } from 'vitest';
import { FALSE, TRUE } from './replies.js';
import { project } from './support.js';

const fence = (language, body) => `\`\`\`${language}\n${body}\n\`\`\`\n`;
const FLOW = fence('mermaid', 'flowchart TD\n  A{ready} -->|yes| B[wait]\n  A -->|no| C[stop]\n  B --> C');
const YAML = fence('yaml', 'retry:\n  limits:\n    most: 3');
const LINK = 'The wait is worked out [in this file](src/queue.ts#L16).\n';

/** Each is a chapter, some text in it, and what takes that text's place. */
const MEANING = {
  'nesting in YAML': [YAML, '    most', '  most'],
  'nesting after a prompt': [fence('pycon', '>>> if a:\n...     x()\n...     y()'), '    y', 'y'],
  'nesting in a drawn tree': [fence('text', 'app\n│   ├── jobs\n│   └── logs'), '   └', '       └'],
  'nesting in a mind map': [fence('mermaid', 'mindmap\n  root\n    jobs\n    logs'), ' logs', '   logs'],
  'a blank in a command': [fence('sh', 'tool clean ./build'), './', '. /'],
  'a blank in inline code': ['The parts are joined with `", "` each time.\n', ', ', ','],
  'a blank in a string': [fence('ts', "jobs.join(', ')"), ', ', ','],
  "a node's group": [fence('mermaid', 'flowchart TD\nsubgraph pool\nA\nB\nend\nA --> B'), 'B\nend', 'end'],
  'a struck word': ['The wait does not shrink.\n', 'not', '~~not~~'],
  "a link's file": [LINK, 'queue', 'other'],
  'an edge that is taken out': [FLOW, '  A -->|no| C[stop]\n  B --> C', '  B --> C[stop]'],
  "an arrow's heads": [FLOW, 'B -->', 'B <-->'],
  'the end of a loop': [
    fence('mermaid', 'sequenceDiagram\nloop each job\nA->>B: wait\nend\nA->>B: stop'),
    'end\nA->>B: stop',
    'A->>B: stop\nend',
  ],
  'an item two levels up': ['- On one system\n  - A retry\n    - It waits longer.\n', 'one', 'another'],
  'the list after a colon': ['A job ends in one of these ways:\n\n- It succeeds at once.\n', 'at once', 'in the end'],
};

const FORM = {
  'the width of a step': [YAML, / {2}/g, '    '],
  "a diagram's direction": [FLOW, 'TD', 'LR'],
  "a diagram's colours and comments": [FLOW, '  B --> C', '  %% The end.\n    B-->C\n  style C fill:#eee'],
  'the wrapping of a program': [fence('ts', 'if (late) { wait(a,b) }'), '{ wait(a,b) }', '{\n  wait(a, b)\n}'],
  "the order of a diagram's lines": [FLOW, /(.*yes.*\n)(.*\n)/, '$2$1'],
  "a link's lines": [LINK, 'L16', 'L14-L17'],
  'wrapping and emphasis': [
    'It waits as `wait --long` says, each time.\n',
    ' --long` says, each',
    '\n--long` says,\n**each**',
  ],
};

/** Judges all the chapters, edits them, and gives the counts of each one's statements. */
async function afterEdits(edits) {
  const { due, give, write, check } = project({ doc: '', files: { 'src/other.ts': 'export const other = 1;\n' } });
  const pages = (textOf) =>
    Object.fromEntries(Object.entries(edits).map(([name, edit]) => [`${name}.md`, textOf(edit)]));
  write({ 'jobs.md': null, ...pages(([text]) => text) });
  await give((await due()).map(({ statement }) => ({ statement, ...TRUE })));
  expect((await check()).statements.open).toBe(0);
  write(pages(([text, from, to]) => text.replace(from, to)));
  return (await check()).chapters;
}

test('an edit that changes what a statement means opens it, though its letters stay', async () => {
  const chapters = await afterEdits(MEANING);
  expect(chapters).toHaveLength(Object.keys(MEANING).length);
  expect(chapters.filter(({ statements }) => statements.supported > 0)).toEqual([]);
});

test('an edit of form alone opens nothing', async () => {
  const chapters = await afterEdits(FORM);
  expect(chapters).toHaveLength(Object.keys(FORM).length);
  expect(chapters.filter(({ statements }) => statements.open > 0 || statements.supported === 0)).toEqual([]);
});

test('mending one edge leaves the error of another that it does not meet', async () => {
  const doc = fence('mermaid', 'flowchart TD\n  A[take a job] --> B[wait]\n  B --> C[run]\n  C --> D[give up]');
  const { answer, write, check } = project({ doc });
  await answer('take a job', FALSE, { as: 'person' });
  write({ 'jobs.md': doc.replace('give up', 'try again') });
  expect((await check()).verdict).toBe('FAIL');
});
