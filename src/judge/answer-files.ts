import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { InputError } from '../model/errors.js';
import { JUDGEMENTS_FILE, type JudgeKind } from '../model/judgement.js';
import { lineStarts, pointAt } from '../model/position.js';
import { isFolder } from '../session/walk.js';
import { decode } from '../text/encoding.js';
import { causeOf } from '../text/errors.js';
import { type Asking, nothingAsked } from './ask.js';
import type { Judging } from './judging.js';
import { type Reply, readReplies } from './reply.js';

function filesAt(written: string, cwd: string): string[] {
  if (!isFolder(resolve(cwd, written))) return [written];
  const names = readdirSync(resolve(cwd, written)).filter((name) => name.endsWith('.json') && name !== JUDGEMENTS_FILE);
  if (names.length === 0) throw new InputError(`${written} holds no .json file of answers`);
  return names.sort().map((name) => join(written, name));
}

/** A reply that cannot be read may hold an error, so it is named even when others in its file can. */
function repliesIn(file: string): { replies: Reply[]; fault?: string } {
  try {
    const { text } = decode(readFileSync(file), 'utf-8', 'save it as UTF-8');
    let fault: string | undefined;
    const replies = readReplies(text, (offset, cause) => {
      fault ??= `the reply at line ${pointAt(lineStarts(text), offset).line} is not valid JSON: ${cause}`;
    });
    return { replies, fault: fault ?? (replies.length > 0 ? undefined : 'it holds no JSON object with "answers"') };
  } catch (error) {
    return { replies: [], fault: causeOf(error) };
  }
}

/** Takes answers from files, from the `.json` files of folders, or as they are given. A bad file costs only itself. */
export async function importAnswers(
  judging: Judging,
  given: readonly (string | Reply)[],
  { cwd, kind }: { cwd: string; kind: JudgeKind },
): Promise<Asking> {
  const asking = nothingAsked();
  // Each acceptance writes the whole file or round, so one reader's replies in a row go in together.
  const runs: (Reply & { fromFile: boolean })[] = [];
  for (const each of given.flatMap<string | Reply>((one) => (typeof one === 'string' ? filesAt(one, cwd) : one))) {
    const fromFile = typeof each === 'string';
    const { replies, fault } = fromFile ? repliesIn(resolve(cwd, each)) : { replies: [each], fault: undefined };
    if (fault) asking.failed.push({ place: String(each), reason: fault });
    for (const { by, answers } of replies) {
      const last = runs.at(-1);
      if (last && last.by === by && last.fromFile === fromFile) last.answers = last.answers.concat(answers);
      else runs.push({ by, answers, fromFile });
    }
  }
  for (const { by = `unnamed ${kind}`, answers, fromFile } of runs) {
    const { accepted, refused } = await judging.accept(answers, { kind, name: by }, { fromFile });
    asking.accepted.push(...accepted);
    asking.refused.push(...refused);
  }
  return asking;
}
