import { shortRef } from '../../../src/model/commit.js';
import { type Note, note, problem } from '../../../src/model/message.js';
import { code } from '../../../src/model/wording.js';

/** For each thing that an owner can lack: what it is called, and what a reader who uses it comes to. */
const KINDS = {
  module: { en: ['module', 'The import will fail.'], zh: ['模块', '导入会失败。'] },
  export: { en: ['export', 'The import will fail.'], zh: ['导出', '导入会失败。'] },
  member: {
    en: ['member', 'The example will not compile, or will fail when it runs.'],
    zh: ['成员', '示例无法通过编译，或在运行时出错。'],
  },
  keyword: {
    en: ['parameter', 'The call will fail, or will ignore the value.'],
    zh: ['参数', '调用会失败，或忽略该值。'],
  },
  key: {
    en: ['option', 'The option will be refused or silently ignored.'],
    zh: ['选项', '该选项会被拒绝，或被悄悄忽略。'],
  },
  setting: {
    en: ['setting', 'A config that sets it will be refused or silently ignored.'],
    zh: ['配置项', '写了该配置项的配置会被拒绝，或被悄悄忽略。'],
  },
  flag: { en: ['flag', 'The command will refuse it or ignore it.'], zh: ['命令行参数', '命令会拒绝或忽略该参数。'] },
  variable: {
    en: ['environment variable', 'Setting it will have no effect.'],
    zh: ['环境变量', '设置该变量不会有任何效果。'],
  },
} as const;

export interface Lack {
  what: keyof typeof KINDS;
  name: string;
  /** Unset when the whole source lacks it. */
  owner?: string;
  ref: string;
  /** What does have the name. */
  realOwner?: string;
  nearest?: string;
  /** What history says of it. */
  fate?: Note;
  /** The line of an included file that uses it. */
  usedAt?: string;
}

export const ownerLacks = problem<Lack>('owner-lacks', {
  en: ({ what, name, owner, ref, realOwner, nearest, fate, usedAt }) => ({
    message: [
      `${owner ? code(owner) : 'The code'} has no ${KINDS[what].en[0]} ${code(name)} at ${shortRef(ref)}${usedAt ? `, which ${code(usedAt)} uses` : ''}.`,
      realOwner ? `It belongs to ${code(realOwner)}.` : nearest && `The nearest real name is ${code(nearest)}.`,
      fate?.en,
    ]
      .filter(Boolean)
      .join(' '),
    impact: KINDS[what].en[1],
    fix: realOwner
      ? `Use ${code(name)} with ${code(realOwner)}, or remove it.`
      : nearest
        ? `Write ${code(nearest)} if that is what is meant; otherwise remove ${code(name)}.`
        : `Replace ${code(name)} with the name that the code uses, or say which version had it.`,
  }),
  zh: ({ what, name, owner, ref, realOwner, nearest, fate, usedAt }) => ({
    message: [
      `在 ${shortRef(ref)}，${owner ? `${code(owner)} ` : '代码中'}没有${KINDS[what].zh[0]} ${code(name)}${usedAt ? `，而 ${code(usedAt)} 用到了它` : ''}。`,
      realOwner ? `它属于 ${code(realOwner)}。` : nearest && `最接近的真实名称是 ${code(nearest)}。`,
      fate?.zh,
    ]
      .filter(Boolean)
      .join(''),
    impact: KINDS[what].zh[1],
    fix: realOwner
      ? `把 ${code(name)} 用在 ${code(realOwner)} 上，或删去它。`
      : nearest
        ? `若指的是 ${code(nearest)}，请改用该名称；否则删去 ${code(name)}。`
        : `把 ${code(name)} 改为代码中的实际名称，或说明哪个版本有它。`,
  }),
});

export const ownerHas = note<Required<Pick<Lack, 'what' | 'name' | 'owner'>>>('owner-has', {
  en: ({ what, name, owner }) => `${code(owner)} has the ${KINDS[what].en[0]} ${code(name)}.`,
  zh: ({ what, name, owner }) => `${code(owner)} 有${KINDS[what].zh[0]} ${code(name)}。`,
});

export const ownerIsOpen = note<{ name: string; owner: string }>('owner-is-open', {
  en: ({ name, owner }) =>
    `${code(owner)} does not declare ${code(name)}, but may take names that its code does not list.`,
  zh: ({ name, owner }) => `${code(owner)} 未声明 ${code(name)}，但它可能接受代码中未列出的名称。`,
});

export const ownerDeclared = note<{ owner: string }>('owner-declared', {
  en: ({ owner }) => `Where ${code(owner)} is declared.`,
  zh: ({ owner }) => `${code(owner)} 的声明位置。`,
});

export const boundByImports = note('bound-by-imports', {
  en: () => "The example's imports and types lead to this declaration.",
  zh: () => '顺着示例的导入和类型可以找到该声明。',
});

export const boundByKeys = note<{ schema: string }>('bound-by-keys', {
  en: ({ schema }) => `The keys around it are those of ${code(schema)}.`,
  zh: ({ schema }) => `它周围的键都属于 ${code(schema)}。`,
});

export const boundByHistory = note('bound-by-history', {
  en: () => 'The source once had this name.',
  zh: () => '源码中曾有这个名称。',
});

export const boundByLanguage = note('bound-by-language', {
  en: () => 'The page is about the SDK in this language, by its headings, its path or its examples.',
  zh: () => '从标题、路径或示例看，本页讲的是这种语言的 SDK。',
});
