// A chapter's results hold at another commit when that gives the same answer to all that its check asked.
import type { Asked } from '../../cache/trace.js';
import { WORKTREE } from '../../model/commit.js';
import { memoByObject, memoByText, once } from '../../model/memo.js';
import type { Question } from '../../model/question.js';
import type { Entry, Source } from '../../model/source.js';
import { hashOf, shortHash } from '../../text/hash.js';
import { withCommit, withoutCommit } from './any-commit.js';

/** A question as JSON, and a hash of its answer. One about a file need not be asked again while that keeps its blob. */
export type Answer = [question: string, hash: string, path?: string, blob?: string];

interface CarryOver {
  /** Changes with all that a check can learn of the source without asking. */
  key: string;
  /** Undefined when they cannot all be asked again. */
  record(questions: readonly Asked[]): Promise<Answer[] | undefined>;
  /** Whether head gives the same answers. */
  stillHold(answers: readonly Answer[]): Promise<boolean>;
}

const loadQuestions = once(() => import('./questions.js'));

function blobOfFile(blobs: ReadonlyMap<string, Entry>, path: string): string | undefined {
  const entry = blobs.get(path);
  return entry?.type === 'file' ? entry.blob : undefined;
}

export function openCarryOver(source: Source): CarryOver {
  const { head, base, names, aliases, folders, history } = source;
  const { commit } = head;
  const hashOfAnswer = async (answer: Promise<unknown>) => shortHash(withoutCommit(await answer, commit));
  const recorded = memoByObject(async ({ question, answer }: Asked): Promise<Answer> => {
    const [text, hash] = [withoutCommit(question, commit), await hashOfAnswer(answer ?? head.entries())];
    const path = question[0] === 'file' || question[0] === 'holds' ? question[1] : undefined;
    const blob = path && blobOfFile(await head.blobs(), path);
    return blob ? [text, hash, path, blob] : [text, hash];
  });
  const hashNow = memoByText(async (question) => {
    const { answerOf } = await loadQuestions();
    return hashOfAnswer(answerOf(source, withCommit<Question>(question, commit))).catch(() => undefined);
  });
  return {
    key: hashOf(withoutCommit([head, base], commit), commit === WORKTREE, names, aliases, folders, history.shallow),
    async record(questions) {
      // Every other snapshot stays as it is.
      if (commit !== WORKTREE && questions.some((each) => each.commit === WORKTREE)) return undefined;
      const own = questions.filter((each) => (each.commit ?? commit) === commit);
      if (own.some(({ question }) => question[0] === 'all')) return undefined;
      // Files are the quickest to ask about and the likeliest to have changed.
      own.sort((a, b) => Number(b.question[0] === 'file') - Number(a.question[0] === 'file'));
      const answers = await Promise.all(own.map(recorded)).catch(() => undefined);
      return answers && [...new Map(answers.map((each) => [each[0], each])).values()];
    },
    async stillHold(answers) {
      const blobs = await head.blobs();
      for (const [question, hash, path, blob] of answers) {
        const isUnchanged = path !== undefined && blobOfFile(blobs, path) === blob;
        if (!isUnchanged && (await hashNow(question)) !== hash) return false;
      }
      return true;
    },
  };
}
