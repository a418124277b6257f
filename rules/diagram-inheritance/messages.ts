import { problem } from '../../src/model/message.js';
import { code, codes } from '../../src/model/wording.js';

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

export const diagramInheritanceAbsent = problem<{ subtype: string; supertype: string; actual: string[] }>(
  'diagram-inheritance-absent',
  {
    en: ({ subtype, supertype, actual }) => ({
      message: `${code(subtype)} does not descend from ${code(supertype)}: it ${actual.length > 0 ? `extends ${codes(actual, ', ')}` : 'has no base'}.`,
      impact: 'Readers expect members and behaviour that it does not inherit.',
      fix: 'Draw its real base, or another kind of arrow.',
    }),
    zh: ({ subtype, supertype, actual }) => ({
      message: `${code(subtype)} 不是 ${code(supertype)} 的子类：它${actual.length > 0 ? `继承自 ${codes(actual, '、')}` : '没有基类'}。`,
      impact: '读者会以为它具有并未继承的成员和行为。',
      fix: '画出它真正的基类，或改用别的箭头。',
    }),
  },
);
