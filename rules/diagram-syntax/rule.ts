import { defineRule } from '../../src/model/rule.js';
import { severityOf } from '../../src/resolve/policy.js';
import { diagramOf } from '../common/diagrams/index.js';
import { diagramSyntax } from './messages.js';

export default defineRule({
  id: 'diagram-syntax',
  kinds: ['diagram'],
  async check(claim, context) {
    const { error } = diagramOf(context, claim);
    if (!error) return undefined;
    const problem = diagramSyntax({ cause: error.message });
    return { status: 'contradicted', severity: severityOf('exact'), span: error.span, problem };
  },
});
