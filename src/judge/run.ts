import { resolve } from 'node:path';
import type { JudgeKind, JudgementStore } from '../model/judgement.js';
import type { Report } from '../model/report.js';
import { type CheckSettings, type Run, runCheck } from '../session/run/check.js';
import type { Session } from '../session/session.js';
import { importAnswers } from './answer-files.js';
import { applyJudgements, withJudgements } from './apply.js';
import { type Asking, type AskSettings, askReader, nothingAsked } from './ask.js';
import { refuseJudgedElsewhere } from './elsewhere.js';
import { judgementsFile } from './file.js';
import { openJudging } from './judging.js';
import { writePrompts } from './prompt-files.js';
import { costOf, type Question } from './question.js';
import { openReader, type ReaderSettings } from './readers/index.js';
import type { Reply } from './reply.js';

export interface JudgeSettings
  extends Pick<CheckSettings, 'docs' | 'changed'>,
    ReaderSettings,
    Omit<AskSettings, 'by'> {
  /** Files or folders of answers, or the answers themselves, in place of a reader. */
  answers?: readonly (string | Reply)[];
  /** Who gave `answers`. Default: a model. */
  as?: JudgeKind;
  /** Ask only about statements that were judged before. */
  reopened?: boolean;
  /** Ask nothing, and give the prompts that are due. */
  dryRun?: boolean;
  /** With `dryRun`, a folder for the prompts. */
  output?: string;
}

export interface Judged extends Asking {
  /** With `dryRun`. */
  questions?: Question[];
  /** How many statements are still to be asked about. */
  due: { first: number; second: number };
  /** The check with the judgements as they now stand. */
  report: Report;
}

function withinBudget(questions: Question[], maxTokens = Number.POSITIVE_INFINITY): Question[] {
  let total = 0;
  return questions.filter((question) => {
    total += costOf(question);
    return total <= maxTokens;
  });
}

/** A review round gives its own run of the rules, and its own place for the judgements. */
export async function runJudge(
  session: Session,
  settings: JudgeSettings,
  own?: { run: Run; store: JudgementStore },
): Promise<Judged> {
  const { docs, changed, reopened, answers, dryRun, output, onProgress } = settings;
  const { cwd } = session;
  const reader = answers || dryRun ? undefined : await openReader(settings);
  const store = own?.store ?? judgementsFile(session);
  // A corrupt file, or a folder that cannot be written, must stop the run before anything is paid for.
  await (reader ? store.update(async (kept) => kept) : store.read());
  const run = own?.run ?? (await runCheck(session, { docs, changed, onProgress, complete: withJudgements }));
  if (!own) await refuseJudgedElsewhere(session, run);
  const judging = openJudging(session, run, { store, reopened, inRound: own !== undefined });
  let asking = nothingAsked();
  if (reader) asking = await askReader(judging, reader, settings);
  else if (answers) asking = await importAnswers(judging, answers, { cwd, kind: settings.as ?? 'model' });
  const questions = dryRun ? withinBudget(await judging.due(), settings.maxTokens) : undefined;
  if (questions && output !== undefined) writePrompts(resolve(cwd, output), questions);
  if (!dryRun) await judging.forgetRemoved();
  const { report } = await applyJudgements(session, run, { store });
  return { ...asking, questions, due: await judging.countDue(), report };
}
