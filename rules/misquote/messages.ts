import { note, problem } from '../../src/model/message.js';
import { code, codes } from '../../src/model/wording.js';

interface Misquote {
  path: string;
  quoted: string;
}

const BEHAVES = {
  en: 'A reader takes this for the real code, and learns behaviour that the source does not have.',
  zh: '读者会把这段当作真实代码，从而记住源码并不具有的行为。',
};

const REASONS = {
  label: { en: 'which the fence names', zh: '代码块标注了该文件' },
  text: { en: 'which the text beside it cites', zh: '代码块前后的文字引用了该文件' },
  name: { en: 'which declares or holds what it shows', zh: '该文件声明或含有代码块所展示的内容' },
};

export const quoteChanged = problem<{ actual: string } & Misquote>('quote-changed', {
  en: ({ path, quoted, actual }) => ({
    message: `The quote has ${code(quoted)} where \`${path}\` has ${code(actual)}.`,
    impact: BEHAVES.en,
    fix: `Write ${code(actual)}, or copy the lines again.`,
  }),
  zh: ({ path, quoted, actual }) => ({
    message: `引文写的是 ${code(quoted)}，而 \`${path}\` 中是 ${code(actual)}。`,
    impact: BEHAVES.zh,
    fix: `改为 ${code(actual)}，或重新从源码复制这几行。`,
  }),
});

export const quoteAdds = problem<Misquote>('quote-adds', {
  en: ({ path, quoted }) => ({
    message: `The quote has ${code(quoted)} here, and \`${path}\` does not.`,
    impact: BEHAVES.en,
    fix: `Remove ${code(quoted)}, and check what the text concludes from it.`,
  }),
  zh: ({ path, quoted }) => ({
    message: `引文在此处多了 ${code(quoted)}，\`${path}\` 中没有。`,
    impact: BEHAVES.zh,
    fix: `删去 ${code(quoted)}，并核对正文据此得出的结论。`,
  }),
});

/** `quoted` is what the source has and the quote drops. */
export const quoteDrops = problem<Misquote>('quote-drops', {
  en: ({ path, quoted }) => ({
    message: `The quote drops the ${code(quoted)} that \`${path}\` has here, which reverses the condition.`,
    impact: BEHAVES.en,
    fix: `Put ${code(quoted)} back.`,
  }),
  zh: ({ path, quoted }) => ({
    message: `引文漏掉了 \`${path}\` 在此处的 ${code(quoted)}，条件因此相反。`,
    impact: BEHAVES.zh,
    fix: `补回 ${code(quoted)}。`,
  }),
});

export const quoteDropsAwait = problem<Misquote>('quote-drops-await', {
  en: ({ path }) => ({
    message: `The quote drops the \`await\` that \`${path}\` has here, so it does not wait for the result.`,
    impact: BEHAVES.en,
    fix: 'Put `await` back.',
  }),
  zh: ({ path }) => ({
    message: `引文漏掉了 \`${path}\` 在此处的 \`await\`，因此不会等待结果。`,
    impact: BEHAVES.zh,
    fix: '补回 `await`。',
  }),
});

export const quoteInvents = problem<{ declares: boolean } & Misquote>('quote-invents', {
  en: ({ path, quoted, declares }) => ({
    message: `The quote ${declares ? 'declares' : 'uses'} ${code(quoted)}, which neither \`${path}\` nor any other file ${declares ? 'declares' : 'has'}.`,
    impact: 'A reader who opens the file will not find this code.',
    fix: 'Quote what the file holds, or say that this is pseudo-code.',
  }),
  zh: ({ path, quoted, declares }) => ({
    message: `引文${declares ? '声明' : '使用'}了 ${code(quoted)}，但 \`${path}\` 和其他文件中都没有${declares ? '这个声明' : '这个名字'}。`,
    impact: '读者打开该文件后找不到这段代码。',
    fix: '改为引用文件中的真实代码，或注明这是伪代码。',
  }),
});

const RECOPY = {
  en: 'Copy the lines again, or say that this is pseudo-code.',
  zh: '重新从源码复制这几行，或注明这是伪代码。',
};

