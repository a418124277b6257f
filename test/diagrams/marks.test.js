import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseDocument } from '../../src/document/index.js';
import { markDiagram } from '../../src/report/mark-diagram.js';
import { drawSvg } from '../../src/report/svg.js';

const DIAGRAMS = {
  flowchart: 'flowchart TD\n  A[one] -->|go| B[two] --> missing0\n  linkStyle 0 stroke:blue',
  state: 'stateDiagram-v2\n  [*] --> A\n  A --> B: go',
  sequence: 'sequenceDiagram\n  A->>+B: go\n  alt fine\n    B-->>-A: back\n  end',
  class: 'classDiagram\n  A <|-- B\n  A --> C : uses',
};

async function blockOf(source, prefix = '') {
  const text = `\`\`\`mermaid\n${source}\n\`\`\``.replace(/^/gm, prefix);
  return (await parseDocument(text, 'a.md')).blocks[0];
}

const marksWith = (text) => ({
  edges: [0, 1],
  nodes: ['B'],
  missing: [{ from: 'A', before: 1, condition: text, outcome: { en: text } }],
});
const marked = async (type, text, prefix) => markDiagram(await blockOf(DIAGRAMS[type], prefix), marksWith(text), 'en');

describe.each(Object.keys(DIAGRAMS))('a marked %s diagram', (type) => {
  it('is drawn with its marks, and with a condition as plain text', async () => {
    const svg = await drawSvg(await marked(type, 'n > 1 && "<b>x</b>"'));
    expect(svg).toMatch(/#d1242f|209, ?36, ?47/);
    expect(svg).not.toContain('<b>');
    if (type !== 'class') expect(svg).toContain('&lt;b&gt;');
  });

  it('is the same inside a block quote', async () => {
    expect(await marked(type, 'off', '> ')).toBe(await marked(type, 'off'));
  });

  it('parses and gains only the missing branch, whatever the text', async () => {
    const { diagram: before } = await blockOf(DIAGRAMS[type]);
    const pieces = [
      '"',
      ';',
      '\n',
      '|',
      ']',
      '#',
      '%%',
      ':',
      '`',
      '-->',
      'end',
      'direction LR',
      '<br>',
      '中',
      'a',
      ' ',
      '{',
      '\\',
    ];
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 6 }), async (parts) => {
        const { diagram } = await blockOf(await marked(type, `${parts.join('')}x`));
        expect(diagram.error).toBeUndefined();
        expect(diagram.edges).toHaveLength(before.edges.length + Number(type !== 'class'));
      }),
    );
  });
});

it('adds a missing branch to a flowchart as a dashed edge to a node of its own', async () => {
  const { diagram } = await blockOf(await marked('flowchart', '!policy.on'));
  expect(diagram.edges.at(-1)).toMatchObject({
    from: 'A',
    to: 'missing_0',
    dashed: true,
    label: { text: '!policy.on' },
  });
});

it.each([
  'flowchart TD\n  等待 --> 运行',
  'stateDiagram-v2\n  等待 --> 运行',
  'sequenceDiagram\n  等待->>运行: go',
  'classDiagram\n  等待 <|-- 运行',
])('draws the marks of %j, whose ids are Chinese', async (source) => {
  const marks = { edges: [0], nodes: ['运行'], missing: [{ from: '等待', condition: 'off', outcome: { en: 'stop' } }] };
  expect(await drawSvg(markDiagram(await blockOf(source), marks, 'en'))).toMatch(/✗|#d1242f/);
});
