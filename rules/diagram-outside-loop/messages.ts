import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import type { DrawnStep } from '../common/diagrams/messages.js';
import { en, quoted, zh } from '../common/diagrams/messages.js';

export const diagramOutsideLoop = problem<{ routine: string; step: DrawnStep }>('diagram-outside-loop', {
  en: ({ routine, step }) => ({
    message: `The diagram draws ${en(step)} outside the loop, but ${code(routine)} runs it inside.`,
    impact: 'Readers take it to happen once, when it happens on each pass.',
    fix: `Move ${quoted(step.label)} into the loop.`,
  }),
  zh: ({ routine, step }) => ({
    message: `图把${zh(step)}画在循环之外，但 ${code(routine)} 在循环内执行它。`,
    impact: '读者会以为它只发生一次，实际上每一轮都会发生。',
    fix: `把${quoted(step.label)}移到循环内。`,
  }),
});
