import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import type { DrawnStep } from '../common/diagrams/messages.js';
import { en, quoted, zh } from '../common/diagrams/messages.js';

export const diagramSkipsStep = problem<{ routine: string; skipped: DrawnStep; reached: DrawnStep }>(
  'diagram-skips-step',
  {
    en: ({ routine, skipped, reached }) => ({
      message: `The diagram reaches ${quoted(reached.label)} without ${en(skipped)}, but ${code(routine)} always runs that first.`,
      impact: 'Readers take the step to be left out on this path.',
      fix: `Lead this path through ${quoted(skipped.label)}, or fork after it.`,
    }),
    zh: ({ routine, skipped, reached }) => ({
      message: `图中有一条路径不经过${zh(skipped)}就到达${quoted(reached.label)}，但 ${code(routine)} 总是先执行这一步。`,
      impact: '读者会以为这条路径上不执行该步骤。',
      fix: `让这条路径经过${quoted(skipped.label)}，或把分叉画在它之后。`,
    }),
  },
);
