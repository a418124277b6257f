import { findingsOf } from '../src/bind/diagram/finding.js';
import { bindDiagram } from '../src/bind/diagram/index.js';
import { omissionsIn } from '../src/bind/diagram/omissions.js';
import { omissionFinding } from '../src/bind/diagram/omitted.js';
import { routineName } from '../src/model/flow.js';
import { defineRule } from '../src/model/rule.js';

export default defineRule({
  id: 'diagram-omitted-give-up',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    const omissions = omissionsIn(bound).filter(({ gate }) => gate.kind === 'retries');
    return findingsOf(omissions, (omission) => {
      const { routine, step } = omission.guard.branch;
      return omissionFinding(bound, omission, {
        id: 'diagram-omits-give-up',
        routine: routineName(routine),
        limit: omission.gate.name,
        condition: step.condition.text,
      });
    });
  },
});
