import { isDistinctive, wordsOf } from '../../src/document/mentions/names/shape.js';
import type { DiagramNode } from '../../src/model/diagram.js';
import { spanOf } from '../../src/model/prose.js';
import type { Contradicted } from '../../src/model/rule.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { isType } from '../../src/resolve/names/declared.js';
import { matchPath } from '../../src/resolve/path-match.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { findingAt, findingsOf } from '../common/diagrams/finding.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { boxesAreTypes, typeUnknown } from './messages.js';

const LEAST_REAL = 3;
const LEAST_SHARE = 0.75;
const MOST_BOXES = 40;

/** Whether the source has a name in any case style: in its code, or as a file or a folder. */
async function isSpelt({ snapshot }: BoundDiagram, name: string): Promise<boolean> {
  const words = wordsOf(name);
  const lowered = name.charAt(0).toLowerCase() + name.slice(1);
  for (const spelling of [name, lowered, words.join('_'), `_${words.join('_')}`, words.join('-')]) {
    const { files, folders } = await matchPath(spelling, snapshot);
    if (files.length + folders.length + (await snapshot.filesWith(spelling)).length > 0) return true;
  }
  // An author may shorten a long name.
  return (await snapshot.vocabulary()).some((word) => word.includes(name));
}

/** The boxes and participants that are spelt like a type which the source lacks, where nearly all the others are types. */
export async function unknownTypesIn(bound: BoundDiagram): Promise<Contradicted[]> {
  const { context, claim, diagram, snapshot } = bound;
  const nameOf = ({ label }: DiagramNode) => /^[A-Z][A-Za-z\d]+(?=$|\n)/.exec(label.text)?.[0] ?? '';
  const boxes = diagram.type === 'state' ? [] : diagram.nodes.filter((node) => isDistinctive(nameOf(node)));
  if (boxes.length <= LEAST_REAL || boxes.length > MOST_BOXES) return [];
  const unknown: DiagramNode[] = [];
  for (const box of boxes) if ((await snapshot.filesWith(nameOf(box))).length === 0) unknown.push(box);
  if (unknown.length === 0 || unknown.length > boxes.length * (1 - LEAST_SHARE)) return [];
  const found = await Promise.all(boxes.map((box) => resolveName(context, claim, { parts: [nameOf(box)] }, snapshot)));
  const types = found.flatMap((candidates) => candidates.map(({ declaration }) => declaration).find(isType) ?? []);
  if (types.length < Math.max(LEAST_REAL, boxes.length * LEAST_SHARE)) return [];
  return findingsOf(unknown, async (box) => {
    const name = nameOf(box);
    if (await isSpelt(bound, name)) return [];
    return findingAt(bound, [{ text: name, span: spanOf(box.label, 0, name.length) }], {
      certainty: 'lexical',
      problem: typeUnknown({ name, ref: snapshot.ref }),
      binding: boxesAreTypes({ types: types.slice(0, LEAST_REAL).map((type) => type.name) }),
      evidence: types.slice(0, LEAST_REAL).map((type) => pointerTo(snapshot, { ...type, endLine: type.line })),
      marks: { nodes: [box.id] },
    });
  });
}
