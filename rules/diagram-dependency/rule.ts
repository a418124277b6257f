import type { DiagramEdge } from '../../src/model/diagram.js';
import { type Contradicted, defineRule } from '../../src/model/rule.js';
import { saysDependency, saysUses } from '../../src/phrases/diagrams.js';
import { folderOf } from '../../src/resolve/files/path-index.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { listsDependencies } from '../../src/source/package-versions.js';
import { findingAt } from '../common/diagrams/finding.js';
import { type BoundDiagram, bindDiagram } from '../common/diagrams/index.js';
import { diagramParticipantBound } from '../common/diagrams/messages.js';
import { dependencyAbsent } from './messages.js';
import { type Part, partOf, refersTo } from './parts.js';

const MOST_EDGES = 60;

/** `stated` when the arrow itself says who uses whom. A chart of dependencies may draw its arrows either way. */
function useDrawn({ context, claim, diagram }: BoundDiagram, edge: DiagramEdge): 'stated' | 'charted' | undefined {
  if (!edge.directed || edge.relation === 'inherits') return undefined;
  if (edge.label) return saysUses(edge.label.text) ? 'stated' : undefined;
  if (diagram.type === 'class') return edge.relation === 'has' ? 'stated' : 'charted';
  const isChart = claim.introduction.some((at) => saysDependency(context.chapter.passages[at]?.prose.text ?? ''));
  return isChart ? 'charted' : undefined;
}

async function pointerToPart({ snapshot }: BoundDiagram, { declaration, folder }: Part) {
  if (declaration) return [pointerTo(snapshot, declaration)];
  const manifest = [...(await snapshot.entries()).keys()].find(
    (path) => listsDependencies(path) && folderOf(path) === folder,
  );
  const endLine = manifest && (await snapshot.read(manifest))?.trimEnd().split('\n').length;
  return endLine ? [pointerTo(snapshot, { path: manifest, line: 1, endLine })] : [];
}

async function judge(bound: BoundDiagram, edge: DiagramEdge, index: number): Promise<Contradicted[]> {
  const drawn = useDrawn(bound, edge);
  const [from, to] = [edge.from, edge.to].map((id) => bound.diagram.nodes.find((node) => node.id === id));
  const user = drawn && from && (await partOf(bound, from));
  const used = user && to && (await partOf(bound, to));
  if (!user || !used || (await refersTo(bound, user, used))) return [];
  if (drawn === 'charted' && (await refersTo(bound, used, user))) return [];
  return findingAt(bound, [{ text: `${edge.from} > ${edge.to}`, span: edge.span }], {
    certainty: 'lexical',
    problem: dependencyAbsent({ user: user.name, used: used.name, folder: user.folder }),
    binding: diagramParticipantBound({ participant: user.name, path: user.declaration?.path ?? user.folder }),
    evidence: [...(await pointerToPart(bound, user)), ...(await pointerToPart(bound, used))],
    marks: { edges: [index] },
  });
}

export default defineRule({
  id: 'diagram-dependency',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (bound?.diagram.type !== 'flowchart' && bound?.diagram.type !== 'class') return undefined;
    const findings: Contradicted[] = [];
    for (const [index, edge] of bound.diagram.edges.slice(0, MOST_EDGES).entries())
      findings.push(...(await judge(bound, edge, index)));
    return findings;
  },
});
