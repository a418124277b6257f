import type { NameNote } from '../../model/messages/names.js';
import type { NoteWording } from './catalogue.js';

const PLACES = {
  pin: ['pin', '作者的绑定'],
  sentence: ['sentence', '本句'],
  paragraph: ['paragraph', '本段'],
  'lead-in': ['lead-in', '引导句'],
  section: ['section', '本节'],
  chapter: ['chapter', '本章'],
  folder: ['folder of the docs', '文档所在目录'],
  table: ['table', '表格的行或列'],
  diagram: ['subgraph', '所在子图'],
  heading: ['heading', '所在标题'],
} as const;

const codes = (names: readonly string[], separator: string): string =>
  names.map((name) => `\`${name}\``).join(separator);

export { nameProblems } from './name-problems.js';

export const nameNotes: NoteWording<NameNote> = {
  'about-other-product': {
    en: ({ product, where }) => `The ${PLACES[where][0]} is about ${product}, not this source.`,
    zh: ({ product, where }) => `${PLACES[where][1]}说的是 ${product}，不是本源码。`,
  },
  'about-outside-name': {
    en: ({ pattern }) => `The config lists \`${pattern}\` as outside this source.`,
    zh: ({ pattern }) => `配置已声明 \`${pattern}\` 不属于本源码。`,
  },
  'about-exercise': {
    en: ({ cue }) => `This reads as an exercise, a proposal or an imagined example ("${cue}").`,
    zh: ({ cue }) => `这里是练习、建议或假想的例子（“${cue}”）。`,
  },
  'about-placeholder': {
    en: ({ name }) => `\`${name}\` reads as a placeholder.`,
    zh: ({ name }) => `\`${name}\` 是占位名称。`,
  },
  'about-course-code': {
    en: ({ name, path }) => `\`${name}\` belongs to the docs' own code, in \`${path}\`.`,
    zh: ({ name, path }) => `\`${name}\` 属于文档自带的代码（\`${path}\`）。`,
  },
  'about-chapter-code': {
    en: ({ name }) => `\`${name}\` comes from this chapter's own example code.`,
    zh: ({ name }) => `\`${name}\` 出自本章自己的示例代码。`,
  },
  'about-dependency': {
    en: ({ library }) => `\`${library}\` belongs to the platform or a dependency, whose code is not in this source.`,
    zh: ({ library }) => `\`${library}\` 属于平台、标准库或外部依赖，其代码不在本源码中。`,
  },
  'about-negation': {
    en: ({ cue }) => `The sentence denies it ("${cue}").`,
    zh: ({ cue }) => `本句是否定说法（“${cue}”）。`,
  },
  'name-declared-in': {
    en: ({ name, paths, level }) =>
      `\`${name}\` is declared in ${codes(paths.slice(0, 3), ', ')}${paths.length > 3 ? ' and elsewhere' : ''}${level ? `, to which the ${PLACES[level][0]} points` : ''}.`,
    zh: ({ name, paths, level }) =>
      `\`${name}\` 声明于 ${codes(paths.slice(0, 3), '、')}${paths.length > 3 ? ' 等处' : ''}${level ? `，${PLACES[level][1]}指向该处` : ''}。`,
  },
  'name-only-used': {
    en: ({ name }) => `\`${name}\` stands in the code, but no declaration of it was found.`,
    zh: ({ name }) => `代码中出现了 \`${name}\`，但未找到它的声明。`,
  },
  'name-narrowed': {
    en: ({ path, level }) => `The ${PLACES[level][0]} points to \`${path}\`.`,
    zh: ({ path, level }) => `${PLACES[level][1]}指向 \`${path}\`。`,
  },
  'name-exists': {
    en: ({ name }) => `\`${name}\` exists in the code.`,
    zh: ({ name }) => `代码中存在 \`${name}\`。`,
  },
  'name-nearest': {
    en: ({ name }) => `The nearest real name, \`${name}\`.`,
    zh: ({ name }) => `最接近的真实名称 \`${name}\`。`,
  },
  'name-is-place': {
    en: ({ name, path }) => `\`${name}\` names the module, folder or package at \`${path}\`.`,
    zh: ({ name, path }) => `\`${name}\` 是位于 \`${path}\` 的模块、目录或包。`,
  },
  'name-in-cited-document': {
    en: ({ name, path }) => `\`${name}\` stands in \`${path}\`, which the chapter cites, but not in the code.`,
    zh: ({ name, path }) => `\`${name}\` 见于本章引用的 \`${path}\`，但不在代码中。`,
  },
  'name-is-shorthand': {
    en: ({ name, whole }) => `\`${name}\` reads as the end of a longer name, such as \`${whole}\`.`,
    zh: ({ name, whole }) => `\`${name}\` 应是较长名称（如 \`${whole}\`）的后缀简写。`,
  },
  'name-is-composed': {
    en: ({ name, prefix }) => `The code may compose \`${name}\` at run time from the prefix \`${prefix}\`.`,
    zh: ({ name, prefix }) => `\`${name}\` 可能由前缀 \`${prefix}\` 在运行时拼成。`,
  },
  'name-is-example': {
    en: ({ name }) => `The code has no \`${name}\`, but it is given only as an example.`,
    zh: ({ name }) => `代码中没有 \`${name}\`，但它只是举例。`,
  },
  'name-among-strangers': {
    en: ({ name }) =>
      `The code has no \`${name}\`, nor most other names of its paragraph, which seems to be about something else.`,
    zh: ({ name }) => `代码中没有 \`${name}\`，同段的其他名称也大多没有，这一段说的可能是别的东西。`,
  },
  'name-attributed-elsewhere': {
    en: ({ name, why }, say) => `The chapter names \`${name}\` elsewhere too, and not as this source's. ${say(why)}`,
    zh: ({ name, why }, say) => `本章别处也提到 \`${name}\`，且并非作为本源码的名称：${say(why)}`,
  },
  'name-of-unknown-root': {
    en: ({ name, root }) => `The code has neither \`${name}\` nor \`${root}\`, which may be another library.`,
    zh: ({ name, root }) => `代码中既没有 \`${name}\` 也没有 \`${root}\`，后者可能是别的库。`,
  },
  'name-restyled': {
    en: ({ name, real }) => `The code spells \`${name}\` as \`${real}\`, and may derive one from the other.`,
    zh: ({ name, real }) => `代码中写作 \`${real}\`，\`${name}\` 可能由它转换而来。`,
  },
  'member-beside-owner': {
    en: ({ name, owner }) => `\`${name}\` exists, in a file that also has \`${owner}\`.`,
    zh: ({ name, owner }) => `\`${name}\` 存在，且与 \`${owner}\` 见于同一文件。`,
  },
  'member-exists': {
    en: ({ name, owner }) => `\`${owner}\` has the member \`${name}\`.`,
    zh: ({ name, owner }) => `\`${owner}\` 有成员 \`${name}\`。`,
  },
  'member-used-within': {
    en: ({ name, owner }) => `\`${name}\` stands within the declaration of \`${owner}\`.`,
    zh: ({ name, owner }) => `\`${name}\` 出现在 \`${owner}\` 的声明之内。`,
  },
  'member-may-be-inherited': {
    en: ({ name, owner }) =>
      `\`${owner}\` declares no \`${name}\`, but may have members that the source does not show.`,
    zh: ({ name, owner }) => `\`${owner}\` 未声明 \`${name}\`，但它可能还有源码中看不到的成员。`,
  },
  'member-owner-unknown': {
    en: ({ name, owner }) => `\`${name}\` exists, but what \`${owner}\` stands for could not be told.`,
    zh: ({ name, owner }) => `\`${name}\` 存在，但无法确定 \`${owner}\` 指的是什么。`,
  },
  'flag-of-unknown-program': {
    en: ({ flag }) => `The source has no \`${flag}\`, but the text does not say which program takes it.`,
    zh: ({ flag }) => `源码中没有 \`${flag}\`，但文中未说明它属于哪个程序。`,
  },
  'key-of-unknown-format': {
    en: ({ key }) => `The source has no \`${key}\`, but nothing shows that the sample is in one of its formats.`,
    zh: ({ key }) => `源码中没有 \`${key}\`，但无法确定该示例是本源码的格式。`,
  },
  'tied-by-namesakes': {
    en: ({ owner, count }) => `${count} files declare \`${owner}\`, and none of them gives it this member.`,
    zh: ({ owner, count }) => `有 ${count} 个文件声明了 \`${owner}\`，其中都没有该成员。`,
  },
  'tied-by-owner': {
    en: ({ owner, path }) => `The owner is \`${owner}\` in \`${path}\`.`,
    zh: ({ owner, path }) => `其所有者是 \`${path}\` 中的 \`${owner}\`。`,
  },
  'tied-by-neighbours': {
    en: ({ names, path }) => `It is listed beside ${codes(names, ', ')}, which \`${path}\` holds.`,
    zh: ({ names, path }) => `与它并列的 ${codes(names, '、')} 见于 \`${path}\`。`,
  },
  'tied-by-module': {
    en: ({ module }) => `\`${module}\` is a module or package of this source.`,
    zh: ({ module }) => `\`${module}\` 是本源码的模块或包。`,
  },
  'tied-by-settings-file': {
    en: ({ file }) => `The sample is given as \`${file}\`, which is called after this source.`,
    zh: ({ file }) => `该示例被称为 \`${file}\`，是以本源码命名的配置文件。`,
  },
  'tied-by-citation': {
    en: ({ path }) => `The sentence or row cites \`${path}\`.`,
    zh: ({ path }) => `本句或本行引用了 \`${path}\`。`,
  },
  'tied-by-name': {
    en: ({ name, path }) => `The sentence or row is about \`${name}\`, declared in \`${path}\`.`,
    zh: ({ name, path }) => `本句或本行说的是 \`${path}\` 中声明的 \`${name}\`。`,
  },
  'tied-by-family': {
    en: ({ prefix, names }) => `The source has other strings under \`${prefix}\`, such as ${codes(names, ', ')}.`,
    zh: ({ prefix, names }) => `源码中有其他以 \`${prefix}\` 开头的字符串，如 ${codes(names, '、')}。`,
  },
  'tied-by-command': {
    en: ({ command }) => `\`${command}\` is a command of this source.`,
    zh: ({ command }) => `\`${command}\` 是本源码提供的命令。`,
  },
  'tied-by-parent-key': {
    en: ({ key }) => `It stands under \`${key}\`, which the source declares.`,
    zh: ({ key }) => `它位于源码声明的 \`${key}\` 之下。`,
  },
  'tied-by-spelling': {
    en: ({ name }) => `It is spelt much like the source's \`${name}\`.`,
    zh: ({ name }) => `它与源码中的 \`${name}\` 拼写相近。`,
  },
  'tied-by-default': {
    en: () => "Nothing marks it as another product's, an example or the docs' own code.",
    zh: () => '没有迹象表明它属于其他产品、示例或文档自带的代码。',
  },
  'name-bound-twice': {
    en: ({ notes }, say) => notes.map(say).join(' '),
    zh: ({ notes }, say) => notes.map(say).join(''),
  },
};
