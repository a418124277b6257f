import type { Passage } from '../../model/chapter.js';
import type { FileMention } from '../../model/claims/files.js';
import { imaginingIn } from '../names/cues.js';

/** Beside a path in a fence, which has no sentence to say so: the file is yet to be made, or only a sketch. */
const TO_BE_MADE =
  /新建|新文件|[（(](?:新增?|示意|示例|new)[）)]|(?:←|<-|#|\/\/) ?(?:新增|new)\s*$|\bnew file\b|^\W{0,4}(?:\d\W{1,2})?(?:create|创建)/i;
const REACH = 40;

/** The words by which a passage says that the reader is to make a file. */
export function inventing(passage: Passage, file: FileMention): string | undefined {
  if (passage.role !== 'comment' && passage.role !== 'line') return imaginingIn(passage, file);
  const { text } = passage.prose;
  return TO_BE_MADE.exec(
    `${text.slice(Math.max(0, file.from - REACH), file.from)} ${text.slice(file.to, file.to + REACH)}`,
  )?.[0].trim();
}
