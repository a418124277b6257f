import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import { waiver } from '../common/diagrams/messages.js';

export const diagramOmitsGiveUp = problem<{ routine: string; limit: string; condition: string }>(
  'diagram-omits-give-up',
  {
    en: ({ routine, limit, condition }) => ({
      message: `The diagram draws no end to the retries, but ${code(routine)} tests ${code(condition)} and gives up.`,
      impact: 'Readers expect it to recover by itself, however long the failure lasts.',
      fix: `Draw the exit that is taken when ${code(limit)} is spent, or waive it with ${waiver(limit, 'reason')}.`,
    }),
    zh: ({ routine, limit, condition }) => ({
      message: `图中的重试没有尽头，但 ${code(routine)} 会判断 ${code(condition)} 并放弃。`,
      impact: '读者会以为无论故障持续多久都能自行恢复。',
      fix: `补上 ${code(limit)} 耗尽后的出口，或用 ${waiver(limit, '理由')} 豁免。`,
    }),
  },
);
