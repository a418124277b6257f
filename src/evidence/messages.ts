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

const CHANGES = {
  added: { en: 'it was not found at the first', zh: '在前者中未找到' },
  removed: { en: 'it was not found at the second', zh: '在后者中未找到' },
  changed: { en: 'its text differs', zh: '其文本不同' },
  same: { en: 'its text is the same', zh: '其文本相同' },
};

export const atSnapshot = note<Compared>('at-snapshot', {
  en: ({ name, ref, change, from, to, commit }) =>
    `is \`${name}\` at \`${ref}\`; from \`${from}\` to \`${to}\`, ${CHANGES[change].en}` +
    (commit ? `; commit ${shortRef(commit)} changed it` : ''),
  zh: ({ name, ref, change, from, to, commit }) =>
    `是 \`${ref}\` 中的 \`${name}\`；对比 \`${from}\` 与 \`${to}\`，${CHANGES[change].zh}` +
    (commit ? `；提交 ${shortRef(commit)} 改动了它` : ''),
});

export const askedFor = note<{ need: string }>('asked-for', {
  en: ({ need }) => `was asked for: ${need}`,
  zh: ({ need }) => `应要求给出：${need}`,
});
