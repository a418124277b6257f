import { describe, expect, test } from 'vitest';
import { spanOf } from '../../src/model/prose.js';
import { fenced, marksOf, parse, written } from './support.js';

async function diagramOf(...lines) {
  const document = await parse(`Text\n\n${fenced(...lines).replace(/^/gm, '> ')}`);
  return { ...document.blocks[1].diagram, at: (span) => written(document, span) };
}
const nodesOf = ({ nodes }) => nodes.map(({ id, label, shape, group }) => [id, label.text, shape, group]);
const edgesOf = ({ edges }) => edges.map(({ from, to, label }) => `${from}>${to}${label ? `:${label.text}` : ''}`);

describe('flowcharts', () => {
  test('a line that ends in a cross leads nowhere', async () => {
    expect((await diagramOf('flowchart TD', 'A --x B')).edges).toMatchObject([{ directed: false }]);
  });

  test('nodes, edges and subgraphs', async () => {
    const diagram = await diagramOf(
      '---\ntitle: T\n---\n%%{init: {"theme": "dark"}}%%\nflowchart TD\n%% a remark',
      'A & B{ok?} -. two words .-> C -->|"yes"| S',
      'subgraph S [Inner part]\nC[run] --- D@{ shape: diam, label: "again?" }\nend',
      'A ~~~ D',
    );
    expect(nodesOf(diagram)).toEqual([
      ['A', 'A', undefined, undefined],
      ['B', 'ok?', 'decision', undefined],
      ['C', 'run', undefined, 0],
      ['D', 'again?', 'decision', 0],
    ]);
    expect(edgesOf(diagram)).toEqual(['A>C:two words', 'B>C:two words', 'C>S:yes', 'C>D', 'A>D']);
    expect(diagram.edges).toMatchObject([
      { dashed: true },
      {},
      { dashed: false, directed: true },
      { directed: false, group: 0 },
      { invisible: true },
    ]);
    expect(diagram.groups).toMatchObject([{ id: 'S', label: { text: 'Inner part' } }]);
    expect([diagram.nodes[2].span, diagram.edges[2].span, diagram.comments[0].span].map(diagram.at)).toEqual([
      'C[run]',
      'C -->|"yes"| S',
      '%% a remark',
    ]);
  });

  test.each([
    ['"a (b)<br/> run\\nc"', 'a (b)\nrun\nc', []],
    ['"#quot;a#quot; &lt; #35;1 run"', '"a" < #1 run', []],
    ['"`**run** now`"', 'run now', ['strong:run']],
    ['"call <code>run</code> on List<T>"', 'call run on List<T>', ['code:run']],
    ['fa:fa-cog run', 'run', []],
  ])('the label %s', async (source, text, marks) => {
    const { nodes, at } = await diagramOf('graph LR', `A[${source}]`);
    const { label } = nodes[0];
    expect([label.text, marksOf(label)]).toEqual([text, marks]);
    expect(at(spanOf(label, text.indexOf('run'), text.indexOf('run') + 3))).toBe('run');
  });

  test('1,100 edges are no error', async () => {
    const edges = Array.from(
      { length: 1100 },
      (_, n) => `N${n}[a step with a fairly long label, number ${n}] --> N${n + 1}`,
    );
    const { diagram } = (await parse(fenced('flowchart TD', ...edges))).blocks[0];
    expect([diagram.error, diagram.edges.length]).toEqual([undefined, 1100]);
  });
});

