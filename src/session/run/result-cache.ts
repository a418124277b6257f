import type { Asked } from '../../cache/trace.js';
import { memoByObject } from '../../model/memo.js';
import { hashOf } from '../../text/hash.js';
import { namesCommit, withCommit, withoutCommit } from './any-commit.js';
import { type Answer, openCarryOver } from './carry-over.js';
import type { ChapterJob } from './chapter.js';
import type { ChapterOutcome } from './chapters.js';
import type { ChapterInput } from './read-chapter.js';

/** `--changed` checks a chapter at two commits. */
const KEPT_CHECKS = 2;

/** An earlier check of a chapter, and where its results are. */
interface EarlierCheck {
  answers: Answer[];
  textKey: string;
}

export interface ResultCache {
  /** Whether it has a chapter's results, if need be by carrying them over from another commit. */
  has(input: ChapterInput): Promise<boolean>;
  get(input: ChapterInput): ChapterOutcome | undefined;
  /** With the questions that the check asked, a later commit can use them too. */
  set(input: ChapterInput, outcome: ChapterOutcome, questions?: readonly Asked[]): Promise<void>;
}

/** `sourceKey` stands for all that the sources could answer. */
export async function openResultCache({ session, kinds }: ChapterJob, sourceKey: string): Promise<ResultCache> {
  const { store, config, sources } = session;
  const { commit } = sources[0].head;
  const runKey = hashOf(await session.course().fingerprint(), config, session.lang, kinds);
  const chapterKey = memoByObject(({ key, path, text }: ChapterInput) =>
    hashOf(runKey, key, [...session.course().linkedFrom(path, text)]),
  );
  const resultsKey = (input: ChapterInput) => `results:${sourceKey}:${chapterKey(input)}`;
  const carryOver = session.traced ? openCarryOver(sources[0]) : undefined;
  // To a text that names it, head is not just any commit.
  const carryOverFor = ({ path, text }: ChapterInput) =>
    carryOver && !namesCommit(`${path} ${text} ${JSON.stringify(config)}`, commit) ? carryOver : undefined;
  const checksKey = (input: ChapterInput) => `checks:${carryOver?.key}:${chapterKey(input)}`;
  const checksOf = (input: ChapterInput) => store.get<EarlierCheck[]>(checksKey(input)) ?? [];
  const carried = new Map<ChapterInput, string>();
  const textAt = (key: string | undefined) => key && store.get<string>(key);
  return {
    async has(input) {
      if (store.has(resultsKey(input))) return true;
      for (const { answers, textKey } of carryOverFor(input) ? checksOf(input) : []) {
        const text = (await carryOver?.stand(answers)) && textAt(textKey);
        if (!text) continue;
        carried.set(input, text);
        store.set(resultsKey(input), textKey);
        return true;
      }
      return false;
    },
    get(input) {
      const text = carried.get(input) ?? textAt(store.get(resultsKey(input)));
      carried.delete(input);
      return text ? withCommit(text, commit) : undefined;
    },
    async set(input, outcome, questions) {
      // The results are stored once, and each commit at which they hold points to them.
      const [textKey, text] = [`text of ${resultsKey(input)}`, withoutCommit(outcome, commit)];
      store.set(textKey, text);
      store.set(resultsKey(input), textKey);
      const answers = questions && !namesCommit(text, commit) && (await carryOverFor(input)?.record(questions));
      if (answers) store.set(checksKey(input), [{ answers, textKey }, ...checksOf(input)].slice(0, KEPT_CHECKS));
    },
  };
}
