import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import { spanOf } from '../../src/model/prose.js';
import type { Contradicted } from '../../src/model/rule.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { typesIn } from '../common/diagrams/classes.js';
import { findingAt } from '../common/diagrams/finding.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { listsModule } from '../common/diagrams/module-boxes.js';
import { dottedForm } from '../common/names/unspelt.js';
import { boxesAreTypes, typeUnknown } from './messages.js';

const LEAST_REAL = 3;

/** The one class of a class diagram that the source lacks, when all the others are its types. With more, the author invents freely. */
export async function unknownClassIn(bound: BoundDiagram): Promise<Contradicted[]> {
  const { diagram, snapshot } = bound;
  const real = await typesIn(bound);
  const [box, another] = diagram.nodes.filter(({ id }) => !real.has(id));
  if (!box || another || real.size < LEAST_REAL || !isDistinctive(box.id) || box.label.text !== box.id) return [];
  const { id: name } = box;
  // What extends a real type may be the reader's own, and a name may shorten a longer one.
  if (diagram.edges.some(({ from, to, relation }) => relation === 'inherits' && [from, to].includes(name))) return [];
  if ((await snapshot.filesWith(name)).length > 0 || (await snapshot.wordsWith(name)).length > 0) return [];
  if ((await listsModule(snapshot, box)) || (await dottedForm(snapshot, name))) return [];
  const types = [...real.values()].slice(0, LEAST_REAL).flatMap(({ declarations }) => declarations.slice(0, 1));
  return findingAt(bound, [{ text: name, span: spanOf(box.label) }], {
    certainty: 'lexical',
    problem: typeUnknown({ name, ref: snapshot.ref }),
    binding: boxesAreTypes({ types: types.map((type) => type.name) }),
    evidence: types.map((type) => pointerTo(snapshot, { ...type, endLine: type.line })),
    marks: { nodes: [name] },
  });
}
