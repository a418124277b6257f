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

export const diagramReplyOfOtherType = problem<{ routines: string[]; type: string }>('diagram-reply-of-other-type', {
  en: ({ routines, type }) => ({
    message: `The diagram replies with ${code(type)}, but none comes from ${routines.map(code).join(', ')}.`,
    impact: 'Code written from the diagram would wait for a value that it never gets.',
    fix: `Reply with what is really returned, or draw where ${code(type)} comes from.`,
  }),
  zh: ({ routines, type }) => ({
    message: `图中返回了 ${code(type)}，但 ${routines.map(code).join('、')} 既不返回也不抛出它。`,
    impact: '照图写代码会等待一个拿不到的值。',
    fix: `改为实际的返回值，或画出 ${code(type)} 真正的来源。`,
  }),
});
