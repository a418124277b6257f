import { judgeClasses } from '../src/bind/diagram/classes.js';
import { bindDiagram } from '../src/bind/diagram/index.js';
import { missingNamesIn } from '../src/bind/diagram/names.js';
import { defineRule } from '../src/model/rule.js';

export default defineRule({
  id: 'diagram-unknown-name',
  kinds: ['diagram'],
  async check(claim, context) {
    const bound = await bindDiagram(context, claim);
    if (!bound) return undefined;
    if (bound.diagram.type !== 'class') return missingNamesIn(bound);
    return (await judgeClasses(bound)).filter(({ status }) => status === 'contradicted');
  },
});
