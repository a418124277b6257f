import type { NameNote, NameProblem } from '../../model/messages/names.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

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

export const nameProblems: ProblemWording<NameProblem> = {};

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
    en: ({ name }) => `\`${name}\` is defined by this chapter's own example code.`,
    zh: ({ name }) => `\`${name}\` 由本章自己的示例代码定义。`,
  },
  'about-dependency': {
    en: ({ library }) => `\`${library}\` is a standard module or a dependency, whose code is not in this source.`,
    zh: ({ library }) => `\`${library}\` 是标准库或外部依赖，其代码不在本源码中。`,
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
};
