import { routineName } from '../../src/model/flow.js';
import { defineRule } from '../../src/model/rule.js';
import { findingsOf } from '../common/diagrams/finding.js';
import { bindDiagram } from '../common/diagrams/index.js';
import { omissionsIn } from '../common/diagrams/omissions.js';
import { omissionFinding } from '../common/diagrams/omitted.js';
import { diagramOmitsSetting } from './messages.js';

export default defineRule({
  id: 'diagram-omitted-setting',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    const omissions = omissionsIn(bound).filter(({ gate }) => gate.kind !== 'retries');
    return findingsOf(omissions, (omission) => {
      const { gate, guard, behind } = omission;
      return omissionFinding(
        bound,
        omission,
        diagramOmitsSetting({
          routine: routineName(guard.branch.routine),
          setting: gate.name,
          condition: guard.branch.step.condition.text,
          behind: behind[0].text,
        }),
      );
    });
  },
});
