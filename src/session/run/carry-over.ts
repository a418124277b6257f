// A chapter's results hold at another commit when that gives the same answer to all that its check asked.
import type { Asked } from '../../cache/trace.js';
import { shortRef, WORKTREE } from '../../model/commit.js';
import { memoByObject, memoByText } from '../../model/memo.js';
import type { Question } from '../../model/question.js';
import type { Source } from '../../model/source.js';
import { hashOf } from '../../text/hash.js';

/** What a check asked at a commit: each question as JSON, with a hash of its answer. */
export interface Answered {
  commit: string;
  answers: [question: string, hash: string][];
}

export interface CarryOver {
  /** Changes with all that a check can learn of the source without asking. */
  key: string;
  /** Undefined when they cannot all be asked again. */
  record(questions: readonly Asked[]): Promise<Answered | undefined>;
  /** What was found with these answers, as it would be found at head. Undefined when it might differ. */
  carry<Found>(answered: Answered, load: () => Found | undefined): Promise<Found | undefined>;
}

const SHORTEST_ID = 7;
/** They stand for head's id, full and short, whichever commit it is. JSON never holds them. */
const [FULL_ID, SHORT_ID] = ['\0', '\x01'];

export const namesCommit = (text: string, commit: string): boolean =>
  commit !== WORKTREE && new RegExp(commit.slice(0, SHORTEST_ID), 'i').test(text);

const withoutCommit = (value: unknown, commit: string): string =>
  JSON.stringify(value ?? null)
    .replaceAll(commit, FULL_ID)
    .replaceAll(shortRef(commit), SHORT_ID);

const withCommit = <Value>(text: string, commit: string): Value =>
  JSON.parse(text.replaceAll(FULL_ID, commit).replaceAll(SHORT_ID, shortRef(commit)));

export function openCarryOver(source: Source): CarryOver {
  const { head, base, names, aliases, folders, history } = source;
  const { commit } = head;
  const hashOfAnswer = async (answer: Promise<unknown>) => {
    const value = await answer;
    return hashOf(withoutCommit(value instanceof Map ? [...value] : value, commit));
  };
  const recorded = memoByObject(
    async ({ question, answer }: Asked): Promise<[string, string]> => [
      withoutCommit(question, commit),
      await hashOfAnswer(answer ?? head.entries()),
    ],
  );
  const hashNow = memoByText(async (question) => {
    const { answerOf } = await import('./questions.js');
    return hashOfAnswer(answerOf(source, withCommit<Question>(question, commit))).catch(() => undefined);
  });
  return {
    key: hashOf(withoutCommit([head, base], commit), commit === WORKTREE, names, aliases, folders, history.shallow),
    async record(questions) {
      // Every other snapshot stays as it is.
      if (commit !== WORKTREE && questions.some((each) => each.commit === WORKTREE)) return undefined;
      const own = questions.filter((each) => (each.commit ?? commit) === commit);
      // Files are the quickest to ask about and the likeliest to have changed.
      own.sort((a, b) => Number(b.question[0] === 'file') - Number(a.question[0] === 'file'));
      const answers = await Promise.all(own.map(recorded)).catch(() => undefined);
      return answers && { commit, answers: [...new Map(answers)] };
    },
    async carry(answered, load) {
      for (const [question, hash] of answered.answers) if ((await hashNow(question)) !== hash) return undefined;
      const found = withoutCommit(load(), answered.commit);
      return namesCommit(found, answered.commit) ? undefined : (withCommit(found, commit) ?? undefined);
    },
  };
}
