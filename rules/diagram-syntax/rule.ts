import { defineRule } from '../../src/model/rule.js';
import { diagramOf } from '../common/diagrams/index.js';

export default defineRule({
  id: 'diagram-syntax',
  kinds: ['diagram'],
  async check(claim, context) {
    const { error } = diagramOf(context, claim);
    if (!error) return undefined;
    const problem = { id: 'diagram-syntax', cause: error.message } as const;
    return { status: 'contradicted', severity: 'error', span: error.span, problem };
  },
});
