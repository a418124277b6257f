import { findFileMentions } from '../../../../src/document/mentions/files/index.js';
import type { FileMention } from '../../../../src/model/claims/files.js';
import type { Document } from '../../../../src/model/document.js';
import type { Place } from '../../../../src/model/place.js';
import { lastAtOrBefore } from '../../../../src/model/position.js';

const SOURCE_NOTE = /^\s*(?:sources?|src|refs?|see|from|permalink|来源|源码|出处|参见)\s?[:：]/i;
const LONGEST_NOTE = 1000;

/** The files in notes such as `<!-- source: src/a.ts:12 -->`. Other comments are often text that was struck out. */
export function hiddenMentions({ comments, blocks }: Document): (Place & { file: FileMention })[] {
  return comments.flatMap(({ text, span }) => {
    if (blocks.length === 0 || text.length > LONGEST_NOTE || !SOURCE_NOTE.test(text)) return [];
    const block = lastAtOrBefore(blocks, span.start, (each) => each.span.start);
    const prose = { text, anchors: [[0, span.start]] as [number, number][], marks: [] };
    return findFileMentions({ role: 'comment', block, prose, span })
      .filter(({ path }) => path !== '')
      .map((file) => ({ block, span: file.span, file }));
  });
}
