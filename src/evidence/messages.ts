import { shortRef } from '../model/commit.js';
import { note } from '../model/message.js';

type Named = { name: string };

export const byName = {
  declares: note<Named>('declares', {
    en: ({ name }) => `declares \`${name}\``,
    zh: ({ name }) => `声明了 \`${name}\``,
  }),
  call: note<Named>('calls', { en: ({ name }) => `calls \`${name}\``, zh: ({ name }) => `调用了 \`${name}\`` }),
  identifier: note<Named>('uses', { en: ({ name }) => `mentions \`${name}\``, zh: ({ name }) => `提到了 \`${name}\`` }),
  inside: note<Named>('inside', {
    en: ({ name }) => `is part of \`${name}\``,
    zh: ({ name }) => `是 \`${name}\` 的一部分`,
  }),
};

export const calledBy = note<Named>('called-by', {
  en: ({ name }) => `is called by \`${name}\``,
  zh: ({ name }) => `被 \`${name}\` 调用`,
});

export const holdsQuotedLines = note('holds-quoted-lines', {
  en: () => 'holds lines that the text quotes',
  zh: () => '含有文中引用的代码行',
});

export const shownByRule = note<{ rule: string }>('shown-by-rule', {
  en: ({ rule }) => `is the evidence of the rule \`${rule}\``,
  zh: ({ rule }) => `是规则 \`${rule}\` 给出的证据`,
});

export const sharesWords = note<{ words: string[] }>('shares-words', {
  en: ({ words }) => `shares words with the text: ${words.join(', ')}`,
  zh: ({ words }) => `与文中用词相同：${words.join('、')}`,
});

export const nearOtherEvidence = note('near-other-evidence', {
  en: () => 'is on the subject of the text around',
  zh: () => '与上下文所讲的内容相关',
});

export const listsDependency = note<Named>('lists-dependency', {
  en: ({ name }) => `lists the dependency \`${name}\``,
  zh: ({ name }) => `列出了依赖 \`${name}\``,
});

export const wouldListDependency = note<Named>('would-list-dependency', {
  en: ({ name }) => `is where the dependency \`${name}\` would be listed`,
  zh: ({ name }) => `若依赖 \`${name}\`，应列在此处`,
});

interface Compared extends Named {
  ref: string;
  change: 'added' | 'removed' | 'changed' | 'same';
  from: string;
  to: string;
  commit?: string;
}

export const atSnapshot = note<Compared>('at-snapshot', {
  en: ({ name, ref, change, from, to, commit }) => {
    const compared = {
      added: `it was not found at \`${from}\``,
      removed: `it was not found at \`${to}\``,
      changed: `its text differs between \`${from}\` and \`${to}\``,
      same: `its text is the same at \`${from}\` and \`${to}\``,
    };
    return `is \`${name}\` at \`${ref}\`; ${compared[change]}${commit ? `; see commit ${shortRef(commit)}` : ''}`;
  },
  zh: ({ name, ref, change, from, to, commit }) => {
    const compared = {
      added: `在 \`${from}\` 中未找到`,
      removed: `在 \`${to}\` 中未找到`,
      changed: `其文本在 \`${from}\` 与 \`${to}\` 中不同`,
      same: `其文本在 \`${from}\` 与 \`${to}\` 中相同`,
    };
    return `是 \`${ref}\` 中的 \`${name}\`；${compared[change]}${commit ? `；见提交 ${shortRef(commit)}` : ''}`;
  },
});

export const askedFor = note<{ need: string }>('asked-for', {
  en: ({ need }) => `was asked for: ${need}`,
  zh: ({ need }) => `应要求给出：${need}`,
});
