import type { Asked } from '../../cache/trace.js';
import { memoByObject } from '../../model/memo.js';
import { hashOf } from '../../text/hash.js';
import { jsonAtCommit, jsonWithoutCommit, namesCommit } from './any-commit.js';
import { type Answer, openCarryOver } from './carry-over.js';
import type { ChapterJob } from './chapter.js';
import type { ChapterOutcome } from './chapters.js';
import type { ChapterInput } from './read-chapter.js';

/** `--changed` checks a chapter at two commits. */
const KEPT_CHECKS = 2;

/** Results are stored once, as found at one commit. Each commit at which they hold points to them. */
interface Stored {
  key: string;
  commit: string;
}

/** An earlier check of a chapter, and where its results are. */
interface EarlierCheck {
  answers: Answer[];
  stored: Stored;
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
  // A chapter that names head's commit has results that hold at no other.
  const carryOverFor = ({ path, text }: ChapterInput) =>
    carryOver && !namesCommit(`${path} ${text} ${JSON.stringify(config)}`, commit) ? carryOver : undefined;
  const checksKey = (input: ChapterInput) => `checks:${carryOver?.key}:${chapterKey(input)}`;
  const checksOf = (input: ChapterInput) => store.get<EarlierCheck[]>(checksKey(input)) ?? [];
  // Kept here too, since the cache may be read-only.
  const carried = new Map<ChapterInput, Stored>();
  return {
    async has(input) {
      if (store.has(resultsKey(input))) return true;
      for (const { answers, stored } of carryOverFor(input) ? checksOf(input) : []) {
        if (!store.has(stored.key) || !(await carryOver?.stillHold(answers))) continue;
        carried.set(input, stored);
        store.set(resultsKey(input), stored);
        return true;
      }
      return false;
    },
    get(input) {
      const stored = carried.get(input) ?? store.get<Stored>(resultsKey(input));
      const json = stored && store.get<string>(stored.key);
      return json ? JSON.parse(jsonAtCommit(json, stored.commit, commit)) : undefined;
    },
    async set(input, outcome, questions) {
      const [stored, json] = [{ key: `JSON of ${resultsKey(input)}`, commit }, JSON.stringify(outcome)];
      store.set(stored.key, json);
      store.set(resultsKey(input), stored);
      const mayCarry = questions && !namesCommit(jsonWithoutCommit(json, commit), commit);
      const answers = mayCarry && (await carryOverFor(input)?.record(questions));
      if (answers) store.set(checksKey(input), [{ answers, stored }, ...checksOf(input)].slice(0, KEPT_CHECKS));
    },
  };
}
