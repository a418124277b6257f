import type { ScopeLevel } from '../../model/binding.js';
import { type Note, note } from '../../model/message.js';
import { codes } from '../../model/wording.js';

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

export const aboutOtherProduct = note<{
  product: string;
  where: 'sentence' | 'table' | 'diagram' | 'paragraph' | 'heading';
}>('about-other-product', {
  en: ({ product, where }) => `The ${PLACES[where][0]} is about ${product}, not this source.`,
  zh: ({ product, where }) => `${PLACES[where][1]}说的是 ${product}，不是本源码。`,
});

export const aboutProductBeside = note<{ product: string }>('about-product-beside', {
  en: ({ product }) => `The text next to it is about ${product}, whose name this may be.`,
  zh: ({ product }) => `相邻的文字说的是 ${product}，这个名称可能属于它。`,
});

export const aboutSibling = note<{ name: string }>('about-sibling', {
  en: ({ name }) => `The page also covers \`${name}\`, whose code is not in this source.`,
  zh: ({ name }) => `本页还涉及 \`${name}\`，它的代码不在本源码中。`,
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

export const nameNarrowed = note<{ path: string; level: ScopeLevel }>('name-narrowed', {
  en: ({ path, level }) => `The ${PLACES[level][0]} points to \`${path}\`.`,
  zh: ({ path, level }) => `${PLACES[level][1]}指向 \`${path}\`。`,
});

export const nameExists = note<{ name: string }>('name-exists', {
  en: ({ name }) => `\`${name}\` exists in the code.`,
  zh: ({ name }) => `代码中存在 \`${name}\`。`,
});

export const nameIsExample = note<{ name: string }>('name-is-example', {
  en: ({ name }) => `The code has no \`${name}\`, but it is given only as an example.`,
  zh: ({ name }) => `代码中没有 \`${name}\`，但它只是举例。`,
});

export const nameAttributedElsewhere = note<{ name: string; why: Note }>('name-attributed-elsewhere', {
  en: ({ name, why }) => `The chapter names \`${name}\` elsewhere too, and not as this source's. ${why.en}`,
  zh: ({ name, why }) => `本章别处也提到 \`${name}\`，且并非作为本源码的名称：${why.zh}`,
});

export const groundsNamesakes = note<{ owner: string; count: number }>('grounds-namesakes', {
  en: ({ owner, count }) => `${count} files declare \`${owner}\`, and none of them gives it this member.`,
  zh: ({ owner, count }) => `有 ${count} 个文件声明了 \`${owner}\`，其中都没有该成员。`,
});

export const groundsOwner = note<{ owner: string; path: string }>('grounds-owner', {
  en: ({ owner, path }) => `The owner is \`${owner}\` in \`${path}\`.`,
  zh: ({ owner, path }) => `其所有者是 \`${path}\` 中的 \`${owner}\`。`,
});

export const groundsNeighbours = note<{ names: string[]; path: string }>('grounds-neighbours', {
  en: ({ names, path }) => `It is listed beside ${codes(names, ', ')}, which \`${path}\` holds.`,
  zh: ({ names, path }) => `与它并列的 ${codes(names, '、')} 见于 \`${path}\`。`,
});

export const groundsModule = note<{ module: string }>('grounds-module', {
  en: ({ module }) => `\`${module}\` is a module or package of this source.`,
  zh: ({ module }) => `\`${module}\` 是本源码的模块或包。`,
});

export const groundsCitation = note<{ path: string }>('grounds-citation', {
  en: ({ path }) => `The sentence or row cites \`${path}\`.`,
  zh: ({ path }) => `本句或本行引用了 \`${path}\`。`,
});

export const groundsName = note<{ name: string; path: string }>('grounds-name', {
  en: ({ name, path }) => `The sentence or row is about \`${name}\`, declared in \`${path}\`.`,
  zh: ({ name, path }) => `本句或本行说的是 \`${path}\` 中声明的 \`${name}\`。`,
});

export const aboutPast = note<{ cue: string }>('about-past', {
  en: ({ cue }) => `This speaks of what the code once had ("${cue}").`,
  zh: ({ cue }) => `这里说的是代码过去的样子（“${cue}”）。`,
});

export const groundsCall = note('grounds-call', {
  en: () => 'It is given as a function to call, and no example on the page defines it.',
  zh: () => '文中把它写成可调用的函数，而本页示例没有定义它。',
});

export const folderOfThePast = note<{ folder: string }>('folder-of-the-past', {
  en: ({ folder }) =>
    `Pages under \`${folder}\` were taken to speak of other versions, so what disagrees with the code there is only unverified.`,
  zh: ({ folder }) => `\`${folder}\` 下的页面被视为讲述其他版本，其中与代码不符之处只记为未核实。`,
});

export const pageMayBeRecord = note<{ path: string }>('page-may-be-record', {
  en: ({ path }) =>
    `\`${path}\` may be a plan or a report, so what disagrees with the code there is only a warning. To make it block, pin the page to \`head\`.`,
  zh: ({ path }) =>
    `\`${path}\` 可能是计划或报告，其中与代码不符之处只记为警告。要让它阻止通过，请把该页固定到 \`head\`。`,
});
