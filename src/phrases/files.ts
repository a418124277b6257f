import type { Passage } from '../model/chapter.js';
import type { FileMention } from '../model/claims/files.js';
import type { Stretch } from '../model/prose.js';
import { anyOf, around, cueOf } from './mask.js';
import { imaginingIn } from './supposing.js';

/** Beside a path in a fence, which has no sentence to say so: the file is yet to be made, or only a sketch. */
const TO_BE_MADE =
  /新建|新文件|[（(](?:新增?|示意|示例|new)[）)]|(?:←|<-|#|\/\/) ?(?:新增|new)\s*$|\bnew file\b|^\W{0,4}(?:\d\W{1,2})?(?:create|创建)/i;
/** Just before a path: the reader is to give a file this name. */
const SAVED_AS =
  /(?:\b(?:save|paste|copy)\b[^.]{0,30}\b(?:as|to|into)|\b(?:put|place|paste) (?:this|it|the following)[^.]{0,20} (?:in|under|at)|\ba new file,?|\b(?:name|call) it|\ba (?:new )?file (?:called|named)|保?存[为到至成]|命名为|粘贴到|\bcreate|[；，再](?:创建|新建))\s?$/i;
/** Just after a path: the file is only planned or guessed. */
const UNBUILT =
  /^ ?[（(][^()（）]{0,12}(?:[计规]划|推[断测]|待|示意|新[增建]?[)）]|\b(?:planned|proposed|inferred|new|TBD|TODO)\b)/i;
const REACH = 40;

/** The words by which a passage says that the reader is to make a file. */
export function inventing(passage: Passage, file: FileMention): string | undefined {
  const { text } = passage.prose;
  if (passage.role !== 'comment' && passage.role !== 'line') {
    return (
      SAVED_AS.exec(text.slice(Math.max(0, file.from - REACH), file.from))?.[0].trim() ??
      UNBUILT.exec(text.slice(file.to, file.to + REACH))?.[0].trim() ??
      imaginingIn(passage, file)
    );
  }
  return TO_BE_MADE.exec(
    `${text.slice(Math.max(0, file.from - REACH), file.from)} ${text.slice(file.to, file.to + REACH)}`,
  )?.[0].trim();
}

/** A label or heading over files that are yet to be made, by the reader or by a program. */
const LABEL_OF_NEW_FILES = anyOf([
  /^\W{0,4}(?:new|create[sd]?|add|generate[sd]?|outputs?)(?: \w{1,12})?(?: ?[(（][^()（）]{1,20}[)）])? ?(?:$|[:：])/,
  /\b(?:files?|modules?) (?:to (?:be )?(?:create|add)|created|generated)|\b(?:new|generated|output) (?:files?|modules?)\b/,
  /\b(?:creates|generates|will (?:create|generate))(?: the following)?(?: \w{1,12}){0,2} ?[:：]/,
  /(?:生成|创建|新建|新增|输出)(?:的|以下|如下)?(?:文件|目录|结构)|(?:生成|创建|新建|新增) ?[:：]|新[建增]$/,
]);
const MAKING = anyOf([
  /\b(?:creat(?:e[sd]?|ing)|generate[sd]?|scaffold\w{0,3}|outputs?|saved?|written to|new|add|todo|solution|phase \d)\b/,
  /生成|创建|新建|新增|输出|保存/,
]);

export const labelOfNewFilesIn = (text: string): string | undefined => cueOf(LABEL_OF_NEW_FILES, text);

/** Whether a masked text speaks of making something, which may be a file that it names. */
export const speaksOfMaking = (text: string): boolean => MAKING.test(text);

const OF_FORMAT = /形如|格式[为是如]|堆栈|\b(?:of the form|in the form|formatted as|looks? like|stack traces?)\b/i;

/** Whether a path with lines only shows how a message or a position is written. */
export const showsFormat = (passage: Passage, file: FileMention): boolean =>
  OF_FORMAT.test(around(passage, file, REACH).before);

/** Whether a sentence ends by saying that something is in a file. */
export function placesCodeIn(passage: Passage, file: FileMention): boolean {
  const { before, after } = around(passage, file, REACH);
  return /(?:\bin|[在于]|见) ?$/.test(before) && /^ ?(?:[中里][^，]{0,4})?[.。]?$/.test(after);
}

const LINKING_WORDS =
  /\b(?:and|or|then|also|again|see|at|on|in|from|to|it|its|the)\b|以及|然后|随后|接着|其中|[和与及或在于见再又并从到至其的]/gi;

/** Whether a masked text goes on to a clause that has words of its own before it gives any name or lines. */
export const opensOtherSubject = (text: string): boolean =>
  /[,;，；][^\p{L}\uFFFC]{0,20}\p{L}/u.test(text.replace(LINKING_WORDS, ''));

const DECLARING = /\b(?:defin|declar)(?:e[sd]?|ition|ation)\b|定义|声明/;
const OPENS_CLAUSE = /(?:^|[,;:，。；：(（]|\b(?:and|but)) ?(?:the )?(?:function|class|method|type|函数|类|方法)? ?$/i;
const ENDS_CLAUSE = /^ ?(?:function|class|method|type|函数|类|方法)?(?:$|[,.;:，。；：])/;

/** Whether a text says that a place declares some names themselves, and not "the limit for" them or "their" default. */
export function saysDeclared(text: string, names: Stretch, place: Stretch): boolean {
  if (names.from > place.from)
    return DECLARING.test(text.slice(place.to, names.from)) && ENDS_CLAUSE.test(text.slice(names.to, names.to + 16));
  const before = text.slice(Math.max(0, names.from - 24), names.from);
  return DECLARING.test(text.slice(names.to, place.from)) && OPENS_CLAUSE.test(before);
}
