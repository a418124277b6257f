import { shortRef } from '../../../src/model/commit.js';
import type { Note } from '../../../src/model/message.js';
import { note, problem } from '../../../src/model/message.js';

export interface Missing {
  what: 'name' | 'member' | 'event' | 'tool' | 'string' | 'prefix' | 'option' | 'variable';
  name: string;
  /** The snapshot that lacks it. */
  ref: string;
  owner?: string;
  /** What does have a member of this name. */
  realOwner?: string;
  nearest?: string;
  /** What history shows that it was renamed to. */
  successor?: string;
  /** What history says of it. */
  fate?: Note;
}

/** For each kind of name: what it is called, and what a reader who trusts it comes to. */
const KINDS: Record<Missing['what'], { en: [string, string]; zh: [string, string] }> = {
  name: {
    en: ['name', 'A reader who searches for it or uses it will find nothing.'],
    zh: ['名称', '读者按此名称搜索或使用，将一无所获。'],
  },
  member: {
    en: ['member', 'Code written from this will not compile, or will fail when it runs.'],
    zh: ['成员', '照此写出的代码无法通过编译，或在运行时出错。'],
  },
  event: { en: ['event', 'A listener for it will never be called.'], zh: ['事件', '监听该事件的代码永远不会被触发。'] },
  tool: {
    en: ['tool', 'A call or a rule that names this tool will match nothing.'],
    zh: ['工具', '按此工具名写的调用或规则不会匹配任何工具。'],
  },
  string: {
    en: ['string', 'Code that sends it or waits for it will match nothing.'],
    zh: ['字符串', '发送或等待该字符串的代码不会得到匹配。'],
  },
  prefix: {
    en: ['name that begins with', 'A filter on this prefix will match nothing.'],
    zh: ['名称前缀', '按此前缀过滤不会得到任何结果。'],
  },
  option: {
    en: ['setting', 'A config that sets it will be refused or silently ignored.'],
    zh: ['配置项', '写了该配置项的配置会被拒绝，或被悄悄忽略。'],
  },
  variable: {
    en: ['environment variable', 'Setting it will have no effect.'],
    zh: ['环境变量', '设置该变量不会有任何效果。'],
  },
};

export const nameMissing = problem<Missing>('name-missing', {
  en: ({ what, name, ref, owner, realOwner, nearest, successor, fate }) => ({
    message: [
      `${owner ? `\`${owner}\`` : 'The code'} has no ${KINDS[what].en[0]} \`${name}\` at ${shortRef(ref)}.`,
      realOwner && `\`${realOwner}\` has one.`,
      nearest && `The nearest real name is \`${nearest}\`.`,
      fate?.en,
      successor && `\`${successor}\` took its place.`,
    ]
      .filter(Boolean)
      .join(' '),
    impact: KINDS[what].en[1],
    fix: successor
      ? `Write \`${successor}\`.`
      : nearest
        ? `Write \`${nearest}\` if that is what is meant; otherwise remove \`${name}\`.`
        : realOwner
          ? `Give \`${name}\` to its real owner, or name a member that \`${owner}\` has.`
          : `Replace \`${name}\` with the name that the code uses, or say whose it is or which version had it.`,
  }),
  zh: ({ what, name, ref, owner, realOwner, nearest, successor, fate }) => ({
    message: [
      `在 ${shortRef(ref)}，${owner ? `\`${owner}\` ` : '代码中'}没有${KINDS[what].zh[0]} \`${name}\`。`,
      realOwner && `它属于 \`${realOwner}\`。`,
      nearest && `最接近的真实名称是 \`${nearest}\`。`,
      fate?.zh,
      successor && `取代它的是 \`${successor}\`。`,
    ]
      .filter(Boolean)
      .join(''),
    impact: KINDS[what].zh[1],
    fix: successor
      ? `改为 \`${successor}\`。`
      : nearest
        ? `若指的是 \`${nearest}\`，请改用该名称；否则删去 \`${name}\`。`
        : realOwner
          ? `把 \`${name}\` 归到它真正的所有者名下，或改用 \`${owner}\` 确有的成员。`
          : `把 \`${name}\` 改为代码中的实际名称，或说明它属于哪个产品、哪个版本。`,
  }),
});

export const nameNearest = note<{ name: string }>('name-nearest', {
  en: ({ name }) => `The nearest real name, \`${name}\`.`,
  zh: ({ name }) => `最接近的真实名称 \`${name}\`。`,
});

export const nameIsPlace = note<{ name: string; path: string }>('name-is-place', {
  en: ({ name, path }) => `\`${name}\` names the module, folder or package at \`${path}\`.`,
  zh: ({ name, path }) => `\`${name}\` 是位于 \`${path}\` 的模块、目录或包。`,
});

export const nameInCitedFile = note<{ name: string; path: string }>('name-in-cited-document', {
  en: ({ name, path }) => `\`${name}\` stands in \`${path}\`, which the chapter cites, but not in the code.`,
  zh: ({ name, path }) => `\`${name}\` 见于本章引用的 \`${path}\`，但不在代码中。`,
});

