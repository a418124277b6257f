import type { SourceNote, SourceProblem } from '../../model/messages/source.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

export const sourceProblems: ProblemWording<SourceProblem> = {};

function listed({ paths, count }: SourceNote, comma: string, more: string): string {
  return paths.map((path) => `\`${path}\``).join(comma) + (count > paths.length ? more : '');
}

function passedOver(english: string, chinese: string) {
  return {
    en: (note: SourceNote) => `${english} (${note.count} at \`${note.ref}\`): ${listed(note, ', ', ' and others')}.`,
    zh: (note: SourceNote) => `${chinese}（\`${note.ref}\` 中有 ${note.count} 个）：${listed(note, '、', ' 等')}。`,
  };
}

export const sourceNotes: NoteWording<SourceNote> = {
  'missing-files': passedOver('Files that this clone lacks were not read', '此克隆缺少的文件未读取'),
  'oversized-files': passedOver('Files over 8 MB were not read', '超过 8 MB 的文件未读取'),
  'binary-files': passedOver('Binary files were not read', '二进制文件未读取'),
  'symlink-files': passedOver('Symbolic links were not followed', '符号链接未跟随'),
  'submodule-files': passedOver('Submodules were not read', '子模块未读取'),
  'broken-files': passedOver('Files with syntax errors were read only in part', '有语法错误的文件只读取了一部分'),
  'unparsed-files': passedOver(
    'In languages with no parser, only paths, citations, quotes and the presence of names were checked',
    '对没有解析器的语言，只核对了路径、行号引用、代码摘录和名称是否出现',
  ),
};
