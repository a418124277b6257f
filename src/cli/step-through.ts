import { createInterface } from 'node:readline';
import { InputError, type JudgedStatus, judgeClaim, type Pending, type ReviewOptions, type Round } from '../index.js';
import { renderPending } from '../report/review-text.js';
import { hint, print, wantsColour } from './output.js';

const ANSWERS: Record<string, JudgedStatus> = { s: 'supported', c: 'contradicted', o: 'out-of-scope' };

/** Gives undefined once the input has ended. */
type Ask = (question: string) => Promise<string | undefined>;

/** Asks until the answer is saved or skipped. False when the reviewer quits. */
async function settle({ id }: Pending, ask: Ask, options: ReviewOptions): Promise<boolean> {
  let answer: string | undefined;
  do
    answer = (await ask('[s]upported, [c]ontradicted, [o]ut of scope, Enter to skip, [q]uit: '))
      ?.slice(0, 1)
      .toLowerCase();
  while (answer && answer !== 'q' && !ANSWERS[answer]);
  const status = ANSWERS[answer ?? ''];
  if (!status) return answer === '';
  let why: string | undefined;
  do why = await ask('Why: ');
  while (why === '');
  while (why !== undefined) {
    const evidence = await ask('Evidence as PATH:LINES (optional; commas between several): ');
    try {
      await judgeClaim({
        ...options,
        id,
        status,
        why,
        evidence: evidence?.split(',').flatMap((each) => each.trim() || []),
      });
      return evidence !== undefined;
    } catch (error) {
      if (!(error instanceof InputError && evidence)) throw error;
      hint(error.message);
    }
  }
  return false;
}

/** Shows each claim and takes the reviewer's answer. Each answer is saved at once. */
export async function stepThrough(round: Round, pending: readonly Pending[], options: ReviewOptions): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();
  terminal.on('SIGINT', () => terminal.close());
  const ask: Ask = async (question) => {
    terminal.setPrompt(question);
    terminal.prompt();
    return (await lines.next()).value?.trim();
  };
  try {
    for (const [index, item] of pending.entries()) {
      print(`\n[${index + 1}/${pending.length}] ${renderPending(item, round.language, wantsColour())}`);
      if (!(await settle(item, ask, { ...options, name: round.review }))) break;
    }
  } finally {
    terminal.close();
  }
}
