import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import type { DrawnStep } from '../common/diagrams/messages.js';
import { en, quoted, zh } from '../common/diagrams/messages.js';

export const diagramOrder = problem<{ routine: string; drawnFirst: DrawnStep; drawnSecond: DrawnStep }>(
  'diagram-order',
  {
    en: ({ routine, drawnFirst, drawnSecond }) => ({
      message: `The diagram draws ${en(drawnSecond)} after ${en(drawnFirst)}, but ${code(routine)} runs it before.`,
      impact: 'Readers expect the one step to see what the other has done, when it has not yet run.',
      fix: `Draw ${quoted(drawnSecond.label)} before ${quoted(drawnFirst.label)}.`,
    }),
    zh: ({ routine, drawnFirst, drawnSecond }) => ({
      message: `图把${zh(drawnSecond)}画在${zh(drawnFirst)}之后，但 ${code(routine)} 先执行的是它。`,
      impact: '读者会以为这一步能看到另一步的结果，实际上那一步还没有执行。',
      fix: `把${quoted(drawnSecond.label)}画到${quoted(drawnFirst.label)}之前。`,
    }),
  },
);
