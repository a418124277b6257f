import { note } from '../model/message.js';
import { codes } from '../model/wording.js';

const EXAMPLES = 3;

function passedOver(sort: string, english: string, chinese: string) {
  const listed = (paths: string[], comma: string, more: string) =>
    codes(paths.slice(0, EXAMPLES), comma) + (paths.length > EXAMPLES ? more : '');
  return note<{ ref: string; paths: string[] }>(`${sort}-files`, {
    en: ({ ref, paths }) => `${english} (${paths.length} at \`${ref}\`): ${listed(paths, ', ', ' and others')}.`,
    zh: ({ ref, paths }) => `${chinese}（\`${ref}\` 中有 ${paths.length} 个）：${listed(paths, '、', ' 等')}。`,
  });
}

/** Why a file was not read, or, for `broken` and `unparsed`, was read only in part. */
export const PASSED_OVER = {
  missing: passedOver('missing', 'Files that this clone lacks were not read', '此克隆缺少的文件未读取'),
  oversized: passedOver('oversized', 'Files over 8 MB were not read', '超过 8 MB 的文件未读取'),
  binary: passedOver('binary', 'Binary files were not read', '二进制文件未读取'),
  symlink: passedOver('symlink', 'Symbolic links were not followed', '符号链接未跟随'),
  submodule: passedOver('submodule', 'Submodules were not read', '子模块未读取'),
  broken: passedOver('broken', 'Files with syntax errors were read only in part', '有语法错误的文件只读取了一部分'),
  unparsed: passedOver(
    'unparsed',
    'In languages with no parser, only paths, citations, quotes and the presence of names were checked',
    '对没有解析器的语言，只核对了路径、行号引用、代码摘录和名称是否出现',
  ),
};
