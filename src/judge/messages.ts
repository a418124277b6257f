import { note, problem } from '../model/message.js';

export const contextChanged = note('judged-context-changed', {
  en: () => 'The text around it changed.',
  zh: () => '它的上下文已改动。',
});

export const codeChanged = note<{ path: string; name: string }>('judged-code-changed', {
  en: ({ path, name }) => (name ? `\`${name}\` in \`${path}\` changed.` : `\`${path}\` changed.`),
  zh: ({ path, name }) => (name ? `\`${path}\` 中的 \`${name}\` 已改动。` : `\`${path}\` 已改动。`),
});

export const codeGone = note<{ path: string; name: string }>('judged-code-gone', {
  en: ({ path, name }) => (name ? `\`${name}\` is no longer in \`${path}\`.` : `\`${path}\` is gone.`),
  zh: ({ path, name }) => (name ? `\`${path}\` 中已没有 \`${name}\`。` : `\`${path}\` 已不存在。`),
});

export const baseChanged = note<{ path: string }>('judged-base-changed', {
  en: ({ path }) => `The base is now another release, in which \`${path}\` differs.`,
  zh: ({ path }) => `基准已换成另一个版本，其中的 \`${path}\` 有所不同。`,
});

export const sourceChanged = note('judged-source-changed', {
  en: () => 'The source changed, and the judgement names none of its code as evidence.',
  zh: () => '源码已改动，而该判定没有指出任何代码作为证据。',
});

export const usesChanged = note<{ name: string }>('judged-uses-changed', {
  en: ({ name }) => `The places that use \`${name}\` changed.`,
  zh: ({ name }) => `使用 \`${name}\` 的位置已改变。`,
});

export const quoteNotFound = note<{ path: string }>('judged-quote-not-found', {
  en: ({ path }) => `The code that the judgement quotes is not in \`${path}\`.`,
  zh: ({ path }) => `判定所引用的代码不在 \`${path}\` 中。`,
});

export const sourceGone = note<{ source: string }>('judged-source-gone', {
  en: ({ source }) => `The config names no source \`${source}\`.`,
  zh: ({ source }) => `配置中没有名为 \`${source}\` 的源码。`,
});

export const quotesNothing = note('judged-quotes-nothing', {
  en: () => 'The judgement quotes no code.',
  zh: () => '判定没有引用任何代码。',
});

export const nowNamesCode = note('judged-names-code', {
  en: () => "It was judged to make no claim, but it names the source's code.",
  zh: () => '它曾被判定为不含论断，但它提到了源码中的内容。',
});

export const judgedFalse = problem<{ why: string; fix?: string }>('judged-false', {
  en: ({ why, fix }) => ({
    message: why,
    impact: 'A reader who believes this is wrong about the code.',
    fix: fix ?? 'Say what the quoted code does.',
  }),
  zh: ({ why, fix }) => ({
    message: why,
    impact: '读者若相信此说法，会误解代码。',
    fix: fix ?? '按所引代码的实际行为改写。',
  }),
});

export const judgedTrue = note('judged-true', {
  en: () => 'The quoted code bears it out.',
  zh: () => '所引代码支持此说法。',
});

export const awaitsSecondReading = note('awaits-second-reading', {
  en: () => 'It has had no second reading, so it is only a warning.',
  zh: () => '尚未经过复核，因此只是警告。',
});

export const defended = note<{ by: string; why: string }>('defended', {
  en: ({ by, why }) => `A second reading, by ${by}, did not confirm it. ${why}`.trim(),
  zh: ({ by, why }) => `${by} 的复核未能确认此问题。${why}`,
});

export const overruled = note<{ by: string; why: string }>('overruled', {
  en: ({ by, why }) => `Overruled by ${by}: ${why}`,
  zh: ({ by, why }) => `已由 ${by} 否决：${why}`,
});

export const statementGone = note('judged-statement-gone', {
  en: () => 'The statement was edited or removed.',
  zh: () => '该语句已被修改或删除。',
});
