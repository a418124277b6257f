import { groupBy } from '../model/lists.js';
import type { Packet } from '../model/packet.js';
import type { Session } from '../session/session.js';
import { hashOf } from '../text/hash.js';
import type { Held } from './holds.js';
import { markOf } from './mark.js';
import { type Asked, claimPrompt, defencePrompt, estimateTokens, firstPrompt } from './prompt.js';
import type { Question } from './question.js';
import type { Step } from './readings.js';
import { shownCode } from './shown-code.js';

/** A reply to more than this risks being cut short. */
const MOST_STATEMENTS = 40;
const MOST_CLAIM_CHECKS = 120;

export type Due = Omit<Asked, 'mark'> & { step: Step; held?: Held };
type Batch = [Due, ...Due[]];

/** Batches of even size. */
function batches(due: readonly Due[], most: number): Batch[] {
  const count = Math.ceil(due.length / most);
  const size = Math.ceil(due.length / count);
  return Array.from({ length: count }, (_, at) => due.slice(at * size, (at + 1) * size) as Batch);
}

/** `packets` are those of the batch's chapter. */
async function marked(session: Session, batch: Batch, packets: readonly Packet[]) {
  const showsRequested = batch.some(({ judgement }) => judgement?.need || judgement?.second?.need);
  const asked = batch.map(async (due) => ({
    ...due,
    mark: await markOf(session, due.subject, packets, showsRequested),
  }));
  return (await Promise.all(asked)) as [Due & Asked, ...(Due & Asked)[]];
}

function question(batch: Batch, prompt: string, packet?: Packet): Question {
  const [{ step, subject }] = batch;
  const statements = batch.map((each) => each.subject.id);
  return {
    id: hashOf(step, statements).slice(0, 8),
    reading: step === 'first' ? 'first' : 'second',
    doc: { path: subject.doc.path, line: subject.doc.line, endLine: (batch.at(-1) as Due).subject.doc.endLine },
    statements,
    packet,
    prompt,
    tokens: estimateTokens(prompt),
  };
}

/** The prompts for the statements of one chapter that are due. */
export async function questionsFor(
  session: Session,
  due: readonly Due[],
  packets: readonly Packet[],
  size?: number,
): Promise<Question[]> {
  const byStep = groupBy(due, ({ step }) => step);
  const questions: Question[] = [];
  for (const packet of packets) {
    const ids = new Set(packet.statements.map(({ id }) => id));
    for (const [step, promptOf] of [
      ['first', firstPrompt],
      ['defence', defencePrompt],
    ] as const) {
      const own = byStep.get(step)?.filter(({ subject }) => ids.has(subject.id)) ?? [];
      for (const batch of batches(own, size ?? MOST_STATEMENTS)) {
        const code = await shownCode(session, packet, batch);
        questions.push(question(batch, promptOf(session, packet, await marked(session, batch, packets), code), packet));
      }
    }
  }
  for (const batch of batches(byStep.get('claim') ?? [], size ?? MOST_CLAIM_CHECKS))
    questions.push(question(batch, claimPrompt(session, await marked(session, batch, packets))));
  return questions;
}
