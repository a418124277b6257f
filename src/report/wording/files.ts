import type { Ring } from '../../model/binding.js';
import { shortRef } from '../../model/commit.js';
import type { FileNote, FileProblem, Whereabouts } from '../../model/messages/files.js';
import type { LineRange } from '../../model/position.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

const numbers = (ranges: LineRange[]): string =>
  ranges.map(({ line, endLine }) => (line === endLine ? line : `${line}-${endLine}`)).join(',');
const at = (path: string, ...ranges: LineRange[]): string => `\`${path}:${numbers(ranges)}\``;
const placeOf = (now: Whereabouts, cited: string): string => at(now.path ?? cited, now);
const short = (ref: string): string => `\`${shortRef(ref)}\``;
const listed = (names: string[], comma: string): string => names.map((name) => `\`${name}\``).join(comma);
const links = (count: number): string => (count === 1 ? 'This link points' : `${count} links in this chapter point`);
const linksZh = (count: number): string => (count === 1 ? '此链接' : `本章有 ${count} 个链接`);

const LEVELS: Record<Ring['level'], { en: string; zh: string }> = {
  pin: { en: "the author's pin", zh: '作者的固定标注' },
  sentence: { en: 'the sentence', zh: '本句' },
  paragraph: { en: 'the paragraph', zh: '本段' },
  'lead-in': { en: 'the introduction', zh: '引导语' },
  section: { en: 'the section', zh: '本节' },
  chapter: { en: 'the chapter', zh: '本章' },
  folder: { en: "the chapter's folder", zh: '文档所在目录' },
};

