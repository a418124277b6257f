import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

export const diagramInheritanceReversed = problem<{ subtype: string; supertype: string }>(
  'diagram-inheritance-reversed',
  {
    en: ({ subtype, supertype }) => ({
      message: `The arrow is reversed: in the source ${code(subtype)} extends ${code(supertype)}.`,
      impact: 'Readers take the subtype for the base.',
      fix: `Write ${code(`${supertype} <|-- ${subtype}`)}.`,
    }),
    zh: ({ subtype, supertype }) => ({
      message: `箭头画反了：源码中是 ${code(subtype)} 继承 ${code(supertype)}。`,
      impact: '读者会把子类型当成基类型。',
      fix: `改为 ${code(`${supertype} <|-- ${subtype}`)}。`,
    }),
  },
);
