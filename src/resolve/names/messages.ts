import type { ScopeLevel } from '../../model/binding.js';
import { note } from '../../model/message.js';
import { codes } from '../../model/wording.js';

export const PLACES = {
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

export const aboutOtherProduct = note<{
  product: string;
  where: 'sentence' | 'table' | 'diagram' | 'paragraph' | 'heading' | 'chapter';
}>('about-other-product', {
  en: ({ product, where }) => `The ${PLACES[where][0]} is about ${product}, not this source.`,
  zh: ({ product, where }) => `${PLACES[where][1]}说的是 ${product}，不是本源码。`,
});

export const aboutOutsideName = note<{ pattern: string }>('about-outside-name', {
  en: ({ pattern }) => `The config lists \`${pattern}\` as outside this source.`,
  zh: ({ pattern }) => `配置已声明 \`${pattern}\` 不属于本源码。`,
});

export const aboutExercise = note<{ cue: string }>('about-exercise', {
  en: ({ cue }) => `This reads as an exercise, a proposal or an imagined example ("${cue}").`,
  zh: ({ cue }) => `这里是练习、建议或假想的例子（“${cue}”）。`,
});

export const aboutPlaceholder = note<{ name: string }>('about-placeholder', {
  en: ({ name }) => `\`${name}\` reads as a placeholder.`,
  zh: ({ name }) => `\`${name}\` 是占位名称。`,
});

export const aboutCourseCode = note<{ name: string; path: string }>('about-course-code', {
  en: ({ name, path }) => `\`${name}\` belongs to the docs' own code, in \`${path}\`.`,
  zh: ({ name, path }) => `\`${name}\` 属于文档自带的代码（\`${path}\`）。`,
});

export const aboutChapterCode = note<{ name: string }>('about-chapter-code', {
  en: ({ name }) => `\`${name}\` comes from this chapter's own example code.`,
  zh: ({ name }) => `\`${name}\` 出自本章自己的示例代码。`,
});

export const aboutDependency = note<{ library: string }>('about-dependency', {
  en: ({ library }) => `\`${library}\` belongs to the platform or a dependency, whose code is not in this source.`,
  zh: ({ library }) => `\`${library}\` 属于平台、标准库或外部依赖，其代码不在本源码中。`,
});

export const aboutNegation = note<{ cue: string }>('about-negation', {
  en: ({ cue }) => `The sentence denies it ("${cue}").`,
  zh: ({ cue }) => `本句是否定说法（“${cue}”）。`,
});

export const nameDeclaredIn = note<{ name: string; paths: string[]; level?: ScopeLevel }>('name-declared-in', {
  en: ({ name, paths, level }) =>
    `\`${name}\` is declared in ${codes(paths.slice(0, 3), ', ')}${paths.length > 3 ? ' and elsewhere' : ''}${level ? `, to which the ${PLACES[level][0]} points` : ''}.`,
  zh: ({ name, paths, level }) =>
    `\`${name}\` 声明于 ${codes(paths.slice(0, 3), '、')}${paths.length > 3 ? ' 等处' : ''}${level ? `，${PLACES[level][1]}指向该处` : ''}。`,
});
