import type { Mention, Passage, Reading } from '../../../../src/model/chapter.js';
import type { FileMention, Subject } from '../../../../src/model/claims/files.js';
import { memoByObject } from '../../../../src/model/memo.js';
import { firstDeclarationIn } from '../../../../src/source/conventions.js';

const MOST_LINES = 60;
const MOST_COMMENTS = 60;

const isCitation = (mention: Mention): mention is FileMention =>
  mention.type === 'file' && !mention.repeats && (mention.lines.length > 0 || mention.symbol !== undefined);

export const citationsIn = memoByObject(({ mentions }: Passage): FileMention[] => mentions.filter(isCitation));

const namesFile = ({ mentions }: Passage): boolean => mentions.some((mention) => mention.type === 'file');

/** The code whose origin a passage gives: what follows its comment, or the fence that it titles or introduces. */
export function quotedBy({ document, passages, passagesOf }: Reading, index: number): string[] {
  const passage = passages[index] as Passage;
  if (citationsIn(passage).length !== 1) return [];
  const inFence = passage.role === 'comment' || passage.role === 'info';
  const at = inFence ? passage.block : passage.block + 1;
  const fence = document.blocks[at];
  if (fence?.type !== 'code') return [];
  if (!inFence && (fence.leadIn !== passage.block || passagesOf[passage.block]?.at(-1) !== index)) return [];
  const next = passages.slice(index + 1, index + MOST_COMMENTS).find((each) => each.block === at && namesFile(each));
  const lineStart = document.text.lastIndexOf('\n', passage.span.start) + 1;
  // A comment after code speaks of what that line calls.
  if (passage.role === 'comment' && /\w/.test(document.text.slice(lineStart, passage.span.start))) return [];
  const from = inFence ? passage.span.end : fence.span.start;
  return document.text
    .slice(from, next?.span.start ?? fence.span.end)
    .split('\n', MOST_LINES)
    .slice(1)
    .map((line) => line.replace(/^[\s>]+/, ''));
}

/** What quoted code declares. A quote of one declaration is about that one. */
export function declaredIn(quoted: string[]): Subject[] {
  const names = quoted.flatMap((line) => firstDeclarationIn(line)?.name ?? []);
  const nearness =
    names.length === 1 && firstDeclarationIn(quoted.find((line) => /^\w/.test(line)) ?? '') ? 'direct' : 'clause';
  return names.map((name) => ({ written: name, parts: [name], code: true, nearness }));
}
