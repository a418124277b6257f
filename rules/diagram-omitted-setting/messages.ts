import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';
import { quoted, waiver } from '../common/diagrams/messages.js';

export const diagramOmitsSetting = problem<{ routine: string; setting: string; condition: string; behind: string }>(
  'diagram-omits-setting',
  {
    en: ({ routine, setting, condition, behind }) => ({
      message: `The diagram omits the branch on ${code(setting)}: ${code(routine)} tests ${code(condition)}, and only one way leads to ${quoted(behind)}.`,
      impact: 'Read alone, the diagram says that this path is taken whatever the setting.',
      fix: `Draw the branch on ${code(setting)} and where it ends, or waive it with ${waiver(setting, 'reason')}.`,
    }),
    zh: ({ routine, setting, condition, behind }) => ({
      message: `图遗漏了配置 ${code(setting)} 的分支：${code(routine)} 先判断 ${code(condition)}，只有其中一路会走到${quoted(behind)}。`,
      impact: '单看这张图，会以为无论怎样配置都走这条路径。',
      fix: `补上 ${code(setting)} 的判断及其去向，或用 ${waiver(setting, '理由')} 豁免。`,
    }),
  },
);
