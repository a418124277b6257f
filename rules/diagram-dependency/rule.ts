import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { DiagramEdge } from '../../src/model/diagram.js';
import type { Contradicted } from '../../src/model/rule.js';
import type { Located } from '../../src/model/source.js';
import { saysUses } from '../../src/phrases/diagrams.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { folderOf } from '../../src/resolve/files/path-index.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { canProve } from '../../src/resolve/policy.js';
import { hasOutlines } from '../../src/source/languages/conventions.js';
import { speaksOf } from '../common/diagrams/files.js';
import { findingAt, findingsOf } from '../common/diagrams/finding.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { diagramRule } from '../common/diagrams/index.js';
import { diagramParticipantBound } from '../common/diagrams/messages.js';
import { dependencyAbsent } from './messages.js';

const MOST_EDGES = 60;
const MOST_FILES = 400;

/** The one class of the source that a box is named after. */
async function classOf({ context, claim, diagram, snapshot }: BoundDiagram, id: string): Promise<Located | undefined> {
  const name = diagram.nodes.find((node) => node.id === id)?.label.text ?? '';
  if (!isDistinctive(name) || (await snapshot.filesDeclaring(name)).length !== 1) return undefined;
  const [found] = await resolveName(context, claim, { parts: [name] }, snapshot);
  return found?.declaration.kind === 'class' && canProve(found.certainty) ? found.declaration : undefined;
}

/** Whether a folder may refer to a class: by its name, its supertypes or its telling methods, in any case style. */
async function mayReferTo({ snapshot }: BoundDiagram, folder: string, used: Located): Promise<boolean> {
  const paths = [...(await snapshot.entries()).keys()].filter((path) => path.startsWith(folder) && hasOutlines(path));
  if (paths.length > MOST_FILES) return true;
  const methods = (await snapshot.members(used)).members.flatMap(({ name, parameters }) => (parameters ? name : []));
  const supertypes = used.supertypes?.flatMap((written) => written.match(/[A-Z]\w+/g) ?? []) ?? [];
  return speaksOf(snapshot, paths, [used.name, ...supertypes, ...methods.filter(isDistinctive)]);
}

async function judge(bound: BoundDiagram, edge: DiagramEdge, index: number): Promise<Contradicted[]> {
  const isUse = edge.directed && (edge.label ? saysUses(edge.label.text) : edge.relation === 'has');
  const user = isUse && (await classOf(bound, edge.from));
  const used = user && (await classOf(bound, edge.to));
  if (!user || !used || (await mayReferTo(bound, folderOf(user.path), used))) return [];
  return findingAt(bound, [{ text: `${edge.from} > ${edge.to}`, span: edge.span }], {
    certainty: 'lexical',
    problem: dependencyAbsent({ user: user.name, used: used.name, folder: folderOf(user.path) || './' }),
    binding: diagramParticipantBound({ participant: user.name, path: user.path }),
    evidence: [user, used].map((each) => pointerTo(bound.snapshot, each)),
    marks: { edges: [index] },
  });
}

export default diagramRule('diagram-dependency', async (bound) => {
  if (bound.diagram.type !== 'flowchart' && bound.diagram.type !== 'class') return undefined;
  return findingsOf([...bound.diagram.edges.slice(0, MOST_EDGES).entries()], ([index, edge]) =>
    judge(bound, edge, index),
  );
});
