import { problem } from '../../src/model/message.js';

export const diagramSyntax = problem<{ cause: string }>('diagram-syntax', {
  en: ({ cause }) => ({
    message: `Mermaid cannot parse this diagram: ${cause}`,
    impact: 'Readers see an error in place of the picture, and nothing in it could be checked.',
    fix: 'Mend the syntax here. A label that holds brackets or other punctuation needs double quotes.',
  }),
  zh: ({ cause }) => ({
    message: `Mermaid 无法解析这张图：${cause}`,
    impact: '读者看到的是报错而不是图，图中内容也无法核对。',
    fix: '修正此处的语法。含括号等标点的标签需要加双引号。',
  }),
});
