// A fix changes a sentence's words, and so its id and its neighbours' context, but not what a reader judged of them.
import type { FileFix } from '../fix/fixes.js';
import type { StatementJudgement } from '../model/judgement.js';
import type { Session } from '../session/session.js';
import { judgementsFile } from './file.js';
import { assumeText, placesIn } from './renames.js';
import { entriesFor } from './rivals.js';

type Place = Pick<StatementJudgement, 'statement' | 'context'>;

const keyOf = ({ statement, context }: Place): string => `${statement} ${context}`;

/** Moves judgements along with the fixes that were written. They still lapse with the code that they rest on. */
export async function followFixes(session: Session, files: readonly FileFix[]): Promise<void> {
  // Else a sentence that was rewritten would seem to have gone to a chapter that still has its old words.
  for (const { path, before } of files) assumeText(session, path, before);
  const store = judgementsFile(session);
  const judged = new Set((await store.read()).map(({ doc }) => doc));
  const moves = new Map<string, Place>();
  for (const { path, before, after } of files.filter((file) => judged.has(file.path))) {
    const [old, now] = [await placesIn(session, path, before), await placesIn(session, path, after)];
    // A pin changes which code the statements are about.
    if (old.pins !== now.pins || old.places.length !== now.places.length) continue;
    for (const [at, place] of old.places.entries()) moves.set(keyOf(place), now.places[at] as Place);
  }
  if (moves.size === 0) return;
  await store.update(async (kept) => {
    return kept.flatMap(entriesFor).map((each) => {
      const place = moves.get(keyOf(each));
      return place && keyOf(place) !== keyOf(each) ? { ...each, ...place } : each;
    });
  });
}
