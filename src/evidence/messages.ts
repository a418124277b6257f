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
