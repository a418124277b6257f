import { problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

export const dependencyAbsent = problem<{ user: string; used: string; folder: string }>('diagram-dependency-absent', {
  en: ({ user, used, folder }) => ({
    message: `The diagram has ${code(user)} use ${code(used)}, but nothing in ${code(folder)} refers to it.`,
    impact: 'Readers look for a dependency that does not exist.',
    fix: `Remove the arrow, or draw what ${code(user)} really uses.`,
  }),
  zh: ({ user, used, folder }) => ({
    message: `图中 ${code(user)} 使用 ${code(used)}，但 ${code(folder)} 中没有任何地方引用它。`,
    impact: '读者会去找一个并不存在的依赖。',
    fix: `删除这条边，或改画 ${code(user)} 实际使用的对象。`,
  }),
});