/** A fault whose impact and fix are those of any misquote. */
const misquoted = <Facts>(id: string, en: (facts: Facts) => string, zh: (facts: Facts) => string) =>
  problem<Facts>(id, {
    en: (facts) => ({ message: en(facts), impact: BEHAVES.en, fix: RECOPY.en }),
    zh: (facts) => ({ message: zh(facts), impact: BEHAVES.zh, fix: RECOPY.zh }),
  });

export const quoteMember = misquoted<{ owner: string; name: string }>(
  'quote-member',
  ({ owner, name }) => `The quote gives \`${owner}\` a member \`${name}\`, which it does not have.`,
  ({ owner, name }) => `引文中的 \`${owner}\` 有成员 \`${name}\`，而源码中没有。`,
);

export const quoteParameter = misquoted<{ owner: string; name: string; actual: string[] }>(
  'quote-parameter',
  ({ owner, name, actual }) => `\`${owner}\` has no parameter \`${name}\`: it takes ${codes(actual, ', ') || 'none'}.`,
  ({ owner, name, actual }) => `\`${owner}\` 没有参数 \`${name}\`，其参数为：${codes(actual, '、') || '无'}。`,
);

export const quoteType = misquoted<{ name: string; quoted: string; actual: string }>(
  'quote-type',
  ({ name, quoted, actual }) => `The type of \`${name}\` is ${code(actual)}, not ${code(quoted)}.`,
  ({ name, quoted, actual }) => `\`${name}\` 的类型是 ${code(actual)}，不是 ${code(quoted)}。`,
);

export const quoteResult = misquoted<{ name: string; quoted: string; actual: string }>(
  'quote-result',
  ({ name, quoted, actual }) => `\`${name}\` returns ${code(actual)}, not ${code(quoted)}.`,
  ({ name, quoted, actual }) => `\`${name}\` 返回 ${code(actual)}，不是 ${code(quoted)}。`,
);

/** `actual` is empty when the source gives no value. */
export const quoteValue = misquoted<{ name: string; quoted: string; actual: string }>(
  'quote-value',
  ({ name, quoted, actual }) =>
    `The quote gives ${code(name)} the value ${code(quoted)}, and the source gives it ${actual ? code(actual) : 'none'}.`,
  ({ name, quoted, actual }) =>
    `引文中 ${code(name)} 的值是 ${code(quoted)}，而源码中${actual ? `是 ${code(actual)}` : '没有给出值'}。`,
);

export const quoteKey = misquoted<{ path: string; key: string }>(
  'quote-key',
  ({ path, key }) => `\`${path}\` has no key ${code(key)}.`,
  ({ path, key }) => `\`${path}\` 中没有键 ${code(key)}。`,
);

export const quoteCall = misquoted<{ owner: string; name: string }>(
  'quote-call',
  ({ owner, name }) => `The quote has \`${owner}\` call \`${name}\`, which it does not.`,
  ({ owner, name }) => `引文中的 \`${owner}\` 调用了 \`${name}\`，而源码中没有这个调用。`,
);

export const quoteBase = misquoted<{ name: string; quoted: string; actual: string[] }>(
  'quote-base',
  ({ name, quoted, actual }) => `\`${name}\` extends ${codes(actual, ', ')}, not ${code(quoted)}.`,
  ({ name, quoted, actual }) => `\`${name}\` 继承自 ${codes(actual, '、')}，不是 ${code(quoted)}。`,
);

export const quoteMoves = misquoted<{ path: string; keyword: string; into: boolean }>(
  'quote-moves',
  ({ path, keyword, into }) =>
    `The quote puts this line ${into ? 'inside' : 'outside'} the \`${keyword}\` block, and \`${path}\` ${into ? 'does not' : 'has it inside'}.`,
  ({ path, keyword, into }) =>
    `引文把这一行放在 \`${keyword}\` 块${into ? '之内' : '之外'}，而在 \`${path}\` 中它${into ? '不在' : '位于'}该块内。`,
);

export const quoteJoinsTries = misquoted<{ path: string }>(
  'quote-joins-tries',
  ({ path }) => `The quote puts this line under a handler that \`${path}\` has for another \`try\` block.`,
  ({ path }) => `引文把这一行放在某个异常处理分支的保护之下，而在 \`${path}\` 中该分支属于另一个 \`try\` 块。`,
);

