import { note, problem } from '../../src/model/message.js';
import { code } from '../../src/model/wording.js';

interface Misquote {
  path: string;
  quoted: string;
  /** How many more faults the quote has. */
  more: number;
}

const andMore = (more: number): string =>
  more ? ` It differs in ${more} more ${more === 1 ? 'place' : 'places'}.` : '';

const andMoreZh = (more: number): string => (more ? `另有 ${more} 处不一致。` : '');

const BEHAVES = {
  en: 'A reader takes this for the real code, and learns behaviour that the source does not have.',
  zh: '读者会把这段当作真实代码，从而记住源码并不具有的行为。',
};

const TIES = {
  label: { en: 'which the fence names', zh: '代码块标注了该文件' },
  text: { en: 'which the text beside it cites', zh: '代码块前后的文字引用了该文件' },
  name: { en: 'which declares what it shows', zh: '该文件声明了代码块所展示的名字' },
  type: { en: 'the only file that declares this type', zh: '源码中只有该文件声明了这个类型' },
  content: { en: 'whose code it closely follows', zh: '代码块与该文件的代码高度一致' },
};

export const quoteChanged = problem<{ actual: string } & Misquote>('quote-changed', {
  en: ({ path, quoted, actual, more }) => ({
    message: `The quote has ${code(quoted)} where \`${path}\` has ${code(actual)}.${andMore(more)}`,
    impact: BEHAVES.en,
    fix: `Write ${code(actual)}, or copy the lines again.`,
  }),
  zh: ({ path, quoted, actual, more }) => ({
    message: `引文写的是 ${code(quoted)}，而 \`${path}\` 中是 ${code(actual)}。${andMoreZh(more)}`,
    impact: BEHAVES.zh,
    fix: `改为 ${code(actual)}，或重新从源码复制这几行。`,
  }),
});

export const quoteAdds = problem<Misquote>('quote-adds', {
  en: ({ path, quoted, more }) => ({
    message: `The quote has ${code(quoted)} here, and \`${path}\` does not.${andMore(more)}`,
    impact: BEHAVES.en,
    fix: `Remove ${code(quoted)}, and check what the text concludes from it.`,
  }),
  zh: ({ path, quoted, more }) => ({
    message: `引文在此处多了 ${code(quoted)}，\`${path}\` 中没有。${andMoreZh(more)}`,
    impact: BEHAVES.zh,
    fix: `删去 ${code(quoted)}，并核对正文据此得出的结论。`,
  }),
});

/** `quoted` is what the source has and the quote drops. */
export const quoteDrops = problem<Misquote>('quote-drops', {
  en: ({ path, quoted, more }) => ({
    message: `The quote drops the ${code(quoted)} that \`${path}\` has here, which reverses the condition.${andMore(more)}`,
    impact: BEHAVES.en,
    fix: `Put ${code(quoted)} back.`,
  }),
  zh: ({ path, quoted, more }) => ({
    message: `引文漏掉了 \`${path}\` 在此处的 ${code(quoted)}，条件因此相反。${andMoreZh(more)}`,
    impact: BEHAVES.zh,
    fix: `补回 ${code(quoted)}。`,
  }),
});

export const quoteInvents = problem<{ declares: boolean } & Misquote>('quote-invents', {
  en: ({ path, quoted, declares, more }) => ({
    message: `The quote ${declares ? 'declares' : 'uses'} ${code(quoted)}, which neither \`${path}\` nor any other file ${declares ? 'declares' : 'has'}.${andMore(more)}`,
    impact: 'A reader who opens the file will not find this code.',
    fix: 'Quote what the file holds, or say that this is pseudo-code.',
  }),
  zh: ({ path, quoted, declares, more }) => ({
    message: `引文${declares ? '声明' : '使用'}了 ${code(quoted)}，但 \`${path}\` 和其他文件中都没有${declares ? '这个声明' : '这个名字'}。${andMoreZh(more)}`,
    impact: '读者打开该文件后找不到这段代码。',
    fix: '改为引用文件中的真实代码，或注明这是伪代码。',
  }),
});

export const quoteFromElsewhere = problem<{ cited: string; path: string }>('quote-from-elsewhere', {
  en: ({ cited, path }) => ({
    message: `This code is in \`${path}\`, not in \`${cited}\`.`,
    impact: 'A reader who opens the named file will not find this code.',
    fix: `Name \`${path}\` as its origin.`,
  }),
  zh: ({ cited, path }) => ({
    message: `这段代码在 \`${path}\` 中，不在 \`${cited}\` 中。`,
    impact: '读者打开标注的文件后找不到这段代码。',
    fix: `把出处改为 \`${path}\`。`,
  }),
});

export const quoteAgrees = note<{ path: string }>('quote-agrees', {
  en: ({ path }) => `The quote follows \`${path}\`, apart from comments, formatting and what it leaves out.`,
  zh: ({ path }) => `除注释、格式和省略的部分外，引文与 \`${path}\` 一致。`,
});

export const quoteLooseLines = note<{ count: number }>('quote-loose-lines', {
  en: ({ count }) =>
    `${count} ${count === 1 ? 'line is' : 'lines are'} reworded, and only the names there were checked.`,
  zh: ({ count }) => `有 ${count} 行经过改写，只核对了其中的名字。`,
});

export const quoteParaphrased = note<{ path: string }>('quote-paraphrased', {
  en: ({ path }) => `The fence retells \`${path}\` too freely to be compared token by token.`,
  zh: ({ path }) => `代码块对 \`${path}\` 改写较多，无法逐个词法单元比较。`,
});

export const quoteOrigin = note<{ path: string; tie: 'label' | 'text' | 'name' | 'type' | 'content' }>('quote-origin', {
  en: ({ path, tie }) => `Compared with \`${path}\`, ${TIES[tie].en}.`,
  zh: ({ path, tie }) => `与 \`${path}\` 比较（${TIES[tie].zh}）。`,
});
