import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

export const diagramCommentUnread = problem<{ comment: string }>('diagram-comment-unread', {
  en: ({ comment }) => ({
    message: `The comment ${code(comment)} is not understood.`,
    impact: 'It binds and waives nothing.',
    fix: 'Write `symbol=NAME`, `node=ID symbol=NAME` with the id of a node, or `omit=SETTING -- reason`.',
  }),
  zh: ({ comment }) => ({
    message: `无法理解注释 ${code(comment)}。`,
    impact: '这条注释没有绑定或豁免任何内容。',
    fix: '写成 `symbol=名称`、`node=节点id symbol=名称` 或 `omit=配置项 -- 理由`。',
  }),
});

export const diagramCommentUnbound = problem<{ symbol: string }>('diagram-comment-unbound', {
  en: ({ symbol }) => ({
    message: `The comment binds the diagram to ${code(symbol)}, but the source has no such function.`,
    impact: 'The diagram is not held against the code that its author meant.',
    fix: 'Give the function’s present name, or remove the comment.',
  }),
  zh: ({ symbol }) => ({
    message: `注释把图绑定到 ${code(symbol)}，但源码中没有这个函数。`,
    impact: '这张图没有与作者所指的代码核对。',
    fix: '改为函数现在的名字，或删除这条注释。',
  }),
});
