import type { Asked } from '../../cache/trace.js';
import { memoByObject } from '../../model/memo.js';
import { hashOf } from '../../text/hash.js';
import { type Answered, namesCommit, openCarryOver } from './carry-over.js';
import type { ChapterJob } from './chapter.js';
import type { ChapterOutcome } from './chapters.js';
import type { ChapterInput } from './read-chapter.js';

/** `--changed` checks a chapter at two commits. */
const KEPT_CHECKS = 2;

/** An earlier check of a chapter, and where its results are. */
type EarlierCheck = Answered & { resultsKey: string };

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
  const runKey = hashOf(await session.course().fingerprint(), config, session.lang, kinds);
  const chapterKey = memoByObject(({ key, path, text }: ChapterInput) =>
    hashOf(runKey, key, [...session.course().linkedFrom(path, text)]),
  );
  const resultsKey = (input: ChapterInput) => `results:${sourceKey}:${chapterKey(input)}`;
  const carryOver = session.traced ? openCarryOver(sources[0]) : undefined;
  // To a text that names it, head is not just any commit.
  const carryOverFor = ({ path, text }: ChapterInput) =>
    carryOver && !namesCommit(`${path} ${text} ${JSON.stringify(config)}`, sources[0].head.commit)
      ? carryOver
      : undefined;
  const checksKey = (input: ChapterInput) => `checks:${carryOver?.key}:${chapterKey(input)}`;
  const checksOf = (input: ChapterInput) => store.get<EarlierCheck[]>(checksKey(input)) ?? [];
  const addCheck = (input: ChapterInput, answered: Answered, others = checksOf(input)) =>
    store.set(checksKey(input), [{ ...answered, resultsKey: resultsKey(input) }, ...others].slice(0, KEPT_CHECKS));
  const carried = new Map<ChapterInput, ChapterOutcome>();
  return {
    async has(input) {
      if (store.has(resultsKey(input))) return true;
      const checks = carryOverFor(input) ? checksOf(input) : [];
      for (const check of checks) {
        const outcome = await carryOver?.carry(check, () => store.get<ChapterOutcome>(check.resultsKey));
        if (!outcome) continue;
        carried.set(input, outcome);
        store.set(resultsKey(input), outcome);
        const others = checks.filter((each) => each !== check);
        addCheck(input, { ...check, commit: sources[0].head.commit }, others);
        return true;
      }
      return false;
    },
    get: (input) => carried.get(input) ?? store.get(resultsKey(input)),
    async set(input, outcome, questions) {
      store.set(resultsKey(input), outcome);
      const answered = questions && (await carryOverFor(input)?.record(questions));
      if (answered) addCheck(input, answered);
    },
  };
}
