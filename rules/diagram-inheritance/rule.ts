import type { Contradicted } from '../../src/model/rule.js';
import type { Located } from '../../src/model/source.js';
import { declarationsAnywhere } from '../../src/resolve/candidates.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { severityOf } from '../../src/resolve/policy.js';
import { extending, typesIn } from '../common/diagrams/classes.js';
import { type BoundDiagram, diagramRule } from '../common/diagrams/index.js';
import { diagramParticipantBound } from '../common/diagrams/messages.js';
import { ancestorsOf, isNominal } from '../common/names/lineage.js';
import { diagramInheritanceAbsent, diagramInheritanceReversed } from './messages.js';

const MOST_NAMESAKES = 4;

/** The drawn subtype, when both are classes of the source and none of its name descends from the other. */
async function unrelated(bound: BoundDiagram, subtype: string, supertype: string): Promise<Located | undefined> {
  const types = await typesIn(bound);
  const [drawn, base] = [subtype, supertype].map((id) => types.get(id)?.declarations);
  if (!drawn || !base?.every(isNominal) || subtype === supertype) return undefined;
  const namesakes = await declarationsAnywhere(bound.snapshot, subtype, MOST_NAMESAKES);
  for (const each of [...drawn, ...namesakes.filter(({ kind }) => kind === 'class')]) {
    const ancestors = isNominal(each) ? await ancestorsOf(bound.snapshot, each) : undefined;
    if (!ancestors || ancestors.has(supertype)) return undefined;
  }
  return namesakes.length > 0 ? drawn[0] : undefined;
}

export default diagramRule('diagram-inheritance', async (bound) => {
  const types = await typesIn(bound);
  const findings: Contradicted[] = [];
  for (const [edge, { from, to, relation, span }] of bound.diagram.edges.entries()) {
    if (relation !== 'inherits' || extending(types, from, to)) continue;
    const reversed = extending(types, to, from);
    const real = reversed ?? (await unrelated(bound, from, to));
    if (!real) continue;
    findings.push({
      status: 'contradicted',
      // Authors also draw this arrow for "is a kind of", in the plain sense.
      severity: severityOf('exact', { arguable: !reversed }),
      span,
      part: `${from} > ${to}`,
      problem: reversed
        ? diagramInheritanceReversed({ subtype: to, supertype: from })
        : diagramInheritanceAbsent({ subtype: from, supertype: to, actual: real.supertypes ?? [] }),
      binding: diagramParticipantBound({ participant: real.name, path: real.path }),
      evidence: [pointerTo(bound.snapshot, { ...real, endLine: real.line })],
      marks: { edges: [edge] },
    });
  }
  return findings;
});
