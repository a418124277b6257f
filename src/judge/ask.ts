import type { Judge } from '../model/judgement.js';
import type { OnProgress } from '../session/run/chapters.js';
import type { Acceptance, Judging } from './judging.js';
import { estimateTokens } from './prompt.js';
import { costOf, placeOf, type Question } from './question.js';
import { type Reader, ReaderFailure, type Tokens } from './readers/reader.js';
import { readReplies } from './reply.js';

const DEFAULT_CONCURRENCY = 4;
/** An answer that was refused or left out is asked for once more. */
const MOST_TRIES = 2;
/** Enough for both readings with all their requests and second tries. */
const MOST_PASSES = 16;
const MOST_FAILURES_IN_A_ROW = 8;

export interface AskSettings {
  /** Start no prompt that would take the run past this many tokens, in and out. */
  maxTokens?: number;
  /** How many prompts are out at once. */
  concurrency?: number;
  /** Who is recorded. Default: the reader. */
  by?: Judge;
  onProgress?: OnProgress;
}

export interface Asking extends Acceptance {
  prompts: number;
  /** The prompts or files that gave no usable reply, each with its place. */
  failed: { place: string; reason: string }[];
  tokens: Tokens & { estimated: boolean };
  /** Why prompts that are due were not asked. */
  stopped?: 'max-tokens' | 'reader-failed';
}

export const nothingAsked = (): Asking => ({
  prompts: 0,
  accepted: [],
  refused: [],
  failed: [],
  tokens: { input: 0, output: 0, estimated: false },
});

/** Puts every prompt that is due to a reader, and then those that its answers make due. Saves after each reply. */
export async function askReader(judging: Judging, reader: Reader, settings: AskSettings = {}): Promise<Asking> {
  const { maxTokens = Number.POSITIVE_INFINITY, concurrency = DEFAULT_CONCURRENCY, onProgress } = settings;
  const asking = nothingAsked();
  const refusals = new Map<string, string>();
  const tries = new Map<string, number>();
  /** By statement, the prompts that were cut short and have yet to be asked again in parts. */
  const cut = new Map<string, Asking['failed'][number]>();
  let failuresInARow = 0;
  let size: number | undefined;
  let reserved = 0;
  let done = 0;
  let total = 0;

  function count({ input, output }: Tokens): void {
    asking.tokens.input += input;
    asking.tokens.output += output;
  }

  async function answer(question: Question): Promise<void> {
    const { text, tokens } = await reader.read(question.prompt);
    count(tokens ?? { input: question.tokens, output: estimateTokens(text) });
    asking.tokens.estimated ||= !tokens;
    const reply = readReplies(text).at(-1);
    if (!reply?.answers.length)
      throw new ReaderFailure(
        text.trim() ? `the reply holds no answers: ${text.trim().slice(0, 120)}` : 'the reply is empty',
      );
    const by = settings.by ?? { ...reader.by, name: (reader.by.kind === 'agent' && reply.by) || reader.by.name };
    const { accepted, refused } = await judging.accept(reply.answers, by, {
      only: question.statements,
      reading: question.reading,
    });
    asking.accepted.push(...accepted);
    for (const { statement, reason } of refused) refusals.set(statement, reason);
    for (const statement of question.statements) {
      const isRefused = refused.some((each) => each.statement === statement);
      const isTaken = accepted.includes(statement) && !isRefused;
      if (isTaken) refusals.delete(statement);
      else if (!isRefused) refusals.set(statement, 'the reader left it out');
      tries.set(statement, isTaken ? 0 : (tries.get(statement) ?? 0) + 1);
    }
    failuresInARow = 0;
  }

  function noteFailure(question: Question, { message, facts }: ReaderFailure): void {
    const { statements } = question;
    if (facts.tokens) count(facts.tokens);
    if (facts.lasting || ++failuresInARow >= MOST_FAILURES_IN_A_ROW) asking.stopped = 'reader-failed';
    if (facts.cutShort && statements.length > 1 && !asking.stopped) {
      size = Math.min(size ?? statements.length, Math.ceil(statements.length / 2));
      const failure = { place: placeOf(question), reason: message };
      for (const statement of statements) cut.set(statement, failure);
      return;
    }
    asking.failed.push({ place: placeOf(question), reason: message });
    for (const statement of statements) tries.set(statement, MOST_TRIES);
  }

  async function ask(question: Question): Promise<void> {
    asking.prompts++;
    for (const statement of question.statements) cut.delete(statement);
    reserved += costOf(question);
    try {
      await answer(question);
    } catch (error) {
      if (!(error instanceof ReaderFailure)) throw error;
      noteFailure(question, error);
    } finally {
      reserved -= costOf(question);
      onProgress?.({ done: done++, total, path: placeOf(question) });
    }
  }

  async function work(queue: Question[]): Promise<void> {
    for (let [next] = queue; next && !asking.stopped; [next] = queue) {
      if (asking.tokens.input + asking.tokens.output + reserved + costOf(next) > maxTokens) {
        // A reply that is still out may cost less than was set aside for it, and its worker will look again.
        if (reserved === 0) asking.stopped = 'max-tokens';
        return;
      }
      await ask(queue.shift() as Question);
    }
  }

  for (let pass = 0; pass < MOST_PASSES && !asking.stopped; pass++) {
    const queue = await judging.due({ size, skip: (statement) => (tries.get(statement) ?? 0) >= MOST_TRIES });
    if (queue.length === 0) break;
    total += queue.length;
    await Promise.all(Array.from({ length: Math.min(concurrency, queue.length) }, () => work(queue)));
  }
  asking.failed.push(...new Set(cut.values()));
  return { ...asking, refused: [...refusals].map(([statement, reason]) => ({ statement, reason })) };
}
