import type { Question } from '../../model/question.js';
import type { Source } from '../../model/source.js';
import { earlierVersions } from '../../resolve/history-samples.js';
import { searchHistoryFor } from '../../resolve/name-fate.js';
import { respelling } from '../../resolve/names/spelling.js';

/** Asks a recorded question again, of the source as it is now. */
export function answerOf(source: Source, question: Question): Promise<unknown> {
  const { head, history } = source;
  switch (question[0]) {
    case 'paths':
      return head.entries();
    case 'file':
      return head.blobs().then((blobs) => blobs.get(question[1]));
    case 'holds':
      return head.holds(question[1], question[2], question[3]);
    case 'may hold':
      return head.filesThatMayHold(question[1], question[2]);
    case 'vocabulary':
      return head.vocabulary();
    case 'words with':
      return head.wordsWith(question[1]);
    case 'respelling':
      return respelling(head, question[1]);
    case 'at':
      return source.at(question[1]);
    case 'history':
      return Reflect.apply(history[question[1]], history, question.slice(2));
    case 'fate':
      return searchHistoryFor(source, question[1], head);
    case 'earlier versions':
      return earlierVersions(source, head, question[1]);
  }
}
