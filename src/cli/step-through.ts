import { createInterface } from 'node:readline';
import { InputError, type JudgedStatus, judgeClaim, type Pending, type ReviewOptions, type Round } from '../index.js';
import { renderPending, renderUnreadPacket, type UnreadPacket } from '../report/review-text.js';
import { hint, print, wantsColour } from './output.js';

const ANSWERS: Record<string, JudgedStatus> = { s: 'supported', c: 'contradicted', o: 'out-of-scope' };

/** Gives undefined once the input has ended. */
type Ask = (question: string) => Promise<string | undefined>;

/** The first letter of one of the choices, or '' to skip. Undefined when the reviewer quits. */
async function choose(choices: readonly string[], ask: Ask): Promise<string | undefined> {
  const question = `${[...choices, 'Enter to skip', '[q]uit'].join(', ')}: `;
  const words = [...choices, 'quit'].map((choice) => choice.replace(/[[\]]/g, ''));
  for (;;) {
    const answer = (await ask(question))?.toLowerCase();
    // All that was typed must fit, or "skip" would be taken for "supported".
    if (!answer || words.some((word) => word.startsWith(answer)))
      return answer?.[0] === 'q' ? undefined : answer?.slice(0, 1);
  }
}

async function askWhy(ask: Ask): Promise<string | undefined> {
  let why: string | undefined;
  do why = await ask('Why: ');
  while (why === '');
  return why;
}

/** Asks until the answer is saved or skipped. False when the reviewer quits. */
async function settle({ id }: Pending, ask: Ask, options: ReviewOptions): Promise<boolean> {
  const answer = await choose(['[s]upported', '[c]ontradicted', '[o]ut of scope'], ask);
  const status = ANSWERS[answer ?? ''];
  if (!status) return answer === '';
  const why = await askWhy(ask);
  while (why !== undefined) {
    const evidence = await ask('Evidence as PATH:LINES (optional; commas between several): ');
    try {
      const places = evidence?.split(',').flatMap((each) => each.trim() || []);
      await judgeClaim({ ...options, id, status, why, evidence: places });
      return evidence !== undefined;
    } catch (error) {
      if (!(error instanceof InputError && evidence)) throw error;
      hint(error.message);
    }
  }
  return false;
}

/** One answer for a whole packet, or one for each of its statements. False when the reviewer quits. */
async function settlePacket({ unread }: UnreadPacket, round: Round, ask: Ask, options: ReviewOptions) {
  const choice = await choose(['[a]ll hold', '[e]ach in turn'], ask);
  if (choice === 'a') {
    const why = await askWhy(ask);
    if (why) await judgeClaim({ ...options, id: unread[0].id, packet: true, status: 'supported', why });
    return why !== undefined;
  }
  for (const item of choice === 'e' ? unread : []) {
    print(`\n${renderPending(item, round.language, wantsColour())}`);
    if (!(await settle(item, ask, options))) return false;
  }
  return choice !== undefined;
}

/** Shows each claim, then each packet, and takes the reviewer's answer. Each answer is saved at once. */
export async function stepThrough(
  round: Round,
  { singles, packets }: { singles: Pending[]; packets: UnreadPacket[] },
  options: ReviewOptions,
): Promise<void> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const lines = terminal[Symbol.asyncIterator]();
  terminal.on('SIGINT', () => terminal.close());
  const ask: Ask = async (question) => {
    terminal.setPrompt(question);
    terminal.prompt();
    return (await lines.next()).value?.trim();
  };
  const own = { ...options, name: round.review };
  const steps = [...singles, ...packets];
  try {
    for (const [index, step] of steps.entries()) {
      const isPacket = 'unread' in step;
      const shown = isPacket
        ? renderUnreadPacket(step, round.language, wantsColour())
        : renderPending(step, round.language, wantsColour());
      print(`\n[${index + 1}/${steps.length}] ${shown}`);
      if (!(await (isPacket ? settlePacket(step, round, ask, own) : settle(step, ask, own)))) break;
    }
  } finally {
    terminal.close();
  }
}
