import { problem } from '../../src/model/message.js';

/** How a written call fails a declaration. For `order`, `first` is the parameter that is declared first. */
export type Misfit = { how: 'count'; written: number; most: number } | { how: 'order'; first: string; second: string };

function misfitInEnglish(misfit: Misfit): string {
  if (misfit.how === 'order') return `takes \`${misfit.first}\` before \`${misfit.second}\``;
  return `takes at most ${misfit.most} argument${misfit.most === 1 ? '' : 's'}, not ${misfit.written}`;
}

function misfitInChinese(misfit: Misfit): string {
  if (misfit.how === 'order') return `的参数 \`${misfit.first}\` 在 \`${misfit.second}\` 之前`;
  return `最多接受 ${misfit.most} 个参数，而不是 ${misfit.written} 个`;
}

export const signatureDiffers = problem<{ name: string; signature: string; misfit: Misfit }>('signature-differs', {
  en: ({ name, signature, misfit }) => ({
    message: `\`${name}\` ${misfitInEnglish(misfit)}: it is declared as \`${signature}\`.`,
    impact: 'A call written from this will fail, or will pass its values to the wrong parameters.',
    fix: `Write the call as \`${signature}\`, or leave the arguments out.`,
  }),
  zh: ({ name, signature, misfit }) => ({
    message: `\`${name}\` ${misfitInChinese(misfit)}：其声明为 \`${signature}\`。`,
    impact: '照此写出的调用会失败，或把值传给错误的参数。',
    fix: `按 \`${signature}\` 改写，或省略参数。`,
  }),
});
