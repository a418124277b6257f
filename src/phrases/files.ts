import type { Passage } from '../model/chapter.js';
import type { FileMention } from '../model/claims/files.js';
import { around, masked } from './mask.js';
import { imaginingIn } from './supposing.js';

/** Beside a path in a fence, which has no sentence to say so: the file is yet to be made, or only a sketch. */
const TO_BE_MADE =
  /新建|新文件|[（(](?:新增?|示意|示例|new)[）)]|(?:←|<-|#|\/\/) ?(?:新增|new)\s*$|\bnew file\b|^\W{0,4}(?:\d\W{1,2})?(?:create|创建)/i;
/** Just before a path: the reader is to give a file this name. */
const SAVED_AS =
  /(?:\b(?:save|paste|copy)\b[^.]{0,30}\b(?:as|to|into)|\b(?:put|place|paste) (?:this|it|the following)[^.]{0,20} in|\ba new file,?|\b(?:name|call) it|\ba (?:new )?file (?:called|named)|保?存[为到至成]|命名为|粘贴到|(?:[;,] |\b(?:then|and|we|will|let['’]s) )create|[；，再](?:创建|新建))\s?$/i;
/** An order to make a file, with its possible names in brackets. */
const NAMED_IN_BRACKETS =
  /^(?:create|write|add) (?:an?|the|your) (?:\w{1,20} ){0,3}(?:file|script|module) \((?=[^()]*$)/i;
const REACH = 40;

/** The words by which a passage says that the reader is to make a file. */
export function inventing(passage: Passage, file: FileMention): string | undefined {
  const { text } = passage.prose;
  if (passage.role !== 'comment' && passage.role !== 'line') {
    return (
      SAVED_AS.exec(text.slice(Math.max(0, file.from - REACH), file.from))?.[0].trim() ??
      NAMED_IN_BRACKETS.exec(text.slice(0, file.from))?.[0].slice(0, -2) ??
      imaginingIn(passage, file)
    );
  }
  return TO_BE_MADE.exec(
    `${text.slice(Math.max(0, file.from - REACH), file.from)} ${text.slice(file.to, file.to + REACH)}`,
  )?.[0].trim();
}

export const speaksOfUpstream = (passage: Passage): boolean => /\bupstream\b|上游/i.test(passage.prose.text);

const OF_FORMAT = /形如|格式[为是如]|堆栈|\b(?:of the form|in the form|formatted as|looks? like|stack traces?)\b/i;

/** Whether a path with lines only shows how a message or a position is written. */
export const showsFormat = (passage: Passage, file: FileMention): boolean =>
  OF_FORMAT.test(around(passage, file, REACH).before);

const PERSONAL =
  /\b(?:my|scratch|throwaway|(?:not |un)(?:committed|tracked))\b|我(?:自己|本地)?的|临时脚本|[未没不]提交/i;

/** Whether a sentence speaks of the author's own files, which the source need not hold. */
export const isPersonal = (passage: Passage): boolean => PERSONAL.test(masked(passage, 0, 6 * REACH));
