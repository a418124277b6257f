import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

export const diagramEventOfAnother = problem<{ sender: string; event: string; path: string }>(
  'diagram-event-of-another',
  {
    en: ({ sender, event, path }) => ({
      message: `The diagram has ${code(sender)} send ${code(event)}, but its code never does: ${code(path)} sends it.`,
      impact: `Readers expect the event from any use of ${code(sender)}, and look for it in the wrong place.`,
      fix: `Draw the message from the participant that ${code(path)} belongs to.`,
    }),
    zh: ({ sender, event, path }) => ({
      message: `图中由 ${code(sender)} 发出 ${code(event)}，但它的代码从不发出该事件；发出它的是 ${code(path)}。`,
      impact: `读者会以为只要用到 ${code(sender)} 就有这个事件，并到错误的位置去找。`,
      fix: `把这条消息改为由 ${code(path)} 所属的参与者发出。`,
    }),
  },
);

export const diagramReceiverUnknown = problem<{ sender: string; receiver: string }>('diagram-receiver-unknown', {
  en: ({ sender, receiver }) => ({
    message: `The diagram has ${code(sender)} send a message to ${code(receiver)}, but its code never refers to that class.`,
    impact: 'Readers look for a dependency that does not exist.',
    fix: `Draw what ${code(sender)} really calls.`,
  }),
  zh: ({ sender, receiver }) => ({
    message: `图中 ${code(sender)} 向 ${code(receiver)} 发消息，但它的代码从未用到这个类。`,
    impact: '读者会去找一个并不存在的依赖。',
    fix: `改画 ${code(sender)} 实际调用的对象。`,
  }),
});

export const diagramCallOfAnother = problem<{ sender: string; method: string; real: string }>(
  'diagram-call-of-another',
  {
    en: ({ sender, method, real }) => ({
      message: `The diagram has ${code(sender)} call ${code(method)}, but its code never does: ${code(real)} calls it.`,
      impact: `Readers look in ${code(sender)} for a call that is not there.`,
      fix: `Draw the message from code that makes the call, such as ${code(real)}, or draw the call that is really made.`,
    }),
    zh: ({ sender, method, real }) => ({
      message: `图中 ${code(sender)} 调用 ${code(method)}，但它的代码从不这样调用；调用它的是 ${code(real)}。`,
      impact: `读者会在 ${code(sender)} 中寻找一次并不存在的调用。`,
      fix: `让真正的调用方（例如 ${code(real)}）发出这条消息，或改画实际发生的调用。`,
    }),
  },
);
