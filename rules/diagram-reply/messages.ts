import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import { quoted } from '../common/diagrams/messages.js';

export const diagramReplyNeverReturned = problem<{ routine: string; reply: string }>('diagram-reply-never-returned', {
  en: ({ routine, reply }) => ({
    message: `The diagram replies with ${quoted(reply)}, but ${code(routine)} returns nothing.`,
    impact: 'Code written from the diagram would use a value that it never gets.',
    fix: 'Remove the reply, or draw where the value really comes from.',
  }),
  zh: ({ routine, reply }) => ({
    message: `图中返回了${quoted(reply)}，但 ${code(routine)} 没有返回值。`,
    impact: '照图写代码会用到一个拿不到的值。',
    fix: '删除这条返回消息，或画出该值真正的来源。',
  }),
});