export const nameIsLabel = note<{ name: string }>('name-is-label', {
  en: ({ name }) => `\`${name}\` may be the author's label: the cited lines have each of its words.`,
  zh: ({ name }) => `\`${name}\` 可能是作者起的称呼：所引各行中有它的每个单词。`,
});

export const nameIsShorthand = note<{ name: string; whole: string }>('name-is-shorthand', {
  en: ({ name, whole }) => `\`${name}\` may be short for a longer name, such as \`${whole}\`.`,
  zh: ({ name, whole }) => `\`${name}\` 可能是较长名称（如 \`${whole}\`）的简写。`,
});

export const nameIsComposed = note<{ name: string; part: string }>('name-is-composed', {
  en: ({ name, part }) => `The code may compose \`${name}\` at run time from \`${part}\`.`,
  zh: ({ name, part }) => `\`${name}\` 可能由 \`${part}\` 在运行时拼成。`,
});

export const nameWithoutGrounds = note<{ name: string }>('name-without-grounds', {
  en: ({ name }) => `The code has no \`${name}\`, but nothing shows that the text means a name of this source.`,
  zh: ({ name }) => `代码中没有 \`${name}\`，但看不出文中指的是本源码的名称。`,
});

export const nameRestyled = note<{ name: string; real: string }>('name-restyled', {
  en: ({ name, real }) => `The code spells \`${name}\` as \`${real}\`, and may derive one from the other.`,
  zh: ({ name, real }) => `代码中写作 \`${real}\`，\`${name}\` 可能由它转换而来。`,
});

export const memberExists = note<{ name: string; owner: string }>('member-exists', {
  en: ({ name, owner }) => `\`${owner}\` has the member \`${name}\`.`,
  zh: ({ name, owner }) => `\`${owner}\` 有成员 \`${name}\`。`,
});

export const memberUsedWithin = note<{ name: string; owner: string }>('member-used-within', {
  en: ({ name, owner }) => `\`${name}\` stands within the declaration of \`${owner}\`.`,
  zh: ({ name, owner }) => `\`${name}\` 出现在 \`${owner}\` 的声明之内。`,
});

export const memberMayBeInherited = note<{ name: string; owner: string }>('member-may-be-inherited', {
  en: ({ name, owner }) => `\`${owner}\` declares no \`${name}\`, but may have members that the source does not show.`,
  zh: ({ name, owner }) => `\`${owner}\` 未声明 \`${name}\`，但它可能还有源码中看不到的成员。`,
});

export const groundsSpelling = note<{ name: string }>('grounds-spelling', {
  en: ({ name }) => `It is spelt much like the source's \`${name}\`.`,
  zh: ({ name }) => `它与源码中的 \`${name}\` 拼写相近。`,
});

export const groundsHistory = note('grounds-history', {
  en: () => 'The source declares this name in another snapshot.',
  zh: () => '本源码在另一个快照中声明了该名称。',
});

export const nameBoundTwice = note<{ notes: Note[] }>('name-bound-twice', {
  en: ({ notes }) => notes.map((each) => each.en).join(' '),
  zh: ({ notes }) => notes.map((each) => each.zh).join(''),
});

export const memberMayBeNested = note<{ name: string; owner: string }>('member-may-be-nested', {
  en: ({ name, owner }) => `Whether \`${name}\` is rightly given to \`${owner}\`, which has no member of that name.`,
  zh: ({ name, owner }) => `把 \`${name}\` 归于 \`${owner}\` 是否恰当：它没有这个名字的成员。`,
});

export const memberIsOption = note<{ name: string; owner: string }>('member-is-option', {
  en: ({ name, owner }) => `The constructor of \`${owner}\` takes \`${name}\`.`,
  zh: ({ name, owner }) => `\`${owner}\` 的构造函数接受 \`${name}\`。`,
});

export const memberOfAnother = note<{ name: string; owner: string; other: string; path: string }>('member-of-another', {
  en: ({ name, owner, other, path }) => `This \`${owner}\` has no \`${name}\`, though \`${other}\` in \`${path}\` has.`,
  zh: ({ name, owner, other, path }) => `这个 \`${owner}\` 没有 \`${name}\`，有它的是 \`${path}\` 中的 \`${other}\`。`,
});

export const nameOnlyBeside = note<{ name: string; path: string }>('name-only-beside', {
  en: ({ name, path }) => `\`${name}\` stands only in tests, examples or the names of files, such as in \`${path}\`.`,
  zh: ({ name, path }) => `\`${name}\` 只见于测试、示例或文件名，如 \`${path}\`。`,
});

export const nameOnlyInData = note<{ name: string; path: string }>('name-only-in-data', {
  en: ({ name, path }) => `\`${name}\` is written as a call, but stands only in data such as \`${path}\`.`,
  zh: ({ name, path }) => `\`${name}\` 写成了调用，却只见于 \`${path}\` 等数据文件。`,
});
