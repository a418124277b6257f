import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import type { DrawnStep } from '../common/diagrams/messages.js';
import { en, quoted, zh } from '../common/diagrams/messages.js';

export const diagramFailureEscapes = problem<{ routine: string; step: DrawnStep; outcome: string }>(
  'diagram-failure-escapes',
  {
    en: ({ routine, step, outcome }) => ({
      message: `The diagram leads a failure of ${en(step)} to ${quoted(outcome)}, but no handler in ${code(routine)} stops it: the error reaches the caller.`,
      impact: 'Readers count on a fallback that does not exist, and leave the error unhandled.',
      fix: 'Draw the error as thrown to the caller.',
    }),
    zh: ({ routine, step, outcome }) => ({
      message: `图中${zh(step)}失败后走向${quoted(outcome)}，但 ${code(routine)} 没有拦下这个错误，它会抛给调用方。`,
      impact: '读者会依赖一个并不存在的兜底，而不去处理这个错误。',
      fix: '把这条错误路径画成向调用方抛出。',
    }),
  },
);

export const diagramFailureAbsorbed = problem<{ routine: string; step: DrawnStep; outcome: string }>(
  'diagram-failure-absorbed',
  {
    en: ({ routine, step, outcome }) => ({
      message: `The diagram leads a failure of ${en(step)} to ${quoted(outcome)}, but ${code(routine)} catches it and carries on.`,
      impact: 'Readers expect to be told of a failure that never reaches them.',
      fix: 'Draw the error as caught, and the path as going on.',
    }),
    zh: ({ routine, step, outcome }) => ({
      message: `图中${zh(step)}失败后走向${quoted(outcome)}，但 ${code(routine)} 会捕获错误并继续执行。`,
      impact: '读者会以为调用方能得知失败，实际上错误不会传出。',
      fix: '把这条错误路径画成捕获后继续。',
    }),
  },
);
