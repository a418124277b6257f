import type { Mention, Passage, Reading } from '../../../../src/model/chapter.js';
import type { FileMention, Subject } from '../../../../src/model/claims/files.js';
import { memoByObject } from '../../../../src/model/memo.js';
import { firstDeclarationIn } from '../../../../src/source/conventions.js';

const MOST_LINES = 60;
const MOST_COMMENTS = 60;
/** A capital tells a constant of the file from a variable of the function that is quoted. */
const CONSTANT = /^(?:\w{1,12} ){0,2}(?:const|static|var) ([A-Z]\w{3,80}) ?[:=]/;
/** A short label before a citation, such as "Location:", which leaves the subject to what stands beside it. */
export const LONGEST_LABEL = 16;

const isCitation = (mention: Mention): mention is FileMention =>
  mention.type === 'file' && !mention.repeats && (mention.lines.length > 0 || mention.symbol !== undefined);

export const citationsIn = memoByObject(({ mentions }: Passage): FileMention[] => mentions.filter(isCitation));

const namesFile = ({ mentions }: Passage): boolean => mentions.some((mention) => mention.type === 'file');

/** The block that a sentence introduces, or else the one that it stands under with nothing but a citation. */
function fenceBeside({ document: { blocks }, passages, passagesOf }: Reading, index: number): number | undefined {
  const { block, role, prose, mentions } = passages[index] as Passage;
  const own = passagesOf[block] ?? [];
  const next = blocks[block + 1];
  if (next?.type === 'code') return next.leadIn === block && own.at(-1) === index ? block + 1 : undefined;
  const isCaption =
    role === 'sentence' && own.length === 1 && prose.text.length - (mentions[0]?.written.length ?? 0) <= LONGEST_LABEL;
  const hasOrigin = (at: number) => passagesOf[at]?.some((each) => citationsIn(passages[each] as Passage).length > 0);
  return isCaption && !hasOrigin(block - 1) ? block - 1 : undefined;
}

/** The code whose origin a passage gives: what follows its comment, or the fence that it titles, introduces or signs. */
export function quotedBy(reading: Reading, index: number): string[] {
  const { document, passages } = reading;
  const passage = passages[index] as Passage;
  if (citationsIn(passage).length !== 1) return [];
  const inFence = passage.role === 'comment' || passage.role === 'info';
  const at = inFence ? passage.block : fenceBeside(reading, index);
  const fence = document.blocks[at ?? -1];
  if (fence?.type !== 'code') return [];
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

/** The function, type or constant whose head a quote opens with. */
export function openedBy(quoted: string[]): string | undefined {
  const head = quoted.find((line) => /^\w/.test(line)) ?? '';
  return firstDeclarationIn(head)?.name ?? CONSTANT.exec(head)?.[1];
}

/** What quoted code declares. A quote of one declaration is about that one. */
export function declaredIn(quoted: string[]): Subject[] {
  const opening = openedBy(quoted);
  const declared = quoted.flatMap((line) => firstDeclarationIn(line)?.name ?? []);
  const names = opening && opening !== declared[0] ? [opening, ...declared] : declared;
  const isAlone = names.length === 1 && opening && quoted.filter((line) => CONSTANT.test(line)).length < 2;
  return names.map((name) => ({ written: name, parts: [name], code: true, nearness: isAlone ? 'direct' : 'clause' }));
}