export const fileProblems: ProblemWording<FileProblem> = {
  'path-dead': {
    en: ({ path, ref, linked, nearest, removed }) => ({
      message: `\`${path}\` ${removed ? 'was removed before' : 'does not exist at'} ${short(ref)}.`,
      impact: linked ? 'The link opens a "not found" page.' : 'A reader who looks for it will not find it.',
      fix: nearest
        ? `The nearest real path is \`${nearest}\`.`
        : 'Name the file that holds this code, or drop the path.',
    }),
    zh: ({ path, ref, linked, nearest, removed }) => ({
      message: removed ? `\`${path}\` 在 ${short(ref)} 之前已被删除。` : `${short(ref)} 中不存在 \`${path}\`。`,
      impact: linked ? '链接打开后是“页面不存在”。' : '读者按此路径找不到文件。',
      fix: nearest ? `最接近的真实路径是 \`${nearest}\`。` : '改为实际存放这段代码的文件，或删去该路径。',
    }),
  },
  'path-renamed': {
    en: ({ path, ref, renamedTo }) => ({
      message: `\`${path}\` was renamed: at ${short(ref)} it is \`${renamedTo}\`.`,
      impact: 'A reader who looks for the old path will not find it.',
      fix: `Write \`${renamedTo}\`.`,
    }),
    zh: ({ path, ref, renamedTo }) => ({
      message: `\`${path}\` 已改名，在 ${short(ref)} 中是 \`${renamedTo}\`。`,
      impact: '读者按旧路径找不到文件。',
      fix: `改为 \`${renamedTo}\`。`,
    }),
  },
  'line-past-end': {
    en: ({ path, cited, length, now }) => ({
      message: `${at(path, cited)} ${cited.line > length ? 'lies' : 'runs'} past the end of the file, whose last line is ${length}.`,
      impact: 'The reader is sent to lines that do not exist.',
      fix: now ? `Cite ${placeOf(now, path)}, where \`${now.name}\` is.` : `Cite lines between 1 and ${length}.`,
    }),
    zh: ({ path, cited, length, now }) => ({
      message: `${at(path, cited)} 超出了文件末尾，该文件只有 ${length} 行。`,
      impact: '读者会被引向不存在的行。',
      fix: now ? `改为 \`${now.name}\` 所在的 ${placeOf(now, path)}。` : `行号应在 1 到 ${length} 之间。`,
    }),
  },
  'lines-reversed': {
    en: ({ path, cited }) => ({
      message: `${at(path, cited)} ends before it begins.`,
      impact: 'The reader cannot tell which lines are meant.',
      fix: 'Correct the mistyped number.',
    }),
    zh: ({ path, cited }) => ({
      message: `${at(path, cited)} 的结束行在起始行之前。`,
      impact: '读者无法判断指的是哪些行。',
      fix: '改正写错的行号。',
    }),
  },
  'citation-misses': {
    en: ({ path, cited, now, holds }) => ({
      message: `\`${now.name}\` is at ${placeOf(now, path)}, not at ${at(path, ...cited)}${holds ? `, which is in \`${holds}\`` : ''}.`,
      impact: 'A reader who follows the citation lands on other code.',
      fix: `Cite ${placeOf(now, path)}.`,
    }),
    zh: ({ path, cited, now, holds }) => ({
      message: `\`${now.name}\` 位于 ${placeOf(now, path)}，不在 ${at(path, ...cited)}${holds ? `（那里属于 \`${holds}\`）` : ''}。`,
      impact: '读者按引用跳转，看到的是别的代码。',
      fix: `改为 ${placeOf(now, path)}。`,
    }),
  },
  'citation-strays': {
    en: ({ path, cited, now, holds }) => ({
      message: `\`${now.name}\` begins at line ${now.line}. ${at(path, ...cited)} is a line far inside it${holds ? `, in \`${holds}\`,` : ''} that shows nothing of what the text says.`,
      impact: 'A reader who follows the citation lands on an unrelated member.',
      fix: `Cite ${at(path, { line: now.line, endLine: now.line })}, or name the member that is meant.`,
    }),
    zh: ({ path, cited, now, holds }) => ({
      message: `\`${now.name}\` 从第 ${now.line} 行开始；${at(path, ...cited)} 只是其内部${holds ? ` \`${holds}\` 中` : ''}的一行，与文中所述无关。`,
      impact: '读者按引用跳转，看到的是无关的成员。',
      fix: `改为 ${at(path, { line: now.line, endLine: now.line })}，或写明所指的成员。`,
    }),
  },
  'citation-misses-quote': {
    en: ({ path, cited, now }) => ({
      message: `The quoted code is at ${at(path, now)}, not at ${at(path, ...cited)}.`,
      impact: 'A reader who follows the citation lands on other code than the quote.',
      fix: `Cite ${at(path, now)}.`,
    }),
    zh: ({ path, cited, now }) => ({
      message: `所引代码位于 ${at(path, now)}，不在 ${at(path, ...cited)}。`,
      impact: '读者按引用跳转，看到的代码与引文不符。',
      fix: `改为 ${at(path, now)}。`,
    }),
  },
  'citation-name-absent': {
    en: ({ path, name, now }) => ({
      message: `\`${path}\` does not hold \`${name}\`.`,
      impact: 'A reader who follows the citation will not find the code that the text names.',
      fix: now ? `Cite ${placeOf(now, path)}, where it is declared.` : 'Correct the name or the file.',
    }),
    zh: ({ path, name, now }) => ({
      message: `\`${path}\` 中没有 \`${name}\`。`,
      impact: '读者按引用跳转，找不到文中所说的代码。',
      fix: now ? `改为其声明所在的 ${placeOf(now, path)}。` : '改正名称或文件。',
    }),
  },
  'link-text-differs': {
    en: ({ text, target }) => ({
      message: `The link's text cites line ${numbers(text)}, but it opens line ${numbers(target)}.`,
      impact: 'The reader sees one place and is taken to another.',
      fix: 'Give the text and the target the same lines.',
    }),
    zh: ({ text, target }) => ({
      message: `链接文字写的是第 ${numbers(text)} 行，打开的却是第 ${numbers(target)} 行。`,
      impact: '读者看到的位置与跳转到的位置不一致。',
      fix: '让链接文字与链接目标的行号一致。',
    }),
  },
  'link-to-branch': {
    en: ({ ref, count, head }) => ({
      message: `${links(count)} at the moving branch ${short(ref)}.`,
      impact: 'What the reader sees will change as the branch moves, while the text stays.',
      fix: `Link to the commit that the text describes, ${short(head)}.`,
    }),
    zh: ({ ref, count, head }) => ({
      message: `${linksZh(count)}指向会变动的分支 ${short(ref)}。`,
      impact: '分支更新后，读者看到的代码会与正文脱节。',
      fix: `改为链接到正文所讲的提交 ${short(head)}。`,
    }),
  },
  'link-to-other-commit': {
    en: ({ ref, count, head }) => ({
      message: `${links(count)} at ${short(ref)}, which is not a declared snapshot.`,
      impact: 'The reader is shown another version of the code than the one under review.',
      fix: `Link to ${short(head)}, or say in the text which version is meant.`,
    }),
    zh: ({ ref, count, head }) => ({
      message: `${linksZh(count)}指向 ${short(ref)}，它不是已声明的快照。`,
      impact: '读者看到的代码与受审的版本不同。',
      fix: `改为链接到 ${short(head)}，或在正文中说明所指的版本。`,
    }),
  },
};

