import { defineRule } from '../../src/model/rule.js';
import { judgeClasses } from '../common/diagrams/classes.js';
import { bindDiagram } from '../common/diagrams/index.js';
import { missingNamesIn } from '../common/diagrams/names.js';
import { unknownStatesIn } from './states.js';
import { unknownTypesIn } from './types.js';

export default defineRule({
  id: 'diagram-unknown-name',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    if (bound.diagram.type === 'class')
      return (await judgeClasses(bound)).filter(({ status }) => status === 'contradicted');
    const names = await missingNamesIn(bound);
    const boxes = [...(await unknownStatesIn(bound)), ...(await unknownTypesIn(bound))];
    return [...names, ...boxes.filter(({ part }) => !names.some((name) => name.part === part))];
  },
});
