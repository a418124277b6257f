import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { Claim } from '../../../../src/model/claim.js';
import type { DiagramClaim, Element } from '../../../../src/model/claims/diagrams.js';
import type { Diagram } from '../../../../src/model/diagram.js';
import type { DiagramBlock } from '../../../../src/model/document.js';
import { addUnder } from '../../../../src/model/lists.js';
import { isCaption, saysPartial } from '../../../../src/phrases/diagrams.js';
import { chartElements } from './chart.js';
import { readComments } from './comments.js';
import { type LabelReader, labelReader } from './labels.js';
import { sequenceElements } from './sequence.js';

const INTRODUCING_SENTENCES = 2;

function elementsOf(diagram: Diagram, read: LabelReader): Element[] {
  if (diagram.type === 'sequence') return sequenceElements(diagram, read);
  return diagram.type === 'flowchart' || diagram.type === 'state' ? chartElements(diagram, read) : [];
}

function remarksOf({ type, nodes, groups, notes }: Diagram, read: LabelReader): DiagramClaim['remarks'] {
  const held = new Map<number | undefined, string[]>();
  for (const { id, group } of nodes) addUnder(held, group, id);
  const titles = type === 'sequence' ? [] : groups;
  return [
    ...titles.map(({ label, span }, index) => ({
      ...read(label, span),
      role: 'title' as const,
      nodes: held.get(index) ?? [],
    })),
    ...notes.map(({ label, span, nodes: ids }) => ({ ...read(label, span), role: 'note' as const, nodes: ids })),
  ];
}

/** The last sentences before a diagram, its caption, and its section's heading. */
function introductionOf({ document, passagesOf }: Reading, block: number, { section }: DiagramBlock): number[] {
  const [before, after] = [document.blocks[block - 1], document.blocks[block + 1]];
  const introduces = before?.type === 'paragraph' && !isCaption(before.prose.text);
  const captions = after?.type === 'paragraph' && isCaption(after.prose.text);
  return [
    ...(introduces ? (passagesOf[block - 1] ?? []).slice(-INTRODUCING_SENTENCES).reverse() : []),
    ...(captions ? (passagesOf[block + 1] ?? []) : []),
    ...(passagesOf[document.sections[section]?.heading ?? -1] ?? []),
  ];
}

function claimOf(reading: Reading, index: number, block: DiagramBlock): DiagramClaim {
  const { diagram } = block;
  const passage = (at: number) => reading.passages[at] as Passage;
  const read = labelReader(new Map((reading.passagesOf[index] ?? []).map((at) => [passage(at).span.start, at])));
  const introduction = introductionOf(reading, index, block);
  const participants = diagram.type === 'sequence' ? diagram.nodes : [];
  return {
    kind: 'diagram',
    block: index,
    span: block.span,
    elements: elementsOf(diagram, read),
    participants: Object.fromEntries(participants.map(({ id, label, span }) => [id, read(label, span)])),
    remarks: remarksOf(diagram, read),
    introduction,
    partial: introduction.some((at) => saysPartial(passage(at).prose.text)),
    ...readComments(diagram),
  };
}

/** Each diagram is one claim. */
export function diagramClaims(reading: Reading): Claim[] {
  return reading.document.blocks.flatMap((block, index) =>
    block.type === 'diagram' ? [claimOf(reading, index, block)] : [],
  );
}