export const fileNotes: NoteWording<FileNote> = {
  'file-in-full': {
    en: ({ path }) => `The text gives the whole path, \`${path}\`.`,
    zh: ({ path }) => `文中给出了完整路径 \`${path}\`。`,
  },
  'file-only-match': {
    en: ({ written, path }) => `\`${written}\` can only mean \`${path}\`.`,
    zh: ({ written, path }) => `\`${written}\` 只可能指 \`${path}\`。`,
  },
  'file-narrowed': {
    en: ({ written, path, count, level }) =>
      `Of ${count} paths that match \`${written}\`, ${LEVELS[level].en} points to \`${path}\`.`,
    zh: ({ written, path, count, level }) =>
      `有 ${count} 个路径匹配 \`${written}\`，${LEVELS[level].zh}指向 \`${path}\`。`,
  },
  'file-by-content': {
    en: ({ written, path, count }) =>
      `Of ${count} files that \`${written}\` may mean, \`${path}\` holds what the text names.`,
    zh: ({ written, path, count }) => `\`${written}\` 可能指 ${count} 个文件，其中 \`${path}\` 含有文中所说的内容。`,
  },
  'file-ambiguous': {
    en: ({ written, count }) => `${count} paths match \`${written}\`, and the text does not single one out.`,
    zh: ({ written, count }) => `有 ${count} 个路径匹配 \`${written}\`，上下文未指明是哪一个。`,
  },
  'file-linked': {
    en: ({ ref }) => `The link points into this source at ${short(ref)}.`,
    zh: ({ ref }) => `链接指向本源码的 ${short(ref)}。`,
  },
  'file-continued': {
    en: ({ path }) => `The lines name no file, and continue \`${path}\` from before.`,
    zh: ({ path }) => `行号未写文件，承接前文的 \`${path}\`。`,
  },
  'file-of-row': {
    en: ({ path }) => `The lines belong to \`${path}\`, the file of their row.`,
    zh: ({ path }) => `行号属于同一行中的文件 \`${path}\`。`,
  },
  'file-folder-known': {
    en: ({ folder }) => `The path leads into this source's folder \`${folder}\`.`,
    zh: ({ folder }) => `该路径位于本源码的目录 \`${folder}\` 之下。`,
  },
  'file-under-source-name': {
    en: () => 'The path begins with the folder in which the author keeps this source.',
    zh: () => '该路径以作者存放本源码的目录开头。',
  },
  'file-in-history': {
    en: ({ commit }) => `This source had the file at ${short(commit)}.`,
    zh: ({ commit }) => `本源码在 ${short(commit)} 时有这个文件。`,
  },
  'file-cited-by-line': {
    en: () => 'The text cites its lines, and names no other source.',
    zh: () => '文中引用了它的行号，且未提及其他来源。',
  },
  'file-like-source': {
    en: () => "It is named like this source's files, and the text names no other source.",
    zh: () => '其命名与本源码的文件相似，且文中未提及其他来源。',
  },
  'file-of-repository': {
    en: ({ repository }) => `It belongs to another repository, \`${repository}\`.`,
    zh: ({ repository }) => `它属于另一个仓库 \`${repository}\`。`,
  },
  'file-of-unknown-repository': {
    en: ({ repository }) =>
      `Nothing tells whether \`${repository}\` is this source. Give the source's name in the config.`,
    zh: ({ repository }) => `无法判断 \`${repository}\` 是否就是本源码。请在配置中写明源码的名称。`,
  },
  'file-in-other-tree': {
    en: ({ root }) =>
      `None of this chapter's paths under \`${root}\` is in the source, so that folder holds another project.`,
    zh: ({ root }) => `本章 \`${root}\` 下的路径都不在本源码中，该目录应是另一个项目。`,
  },
  'file-upstream': {
    en: ({ copy }) => `It looks like a path in the project from which \`${copy}\` was vendored.`,
    zh: ({ copy }) => `它像是 \`${copy}\` 的上游项目中的路径。`,
  },
  'file-short-for-foreign': {
    en: ({ path }) => `In this chapter it stands for \`${path}\`, which is another project's.`,
    zh: ({ path }) => `在本章中它指 \`${path}\`，属于另一个项目。`,
  },
  'file-commit-missing': {
    en: ({ ref }) => `The clone does not hold ${short(ref)}, at which the link points.`,
    zh: ({ ref }) => `本地克隆中没有链接所指的 ${short(ref)}。`,
  },
  'file-of-course': {
    en: ({ path }) => `\`${path}\` belongs to the docs' own tree.`,
    zh: ({ path }) => `\`${path}\` 属于文档自己的目录。`,
  },
  'file-in-submodule': {
    en: ({ folder }) => `It lies in the submodule or behind the symbolic link \`${folder}\`, which is not read.`,
    zh: ({ folder }) => `它位于子模块或符号链接 \`${folder}\` 之下，未予读取。`,
  },
  'file-outside': {
    en: ({ path }) => `The config lists \`${path}\` as outside this source.`,
    zh: ({ path }) => `配置已声明 \`${path}\` 不属于本源码。`,
  },
  'file-placeholder': {
    en: ({ path }) => `\`${path}\` is a placeholder.`,
    zh: ({ path }) => `\`${path}\` 是占位写法。`,
  },
  'file-at-run-time': {
    en: ({ path }) => `\`${path}\` looks like a path that exists only after a build or at run time.`,
    zh: ({ path }) => `\`${path}\` 看起来是构建后或运行时才有的路径。`,
  },
  'file-of-the-past': {
    en: ({ path, cue }) =>
      `\`${path}\` is gone, but the source once had it, and the sentence tells of that ("${cue}").`,
    zh: ({ path, cue }) => `\`${path}\` 已不存在，但源码中曾经有过，而本句讲的正是其历史（“${cue}”）。`,
  },
  'file-among-foreign': {
    en: () => "Most of this chapter's paths are another project's, so this short one may be too.",
    zh: () => '本章的路径多数属于另一个项目，这个简写的路径可能也是。',
  },
  'file-is-checkout': {
    en: ({ path }) => `\`${path}\` is where a copy of the source is kept, not a path in it.`,
    zh: ({ path }) => `\`${path}\` 是存放源码副本的位置，不是源码中的路径。`,
  },
  'file-of-example': {
    en: ({ path }) =>
      `The source has neither \`${path}\` nor what its fence declares, so it reads as the chapter's own example.`,
    zh: ({ path }) => `源码中既没有 \`${path}\`，也没有该代码块声明的名称，它应是本章自己的示例。`,
  },
  'file-untied': {
    en: ({ path }) =>
      `The source has no \`${path}\`, but nothing says that it should: it may be an example or another project's.`,
    zh: ({ path }) => `源码中没有 \`${path}\`，但也没有迹象表明它属于本源码，可能是示例或其他项目的文件。`,
  },
  'file-in-absent-folder': {
    en: ({ folder }) => `It is drawn in \`${folder}\`, which the source does not have.`,
    zh: ({ folder }) => `它画在 \`${folder}\` 之下，而源码中没有该目录。`,
  },
  'file-unreadable': {
    en: ({ path }) =>
      `\`${path}\` exists, but has no lines to read: it is a folder, binary, too large or not in the clone.`,
    zh: ({ path }) => `\`${path}\` 存在，但无法按行读取：它是目录、二进制文件、过大，或不在本地克隆中。`,
  },
  'file-of-lines-unknown': {
    en: ({ path }) => `The lines name no file, and do not fit \`${path}\`, the last one named.`,
    zh: ({ path }) => `行号未写文件，且与前文最近的 \`${path}\` 对不上。`,
  },
  'path-exists': {
    en: ({ path, count }) => `\`${path}\` exists${count > 1 ? `, and is one of ${count} that match` : ''}.`,
    zh: ({ path, count }) => `\`${path}\` 存在${count > 1 ? `（共 ${count} 个路径匹配）` : ''}。`,
  },
  'lines-exist': {
    en: ({ path, cited }) => `${at(path, ...cited)} exists.`,
    zh: ({ path, cited }) => `${at(path, ...cited)} 存在。`,
  },
  'citation-lands': {
    en: ({ path, cited, name }) => `${at(path, ...cited)} shows \`${name}\`.`,
    zh: ({ path, cited, name }) => `${at(path, ...cited)} 确有 \`${name}\`。`,
  },
  'citation-holds-quote': {
    en: ({ path, cited }) => `${at(path, ...cited)} holds the quoted text.`,
    zh: ({ path, cited }) => `${at(path, ...cited)} 确有所引内容。`,
  },
  'citation-names-nothing': {
    en: () => 'Whether the lines say what the text says: it names no code to look for.',
    zh: () => '这些行是否如文中所述：文中没有可供查找的代码名称。',
  },
  'citation-names-unplaced': {
    en: ({ names }) =>
      `Whether the lines say what the text says: they do not show ${listed(names, ', ')}, but need not.`,
    zh: ({ names }) => `这些行是否如文中所述：其中没有 ${listed(names, '、')}，但引用未必指这些名称。`,
  },
  'cited-lines': { en: () => 'The cited lines.', zh: () => '被引用的行。' },
  'last-line': { en: () => "The file's last line.", zh: () => '文件的最后一行。' },
  'nearest-path': { en: () => 'The nearest real path.', zh: () => '最接近的真实路径。' },
  'code-is-here': { en: () => 'Where the code is.', zh: () => '代码实际所在处。' },
};
