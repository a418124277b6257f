import type { Root } from 'mdast';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Stretch } from '../../model/prose.js';

/** HTML is read apart, more leniently than CommonMark does, so remark must leave it as text. */
const HTML = ['htmlFlow', 'htmlText'];
const INLINE = ['attention', 'autolink', 'codeText', 'labelStartImage', 'labelStartLink', 'labelEnd'];

function parser(disabled: string[], tables: boolean): (markdown: string) => Root {
  const processor = unified()
    .use(remarkParse)
    .data('micromarkExtensions', [{ disable: { null: [...HTML, ...disabled] } }, ...(tables ? [gfmTable()] : [])])
    .data('fromMarkdownExtensions', tables ? [gfmTableFromMarkdown()] : []);
  return (markdown) => processor.parse(markdown);
}

export const parseBlocks = parser(INLINE, true);
export const parseBlocksWithoutIndentedCode = parser([...INLINE, 'codeIndented'], true);
export const parseInline = parser(['autolink', 'codeText'], false);

export const stretchOf = ({ position }: Pick<Root, 'position'>): Stretch => ({
  from: position?.start.offset ?? 0,
  to: position?.end.offset ?? 0,
});
