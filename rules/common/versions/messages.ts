import type { ChangeClass } from '../../../src/model/difference.js';
import type { Language } from '../../../src/model/message.js';
import { note } from '../../../src/model/message.js';

/** Something, and the two snapshots in which it was compared. */
export interface Compared {
  name: string;
  before: string;
  after: string;
}

export const CHANGE_WORDS: Record<ChangeClass, Record<Language, string>> = {
  comments: { en: 'comments or formatting', zh: '注释或格式' },
  text: { en: 'descriptive text', zh: '描述性文字' },
  types: { en: 'types', zh: '类型' },
  behaviour: { en: 'behaviour', zh: '行为' },
};

export type Ends = { before: string; after: string };

export const betweenEn = ({ before, after }: Ends): string => `between \`${before}\` and \`${after}\``;

export const betweenZh = ({ before, after }: Ends): string => `在 \`${before}\` 与 \`${after}\` 之间`;

export const creditEn = (release: string | undefined, otherwise: string): string =>
  release ? `Credit \`${release}\` instead.` : otherwise;

export const creditZh = (release: string | undefined, otherwise: string): string =>
  release ? `把版本改为 \`${release}\`。` : otherwise;

export const comparedSnapshots = note<{ label: string; before: string; after: string; wide: boolean }>(
  'compared-snapshots',
  {
    en: ({ label, before, after, wide }) =>
      `${label} is read as the step from \`${before}\` to \`${after}\`.${wide ? ' A version with no tag spans many commits, so all that could belong to it are included.' : ''}`,
    zh: ({ label, before, after, wide }) =>
      `${label} 按 \`${before}\` 到 \`${after}\` 的变化核对。${wide ? '没有标签的版本跨越多个提交，凡可能属于它的都已计入。' : ''}`,
  },
);

export const codeChanged = note<{ change: ChangeClass } & Compared>('code-changed', {
  en: (note) => `\`${note.name}\` changed in its ${CHANGE_WORDS[note.change].en} ${betweenEn(note)}.`,
  zh: (note) => `${betweenZh(note)}，\`${note.name}\` 的${CHANGE_WORDS[note.change].zh}有变化。`,
});

export const helperChanged = note<{ helper: string } & Compared>('helper-changed', {
  en: (note) =>
    `The logic of \`${note.name}\` itself is the same ${betweenEn(note)}, but \`${note.helper}\`, which it reaches, changed.`,
  zh: (note) => `${betweenZh(note)}，\`${note.name}\` 自身的逻辑没有变，但它用到的 \`${note.helper}\` 变了。`,
});

export const changeNamesNoCode = note('change-names-no-code', {
  en: () => 'The sentence names no declaration, file or package that could be compared.',
  zh: () => '本句没有指明可供比较的声明、文件或包。',
});

export const changeUnreadable = note<{ name: string }>('change-unreadable', {
  en: ({ name }) => `\`${name}\` cannot be compared: it is missing from the clone, binary or too large.`,
  zh: ({ name }) => `无法比较 \`${name}\`：它不在克隆中，或是二进制文件，或过大。`,
});

export const restOfChange = note('rest-of-change', {
  en: () => 'What else the sentence says of the change.',
  zh: () => '句中对这项变化的其余描述。',
});

export const subjectNotCompared = note<{ name: string }>('subject-not-compared', {
  en: ({ name }) => `\`${name}\` was not compared: no one declaration or file of the later version was found for it.`,
  zh: ({ name }) => `未比较 \`${name}\`：在较新的版本中找不到与它对应的唯一声明或文件。`,
});

export const citesOwnRelease = note('cites-own-release', {
  en: () =>
    'The commit or pull request that the entry cites is in its release, so it may mean other code than it names.',
  zh: () => '条目引用的提交或 PR 就在该版本中，它说的可能不是所提名称本身。',
});

export const noOtherHome = note<{ name: string }>('no-other-home', {
  en: ({ name }) =>
    `The release did not do this to \`${name}\` itself, but the entry cannot be shown to belong to another.`,
  zh: ({ name }) => `该版本没有对 \`${name}\` 本身做此改动，但也无法证明该条目属于别的版本。`,
});
