import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { InputError } from '../model/errors.js';
import { JUDGEMENTS_FILE, type JudgementStore, type StatementJudgement } from '../model/judgement.js';
import { memoByObject } from '../model/memo.js';
import type { Store } from '../model/store.js';
import type { Session } from '../session/session.js';
import { decodeLeniently } from '../text/encoding.js';
import { sha256 } from '../text/hash.js';
import { parseJson } from '../text/json.js';
import { withLock } from '../text/lock.js';
import { stampOf } from '../text/stamp.js';
import { writeAtomically } from '../text/write.js';

const FORMAT_VERSION = 1;
/** Keeping both sides of a merge conflict at the end of the list leaves no comma between them. */
const UNJOINED = /\}([\r\n]+ {4}\{"doc":)/g;
const NONE: readonly StatementJudgement[] = [];

/** An editor asks on every keystroke, and a run after every reply, so the file is parsed only when it has changed. */
const lastRead = new Map<string, { stamp: string; judgements: readonly StatementJudgement[] }>();

/** Whether `JSON.parse` gives just this, as it does unless someone has added a comment or a field. */
function isPlainJson(text: string, data: unknown): boolean {
  try {
    return JSON.stringify(JSON.parse(text)) === JSON.stringify(data);
  } catch {
    return false;
  }
}

/** A merge may have left several for one statement. Vetting a large file takes longer than the rest of a cached check. */
export async function parseJudgements(bytes: Uint8Array, file: string, store: Store): Promise<StatementJudgement[]> {
  const text = decodeLeniently(bytes).replace(UNJOINED, '},$1');
  const vetted = `plain judgements:${sha256(bytes)}`;
  if (store.has(vetted)) return JSON.parse(text).judgements;
  const [content, { fileSchema, firstIssue }] = await Promise.all([parseJson(text, file), import('./schema.js')]);
  if (Object(content).formatVersion > FORMAT_VERSION)
    throw new InputError(`${file} was written by a newer crossreview; upgrade to read it`);
  const { data, error } = fileSchema.safeParse(content);
  if (error)
    throw new InputError(
      `${file} is not a file of judgements (${firstIssue(error)}); restore it from git, or remove it`,
    );
  if (isPlainJson(text, data)) store.set(vetted, true);
  return data.judgements;
}

export async function readJudgements(file: string, store: Store): Promise<readonly StatementJudgement[]> {
  const stamp = stampOf(file);
  if (!stamp) return NONE;
  const known = lastRead.get(file);
  if (known?.stamp === stamp) return known.judgements;
  const judgements = await parseJudgements(readFileSync(file), file, store);
  lastRead.set(file, { stamp, judgements });
  return judgements;
}

/** Git merges changes to two judgements only when a line that neither touched lies between them. */
async function write(file: string, changed: readonly StatementJudgement[]): Promise<void> {
  const { judgementSchema } = await import('./schema.js');
  const order = ({ doc, statement }: StatementJudgement) => `${doc}\0${statement}`;
  const judgements = changed.toSorted((a, b) => (order(a) < order(b) ? -1 : 1));
  const lines = judgements.map((each) => `    ${JSON.stringify(judgementSchema.parse(each))}`);
  writeAtomically(
    file,
    `{\n  "formatVersion": ${FORMAT_VERSION},\n  "judgements": [\n${lines.join(',\n\n')}\n  ]\n}\n`,
  );
  lastRead.set(file, { stamp: stampOf(file) as string, judgements });
}

/** One for each statement, with those whose statements have gone to another chapter at their new places. */
export const inPlace = memoByObject((session: Session) =>
  memoByObject(async (judgements: readonly StatementJudgement[]) =>
    judgements.length > 0 ? (await import('./renames.js')).followRenames(session, judgements) : judgements,
  ),
);

/** The project's `crossreview.judgements.json`. With no such file, reading costs one `stat`. */
export function judgementsFile(session: Session): JudgementStore {
  const file = join(session.folder, JUDGEMENTS_FILE);
  const saved = () => readJudgements(file, session.store);
  const inTurn = pLimit(1);
  const update: JudgementStore['update'] = (change) =>
    withLock(`${file}.lock`, `another command is writing ${file}; try again`, async (assertHeld) => {
      const kept = await saved();
      const { asSaved, entriesFor } = await import('./rivals.js');
      const changed = new Set((await change(await inPlace(session)(kept))).flatMap(entriesFor).map(asSaved));
      assertHeld();
      if (changed.size !== kept.length || kept.some((each) => !changed.has(each))) await write(file, [...changed]);
    });
  return { read: async () => inPlace(session)(await saved()), update: (change) => inTurn(update, change) };
}
