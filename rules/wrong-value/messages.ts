import type { SettingClaim } from '../../src/model/claims/values.js';
import { note, problem } from '../../src/model/message.js';
import { listed } from '../common/values/messages.js';

const CUES = {
  default: { en: 'defaults to', zh: '的默认值是' },
  is: { en: 'is', zh: '的值是' },
};

const REASONS = {
  cited: { en: 'which the sentence cites', zh: '本句引用了该文件' },
  owner: { en: 'which declares that member', zh: '该文件声明了这个成员' },
  near: { en: 'to which the text around points', zh: '上下文指向该文件' },
  table: { en: 'in the schema that the names of its table fit', zh: '表中各项与其中的模式相符' },
  title: { en: 'under the name that heads its table or row', zh: '位于表格标题或行首所指的名称之下' },
  anywhere: { en: 'found by searching the source', zh: '在整个源码中查得' },
};

/** `actual` holds each value as source would spell it, with its unit where that is known. */
export const valueDiffers = problem<{ name: string; cue: SettingClaim['cue']; stated: string; actual: string[] }>(
  'value-differs',
  {
    en: ({ name, cue, stated, actual }) => ({
      message: `\`${name}\` ${CUES[cue].en} ${listed(actual, ' or ')}, not \`${stated}\`.`,
      impact: 'A reader who relies on the stated value will expect the wrong behaviour.',
      fix: `Write ${listed(actual, ' or ')}, or say where the other value applies.`,
    }),
    zh: ({ name, cue, stated, actual }) => ({
      message: `\`${name}\` ${CUES[cue].zh} ${listed(actual, ' 或 ')}，不是 \`${stated}\`。`,
      impact: '读者若按文中的值来理解或配置，会得到与预期不同的行为。',
      fix: `改为 ${listed(actual, ' 或 ')}，或说明文中的值在什么情况下适用。`,
    }),
  },
);

export const valueNotThere = problem<{ path: string; stated: string; name: string; value: string }>('value-not-there', {
  en: ({ path, stated, name, value }) => ({
    message: `The code meant in \`${path}\` has \`${name} = ${value}\`, and nothing worth \`${stated}\`.`,
    impact: 'The code that the sentence points to does not bear its number out.',
    fix: "Use the source's number, or cite the place that holds this one.",
  }),
  zh: ({ path, stated, name, value }) => ({
    message: `\`${path}\` 中所指的代码是 \`${name} = ${value}\`，没有等于 \`${stated}\` 的值。`,
    impact: '句子所指的代码不支持这个数字。',
    fix: '改用源码中的数字，或引用真正给出该数字的位置。',
  }),
});

export const valueAgrees = note<{ name: string; actual: string }>('value-agrees', {
  en: ({ name, actual }) => `The source gives \`${name}\` the value \`${actual}\`.`,
  zh: ({ name, actual }) => `源码中 \`${name}\` 的值是 \`${actual}\`。`,
});

export const valueAtCitation = note<{ stated: string; path: string }>('value-at-citation', {
  en: ({ stated, path }) => `The code meant in \`${path}\` holds a number worth \`${stated}\`.`,
  zh: ({ stated, path }) => `\`${path}\` 中所指的代码里有等于 \`${stated}\` 的数。`,
});

export const valueBound = note<{ name: string; path: string; via: keyof typeof REASONS }>('value-bound', {
  en: ({ name, path, via }) => `\`${name}\` gets its value in \`${path}\`, ${REASONS[via].en}.`,
  zh: ({ name, path, via }) => `\`${name}\` 的值来自 \`${path}\`（${REASONS[via].zh}）。`,
});

export const valueUnread = note<{ name: string }>('value-unread', {
  en: ({ name }) => `No one constant or default of \`${name}\` was found to compare this with.`,
  zh: ({ name }) => `没有找到 \`${name}\` 可供比较的常量值或默认值。`,
});

export const valueWasOnce = note('value-was-once', {
  en: () => 'It once had the stated value.',
  zh: () => '它曾经是文中所说的值。',
});

export const valueOfSeveral = note<{ name: string }>('value-of-several', {
  en: ({ name }) => `Which \`${name}\` is meant: the source gives that name other values too.`,
  zh: ({ name }) => `所指的是哪一个 \`${name}\`：源码中同名的设置还有其他取值。`,
});

export const unitUnknown = note('value-unit-unknown', {
  en: () => 'The source names no unit there, so the unit was not checked.',
  zh: () => '源码在该处没有注明单位，因此未核对单位。',
});

export const ownerUnknown = note<{ owner: string }>('value-owner-unknown', {
  en: ({ owner }) => `Whether that value belongs to \`${owner}\`: it was not found declared there.`,
  zh: ({ owner }) => `该值是否属于 \`${owner}\`：未在那里找到它的声明。`,
});

export const onlyDefault = note<{ name: string }>('value-only-default', {
  en: ({ name }) => `Whether \`${name}\` is set to another value: this one is only its default.`,
  zh: ({ name }) => `\`${name}\` 是否被设为其他值：这只是它的默认值。`,
});

export const qualifierUnread = note<{ words: string }>('value-qualifier-unread', {
  en: ({ words }) => `What \`${words}\` says of the value.`,
  zh: ({ words }) => `\`${words}\` 对该值的限定。`,
});
