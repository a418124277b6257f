import { note, problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

interface Typed {
  name: string;
  owner: string;
  declared: string;
}

export const optionTypeDiffers = problem<Typed & { written: string }>('option-type-differs', {
  en: ({ name, owner, declared, written }) => ({
    message: `${code(name)} of ${code(owner)} is declared as ${code(declared)}, not ${code(written)}.`,
    impact: 'A value of the type that the table gives will be refused or misread.',
    fix: `Give its type as ${code(declared)}.`,
  }),
  zh: ({ name, owner, declared, written }) => ({
    message: `${code(owner)} 的 ${code(name)} 声明为 ${code(declared)}，而不是 ${code(written)}。`,
    impact: '按表中类型给出的值会被拒绝或误读。',
    fix: `把它的类型改为 ${code(declared)}。`,
  }),
});

export const optionTypeAgrees = note<Typed>('option-type-agrees', {
  en: ({ name, owner, declared }) => `${code(name)} of ${code(owner)} is declared as ${code(declared)}.`,
  zh: ({ name, owner, declared }) => `${code(owner)} 的 ${code(name)} 声明为 ${code(declared)}。`,
});
