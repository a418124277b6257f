import type { Diagram, DiagramEdge } from '../model/diagram.js';
import type { DiagramBlock } from '../model/document.js';
import type { Language } from '../model/message.js';
import { lastAtOrBefore } from '../model/position.js';
import { type Prose, spanOf } from '../model/prose.js';
import type { DiagramMarks } from '../model/rule.js';
import { oneLine } from './escape.js';

/** Text to be put in at an offset of the chapter, or else at the diagram's end. */
interface Insertion {
  at?: number;
  text: string;
}

/** A diagram's marks, with the edges looked up and the texts escaped. */
interface Marks {
  edges: { edge: DiagramEdge; index: number }[];
  nodes: string[];
  missing: { id: string; from: string; before?: DiagramEdge; condition: string; outcome: string }[];
}

const RED = '#d1242f';
const WRONG = `stroke:${RED},stroke-width:3px`;
const MISSING = `fill:#fff5f5,color:${RED},stroke:${RED},stroke-dasharray:5 5`;
const SHADE = 'rect rgba(209, 36, 47, 0.15)';
const CROSS = '✗';
const LONGEST_TEXT = 80;

/** All punctuation that some type of diagram reads as syntax or markup becomes an entity. */
function escapeLabel(text: string): string {
  const characters = [...oneLine(text)];
  const short =
    characters.length > LONGEST_TEXT ? `${characters.slice(0, LONGEST_TEXT).join('')}…` : characters.join('');
  // State diagrams find the word `direction` anywhere in a line.
  return short.replace(/[^\p{L}\p{N} .,…]|d(?=irection)/giu, (character) => `#${character.codePointAt(0)};`);
}

const line = (text: string): Insertion => ({ text: `\n  ${text}` });

/** For the types of diagram whose edges have no style. */
const crossed = ({ label, span }: DiagramEdge): Insertion =>
  label?.text ? { at: spanOf(label).start, text: `${CROSS} ` } : { at: span.end, text: ` : ${CROSS}` };

function markFlowchart({ edges, nodes, missing }: Marks, diagram: Diagram): Insertion[] {
  return [
    ...edges.map(({ index }) => line(`linkStyle ${index} ${WRONG}`)),
    ...nodes.map((id) => line(`style ${id} ${WRONG}`)),
    ...missing.flatMap(({ id, from, condition, outcome }, added) => [
      line(`${from} -.->|"${condition}"| ${id}["${outcome}"]`),
      line(`style ${id} ${MISSING}`),
      line(`linkStyle ${diagram.edges.length + added} stroke:${RED},stroke-width:2px`),
    ]),
  ];
}

/** Mermaid refuses the whole diagram when it is told to style a state or a class whose id is not ASCII. */
const takesStyle = (id: string): boolean => /^\w+$/.test(id);

function markStates({ edges, nodes, missing }: Marks): Insertion[] {
  const wrong = [...nodes, ...edges.flatMap(({ edge }) => [edge.from, edge.to])].filter(takesStyle);
  const noted = nodes.filter((id) => !takesStyle(id) && !id.startsWith('[*]'));
  return [
    ...edges.map(({ edge }) => crossed(edge)),
    ...[...new Set(wrong)].map((id) => line(`style ${id} ${WRONG}`)),
    ...noted.map((id) => line(`note right of ${id} : ${CROSS}`)),
    ...missing.flatMap(({ id, from, condition, outcome }) => [
      line(`state "${outcome}" as ${id}`),
      line(`${from.startsWith('[*]') ? '[*]' : from} --> ${id} : ${condition}`),
      line(`style ${id} ${MISSING}`),
    ]),
  ];
}

function markSequence({ edges, nodes, missing }: Marks): Insertion[] {
  return [
    ...missing.map(({ from, before, condition, outcome }) => {
      const block = [SHADE, `break ${condition}`, `${from}--x${from}: ${outcome}`, 'end', 'end'].join('\n  ');
      return before ? { at: before.span.start, text: `${block}\n  ` } : line(block);
    }),
    ...edges.flatMap(({ edge: { span } }) => [
      { at: span.start, text: `${SHADE}\n  ` },
      { at: span.end, text: '\n  end' },
    ]),
    ...nodes.map((id) => line(`Note over ${id}: ${CROSS}`)),
  ];
}

function markClasses({ edges, nodes }: Marks): Insertion[] {
  const mark = (id: string) => line(takesStyle(id) ? `style ${id} ${WRONG}` : `note for \`${id}\` "${CROSS}"`);
  return [...edges.map(({ edge }) => crossed(edge)), ...nodes.map(mark)];
}

const MARKERS: Record<Diagram['type'], (marks: Marks, diagram: Diagram) => Insertion[]> = {
  flowchart: markFlowchart,
  state: markStates,
  sequence: markSequence,
  class: markClasses,
  other: () => [],
};

function withInsertions({ text, anchors }: Prose, insertions: Insertion[]): string {
  const body = text.trimEnd();
  const indexOf = (offset: number) => {
    const [index, start] = anchors[lastAtOrBefore(anchors, offset, (anchor) => anchor[1])] ?? [0, 0];
    return Math.min(body.length, index + offset - start);
  };
  const placed = insertions.map(({ at, text: added }) => ({
    index: at === undefined ? body.length : indexOf(at),
    added,
  }));
  let done = 0;
  let marked = '';
  for (const { index, added } of placed.sort((a, b) => a.index - b.index)) {
    marked += body.slice(done, index) + added;
    done = index;
  }
  return marked + body.slice(done);
}

/** A diagram's own Mermaid source, with what is wrong drawn in red and what is missing added in dashes. */
export function markDiagram({ diagram, prose }: DiagramBlock, marks: DiagramMarks, language: Language): string {
  let prefix = 'missing';
  while (prose.text.includes(prefix)) prefix += '_';
  const edges = (marks.edges ?? []).flatMap((index) => {
    const edge = diagram.edges[index];
    return edge ? { edge, index } : [];
  });
  const missing = (marks.missing ?? []).map(({ from, before, condition, outcome }, index) => ({
    id: `${prefix}${index}`,
    from,
    before: diagram.edges[before ?? -1],
    condition: escapeLabel(condition),
    outcome: escapeLabel(outcome[language]),
  }));
  return withInsertions(prose, MARKERS[diagram.type]({ edges, nodes: marks.nodes ?? [], missing }, diagram));
}