export const quoteSplices = misquoted<{ path: string; owner: string; actual: string }>(
  'quote-splices',
  ({ path, owner, actual }) => `The quote puts this line in \`${owner}\`, but \`${path}\` has it in \`${actual}\`.`,
  ({ path, owner, actual }) => `引文把这一行放在 \`${owner}\` 中，而在 \`${path}\` 中它属于 \`${actual}\`。`,
);

export const quoteRetold = misquoted<{ path: string; differing: number; total: number }>(
  'quote-retold',
  ({ path, differing, total }) =>
    `The fence is given as code of \`${path}\`, but ${differing} of its ${total} names and values are not the source's.`,
  ({ path, differing, total }) =>
    `代码块标注为 \`${path}\` 的代码，但其 ${total} 个名字和值中有 ${differing} 个与源码不符。`,
);

export const quoteAgrees = note<{ path: string }>('quote-agrees', {
  en: ({ path }) => `The quote follows \`${path}\`, apart from comments, formatting and what it leaves out.`,
  zh: ({ path }) => `除注释、格式和省略的部分外，引文与 \`${path}\` 一致。`,
});

export const quoteLooseLines = note<{ count: number }>('quote-loose-lines', {
  en: ({ count }) =>
    `${count} ${count === 1 ? 'line is' : 'lines are'} reworded, and only the names there were checked.`,
  zh: ({ count }) => `有 ${count} 行经过改写，只核对了其中的名字。`,
});

export const quoteGaps = note<{ count: number }>('quote-gaps', {
  en: ({ count }) => `Whether it matters that ${count} ${count === 1 ? 'line is' : 'lines are'} left out with no mark.`,
  zh: ({ count }) => `有 ${count} 行被省略且未作标记，未判断其是否重要。`,
});

export const quoteCutLines = note('quote-cut-lines', {
  en: () => 'Whether it matters that an argument, a type or a part of a condition is left out with no mark.',
  zh: () => '有参数、类型或部分条件被省略且未加标记，是否有影响。',
});

export const quoteRearranged = note('quote-rearranged', {
  en: () => 'Whether it matters that some lines stand in another order, or at another depth, than in the source.',
  zh: () => '有些行的顺序或缩进层级与源码不同，未判断其是否重要。',
});

export const quoteParaphrased = note<{ path: string }>('quote-paraphrased', {
  en: ({ path }) => `The fence differs from \`${path}\`, but may be a fair retelling of it.`,
  zh: ({ path }) => `代码块与 \`${path}\` 有出入，但可能只是合理的转述。`,
});

export const quoteOfAnother = note<{ name: string; actual: string }>('quote-of-another', {
  en: ({ name, actual }) => `Whether it is rightly introduced with \`${name}\`: it is the code of \`${actual}\`.`,
  zh: ({ name, actual }) => `引出它的文字提到 \`${name}\`，而它是 \`${actual}\` 的代码，未判断这样引出是否恰当。`,
});

export const quoteLacksParameter = misquoted<{ owner: string; actual: string[] }>(
  'quote-lacks-parameter',
  ({ owner, actual }) => `The quoted signature lacks a required parameter: \`${owner}\` takes ${codes(actual, ', ')}.`,
  ({ owner, actual }) => `引文的签名缺少必填参数：\`${owner}\` 的参数为 ${codes(actual, '、')}。`,
);

export const quoteKeyword = misquoted<{ owner: string; name: string }>(
  'quote-keyword',
  ({ owner, name }) => `The quote gives \`${owner}\` a keyword \`${name}\`, which it does not take.`,
  ({ owner, name }) => `引文给 \`${owner}\` 传了关键字参数 \`${name}\`，而它并不接受该参数。`,
);

export const quoteOrigin = note<{ path: string; via: keyof typeof REASONS }>('quote-origin', {
  en: ({ path, via }) => `Compared with \`${path}\`, ${REASONS[via].en}.`,
  zh: ({ path, via }) => `与 \`${path}\` 比较（${REASONS[via].zh}）。`,
});
