import type { Question } from '../../model/question.js';
import type { Snapshot, Source } from '../../model/source.js';
import { earlierVersions, samplesOf } from '../../resolve/history-samples.js';
import { searchHistoryFor } from '../../resolve/name-fate.js';
import { respelling } from '../../resolve/names/spelling.js';
import { manifestsOf } from '../../source/manifests.js';

/** Asks a recorded question again, of the source as it is now. */
export async function answerOf(source: Source, question: Question): Promise<unknown> {
  const { head, history } = source;
  async function snapshotOf(commit?: string, ref = commit): Promise<Snapshot> {
    if (commit === undefined || ref === undefined) return head;
    const snapshot = await source.at(commit);
    if (!snapshot) throw new Error(`the source no longer has ${commit}`);
    return { ...snapshot, ref };
  }
  switch (question[0]) {
    case 'paths':
      return head.entries();
    case 'file':
      return (await head.blobs()).get(question[1]);
    case 'holds':
      return head.holds(question[1], question[2], question[3]);
    case 'may hold':
      return head.filesThatMayHold(question[1], question[2]);
    case 'manifests':
      return manifestsOf(head);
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
    case 'samples':
      return samplesOf(source, await snapshotOf(question[1]));
    case 'fate':
      return searchHistoryFor(source, question[1], await snapshotOf(question[2], question[3]));
    case 'earlier versions':
      return earlierVersions(source, head, question[1]);
  }
}
