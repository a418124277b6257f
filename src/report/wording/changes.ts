import type { ChangeClass } from '../../model/difference.js';
import type { Language } from '../../model/message.js';
import type { ChangeNote } from '../../model/messages/versions.js';
import type { NoteWording } from './catalogue.js';

export const CHANGE_WORDS: Record<ChangeClass, Record<Language, string>> = {
  comments: { en: 'comments or formatting', zh: '注释或格式' },
  text: { en: 'descriptive text', zh: '描述性文字' },
  types: { en: 'types', zh: '类型' },
  behaviour: { en: 'behaviour', zh: '行为' },
};

type Ends = { before: string; after: string };
export const betweenEn = ({ before, after }: Ends): string => `between \`${before}\` and \`${after}\``;
export const betweenZh = ({ before, after }: Ends): string => `在 \`${before}\` 与 \`${after}\` 之间`;

export const changeNotes: NoteWording<ChangeNote> = {
  'compared-snapshots': {
    en: ({ label, before, after, wide }) =>
      `${label} is read as the step from \`${before}\` to \`${after}\`.${wide ? ' A version with no tag spans many commits, so all that could belong to it are included.' : ''}`,
    zh: ({ label, before, after, wide }) =>
      `${label} 按 \`${before}\` 到 \`${after}\` 的变化核对。${wide ? '没有标签的版本跨越多个提交，凡可能属于它的都已计入。' : ''}`,
  },
  'no-earlier-release': {
    en: ({ ref }) => `The source has no release before \`${ref}\` to compare it with.`,
    zh: ({ ref }) => `源码在 \`${ref}\` 之前没有可供比较的版本。`,
  },
  'first-in-release': {
    en: ({ name, release }) => `The first release with \`${name}\` is \`${release}\`.`,
    zh: ({ name, release }) => `\`${name}\` 首次出现于 \`${release}\`。`,
  },
  'in-oldest-release': {
    en: ({ name, release }) => `Even the oldest release, \`${release}\`, has \`${name}\`.`,
    zh: ({ name, release }) => `最早的版本 \`${release}\` 中就有 \`${name}\`。`,
  },
  'gone-in-release': {
    en: ({ name, release }) => `The first release without \`${name}\` is \`${release}\`.`,
    zh: ({ name, release }) => `\`${name}\` 到 \`${release}\` 才被移除。`,
  },
  'present-at': {
    en: ({ name, ref }) => `\`${name}\` came later: \`${ref}\` has it.`,
    zh: ({ name, ref }) => `\`${name}\` 是后来加入的，见于 \`${ref}\`。`,
  },
  'came-then': {
    en: (note) => `\`${note.name}\` was added ${betweenEn(note)}.`,
    zh: (note) => `\`${note.name}\` 确是${betweenZh(note)}加入的。`,
  },
  'went-then': {
    en: (note) => `\`${note.name}\` was removed ${betweenEn(note)}.`,
    zh: (note) => `\`${note.name}\` 确是${betweenZh(note)}移除的。`,
  },
  'absent-then': {
    en: ({ name, ref }) => `The code at \`${ref}\` does not have \`${name}\`.`,
    zh: ({ name, ref }) => `\`${ref}\` 的代码中确实没有 \`${name}\`。`,
  },
  'code-changed': {
    en: (note) => `\`${note.name}\` changed in its ${CHANGE_WORDS[note.change].en} ${betweenEn(note)}.`,
    zh: (note) => `${betweenZh(note)}，\`${note.name}\` 的${CHANGE_WORDS[note.change].zh}有变化。`,
  },
  'code-same': {
    en: ({ name, before, after, change }) =>
      `\`${name}\` is the same at \`${before}\` and \`${after}\`${change ? `, but for ${CHANGE_WORDS[change].en}` : ''}.`,
    zh: ({ name, before, after, change }) =>
      `\`${name}\` 在 \`${before}\` 与 \`${after}\` 中${change ? `除${CHANGE_WORDS[change].zh}外` : '完全'}相同。`,
  },
  'helper-changed': {
    en: (note) =>
      `The logic of \`${note.name}\` itself is the same ${betweenEn(note)}, but \`${note.helper}\`, which it reaches, changed.`,
    zh: (note) => `${betweenZh(note)}，\`${note.name}\` 自身的逻辑没有变，但它用到的 \`${note.helper}\` 变了。`,
  },
  'package-changed': {
    en: (note) =>
      `Code in \`${note.name}\` changed ${betweenEn(note)}, but the sentence names no file or declaration to compare.`,
    zh: (note) => `${betweenZh(note)}，\`${note.name}\` 中有代码变化，但本句没有指明可供比较的文件或声明。`,
  },
  'change-may-lie-elsewhere': {
    en: (note) =>
      `The logic of \`${note.name}\` is the same ${betweenEn(note)}, but the change may lie in code that uses it.`,
    zh: (note) => `${betweenZh(note)}，\`${note.name}\` 的逻辑没有变，但改动可能在使用它的代码中。`,
  },
  'value-changed': {
    en: ({ name, was, now, before, after }) =>
      `\`${name}\` is \`${was}\` at \`${before}\` and \`${now}\` at \`${after}\`.`,
    zh: ({ name, was, now, before, after }) =>
      `\`${name}\` 在 \`${before}\` 中为 \`${was}\`，在 \`${after}\` 中为 \`${now}\`。`,
  },
  'change-not-shown': {
    en: () => 'What the sentence names does not show this change, which may lie in code that it does not name.',
    zh: () => '本句提到的名称看不出这项变更，改动可能在未提及的代码中。',
  },
  'fix-not-judged': {
    en: () => 'Only that this code changed then was checked, not that the change fixes what the sentence says.',
    zh: () => '只核实了这段代码当时有改动，未核实该改动是否修复了所述问题。',
  },
  'change-names-no-code': {
    en: () => 'The sentence names no declaration, file or package that could be compared.',
    zh: () => '本句没有指明可供比较的声明、文件或包。',
  },
  'change-subject-unknown': {
    en: ({ name, ref }) =>
      `The code at \`${ref}\` does not have \`${name}\` as written. It may be built at run time, or not be this source's.`,
    zh: ({ name, ref }) => `\`${ref}\` 的代码中没有字面上的 \`${name}\`：它可能在运行时拼成，或不属于本源码。`,
  },
  'change-unreadable': {
    en: ({ name }) => `\`${name}\` cannot be compared: it is missing from the clone, binary or too large.`,
    zh: ({ name }) => `无法比较 \`${name}\`：它不在克隆中，或是二进制文件，或过大。`,
  },
  'change-value-unknown': {
    en: ({ name, ref }) => `No value of \`${name}\` that could be compared was found at \`${ref}\`.`,
    zh: ({ name, ref }) => `在 \`${ref}\` 中没有找到 \`${name}\` 可供比较的值。`,
  },
  'only-uses-changed': {
    en: ({ name, ref }) =>
      `\`${ref}\` has \`${name}\` too, but the sentence may mean one use of it, which a name cannot tell.`,
    zh: ({ name, ref }) => `\`${ref}\` 中也有 \`${name}\`，但本句可能指它的某一处用法，仅凭名称无法判断。`,
  },
  'no-deprecation-mark': {
    en: ({ name }) => `The code does not mark \`${name}\` as deprecated. Its docs alone may.`,
    zh: ({ name }) => `代码没有把 \`${name}\` 标为弃用，可能只在文档中声明。`,
  },
  'deprecated-then': {
    en: ({ name, after }) => `\`${name}\` is first marked as deprecated at \`${after}\`.`,
    zh: ({ name, after }) => `\`${name}\` 自 \`${after}\` 起标为弃用。`,
  },
  'commit-placed': {
    en: ({ commits, label, inside }) =>
      `\`${label}\` ${inside ? 'contains' : 'does not contain'} \`${commits.join('`, `')}\`.`,
    zh: ({ commits, label, inside }) => `\`${label}\` ${inside ? '包含' : '不包含'}提交 \`${commits.join('`、`')}\`。`,
  },
  'package-at-version': {
    en: ({ range, path, exact }) => `\`${path}\` gives \`${range}\`${exact ? '' : ', which allows this version'}.`,
    zh: ({ range, path, exact }) => `\`${path}\` 写的是 \`${range}\`${exact ? '' : '，该版本在此范围内'}。`,
  },
};
