import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { InputError } from '../model/errors.js';
import { JUDGEMENTS_FILE, type JudgementStore, type StatementJudgement } from '../model/judgement.js';
import { memoByObject } from '../model/memo.js';
import type { Session } from '../session/session.js';
import { decodeLeniently } from '../text/encoding.js';
import { parseJson } from '../text/json.js';
import { withLock } from '../text/lock.js';
import { stampOf } from '../text/stamp.js';
import { writeAtomically } from '../text/write.js';
import { weakestFirst } from './weight.js';

const FORMAT_VERSION = 1;
/** Keeping both sides of a merge conflict at the end of the list leaves no comma between them. */
const UNJOINED = /\}([\r\n]+ {4}\{"doc":)/g;
const NONE: readonly StatementJudgement[] = [];

/** An editor asks on every keystroke, and a run after every reply, so the file is parsed only when it has changed. */
const lastRead = new Map<string, { stamp: string; judgements: readonly StatementJudgement[] }>();

function oneForEach(judgements: readonly StatementJudgement[]): StatementJudgement[] {
  const order = ({ doc, statement }: StatementJudgement) => `${doc}\0${statement}`;
  return [...new Map(weakestFirst(judgements).map((each) => [order(each), each])).values()].sort((a, b) =>
    order(a) < order(b) ? -1 : 1,
  );
}

export async function readJudgements(file: string): Promise<readonly StatementJudgement[]> {
  const stamp = stampOf(file);
  if (!stamp) return NONE;
  const known = lastRead.get(file);
  if (known?.stamp === stamp) return known.judgements;
  const text = decodeLeniently(readFileSync(file)).replace(UNJOINED, '},$1');
  const [content, { fileSchema, firstIssue }] = await Promise.all([parseJson(text, file), import('./schema.js')]);
  if (Object(content).formatVersion > FORMAT_VERSION)
    throw new InputError(`${file} was written by a newer crossreview; upgrade to read it`);
  const { data, error } = fileSchema.safeParse(content);
  if (error)
    throw new InputError(
      `${file} is not a file of judgements (${firstIssue(error)}); restore it from git, or remove it`,
    );
  const judgements = oneForEach(data.judgements);
  lastRead.set(file, { stamp, judgements });
  return judgements;
}

/** Git merges changes to two judgements only when a line that neither touched lies between them. */
async function write(file: string, changed: readonly StatementJudgement[]): Promise<void> {
  const { judgementSchema } = await import('./schema.js');
  const judgements = oneForEach(changed);
  const lines = judgements.map((each) => `    ${JSON.stringify(judgementSchema.parse(each))}`);
  writeAtomically(
    file,
    `{\n  "formatVersion": ${FORMAT_VERSION},\n  "judgements": [\n${lines.join(',\n\n')}\n  ]\n}\n`,
  );
  lastRead.set(file, { stamp: stampOf(file) as string, judgements });
}

const update = (file: string, change: Parameters<JudgementStore['update']>[0]): Promise<void> =>
  withLock(`${file}.lock`, `another command is writing ${file}; try again`, async (assertHeld) => {
    const kept = await readJudgements(file);
    const changed = await change(kept);
    assertHeld();
    if (changed.length !== kept.length || changed.some((each, index) => each !== kept[index]))
      await write(file, changed);
  });

/** The judgements, with those whose statements have gone to another chapter at their new places. */
const inPlace = memoByObject((session: Session) =>
  memoByObject(async (judgements: readonly StatementJudgement[]) =>
    judgements.length > 0 ? (await import('./renames.js')).followRenames(session, judgements) : judgements,
  ),
);

/** The project's `crossreview.judgements.json`. With no such file, reading costs one `stat`. */
export function judgementsFile(session: Session): JudgementStore {
  const file = join(session.folder, JUDGEMENTS_FILE);
  const inTurn = pLimit(1);
  return {
    read: async () => inPlace(session)(await readJudgements(file)),
    update: (change) => inTurn(() => update(file, async (kept) => change(await inPlace(session)(kept)))),
  };
}