test('a state diagram', async () => {
  const diagram = await diagramOf(
    'stateDiagram-v2\n[*] --> Idle: open()\nIdle: waits\nIdle: and listens\nstate pick <<choice>>',
    'state "At work" as Busy {\n[*] --> Run\n}\nIdle --> Busy\nBusy --> [*] : a: b',
    'note right of Idle\n  first: one\n  second\nend note\nnote left of Busy: short',
  );
  expect(nodesOf(diagram)).toEqual([
    ['[*]start', '[*]', 'start', undefined],
    ['Idle', 'waits\nand listens', undefined, undefined],
    ['pick', 'pick', 'decision', undefined],
    ['Busy', 'At work', undefined, undefined],
    ['[*]start0', '[*]', 'start', 0],
    ['Run', 'Run', undefined, 0],
    ['[*]end', '[*]', 'end', undefined],
  ]);
  expect(edgesOf(diagram)).toEqual(['[*]start>Idle:open()', '[*]start0>Run', 'Idle>Busy', 'Busy>[*]end:a: b']);
  expect(diagram.notes.map(({ label, nodes }) => [label.text, nodes])).toEqual([
    ['first: one\nsecond', ['Idle']],
    ['short', ['Busy']],
  ]);
});

test('a sequence diagram', async () => {
  const diagram = await diagramOf(
    'sequenceDiagram\nactor U as The user\nloop each try\nalt open\nU->>+S: Pool::send(a)\nelse closed\nS-->>U: error\nend\nend',
    'Note over U,S: done',
  );
  expect(nodesOf(diagram)).toEqual([
    ['U', 'The user', 'actor', undefined],
    ['S', 'S', undefined, undefined],
  ]);
  expect(edgesOf(diagram)).toEqual(['U>S:Pool::send(a)', 'S>U:error']);
  expect(diagram.edges).toMatchObject([
    { dashed: false, group: 1 },
    { dashed: true, group: 2 },
  ]);
  expect(
    diagram.groups.map(({ type, label, parent, alternativeTo }) => [type, label.text, parent, alternativeTo]),
  ).toEqual([
    ['loop', 'each try', undefined, undefined],
    ['alt', 'open', 0, undefined],
    ['alt', 'closed', 0, 1],
  ]);
  expect(diagram.at(diagram.groups[1].span)).toBe('alt open\n> U->>+S: Pool::send(a)');
  expect(diagram.notes).toMatchObject([{ label: { text: 'done' }, nodes: ['U', 'S'] }]);
});

test('a class diagram', async () => {
  const diagram = await diagramOf(
    'classDiagram\nclass Pool~T~ {\n<<interface>>\n+take() T\n}\nPool : +size',
    'Pool <|-- Fixed\nFixed ..|> Pool\nPool *-- Slot : holds\nSlot --o Pool\nSlot <.. Fixed\nnote for Pool "shared"',
  );
  expect(diagram.nodes[0]).toMatchObject({
    id: 'Pool',
    label: { text: 'Pool' },
    members: [{ text: '+take() T' }, { text: '+size' }],
  });
  expect(edgesOf(diagram)).toEqual(['Fixed>Pool', 'Fixed>Pool', 'Pool>Slot:holds', 'Pool>Slot', 'Fixed>Slot']);
  expect(diagram.edges.map(({ relation }) => relation)).toEqual(['inherits', 'inherits', 'has', 'has', 'uses']);
  expect(diagram.notes).toMatchObject([{ label: { text: 'shared' }, nodes: ['Pool'] }]);
});

test.each([
  ['flowchart TD\nA[call run(x)] --> B', '(', 'quotes', 1],
  ['sequenceDiagram\nA->>Loop: go', 'Loop', 'participant', 1],
  ['sequenceDiagram\nalt open\nA->>B: go', 'alt open', 'end', 0],
  ['A --> B', 'A --> B', 'diagram type', 0],
  ['sequencediagram\nA->>B: go', 'sequencediagram', 'diagram type', 0],
])('%j is an error at %j, and keeps its edges only after a common slip', async (source, place, hint, kept) => {
  const { error, at, edges } = await diagramOf(source);
  expect([at(error.span), edges.length]).toEqual([place, kept]);
  expect(error.message).toContain(hint);
  expect(error.message).toMatch(/^.{1,200}$/);
});

test('other types are not read', async () => {
  const { type, error } = await diagramOf('pie\n"a": 1');
  expect([type, error]).toEqual(['other', undefined]);
});
