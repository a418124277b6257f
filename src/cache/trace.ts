// Records what a piece of work asks of a source, directly or through values that other work computed and kept.
import { AsyncLocalStorage } from 'node:async_hooks';
import { type MemoWatcher, watchMemos } from '../model/memo.js';
import type { Question } from '../model/question.js';

export interface Asked {
  /** `all` stands for reading that no question sums up, which cannot be asked again. */
  question: Question | [name: 'all'];
  /** Left out for a snapshot's lists, which a trace would otherwise keep in memory. */
  answer?: Promise<unknown>;
  /** Set when the answer depends on the files of this snapshot alone. */
  commit?: string;
}

/** What one computation rests on. */
class Trace {
  parts?: Set<Trace | Asked>;
  /** Set when its value is not a promise, since only a promise's later uses can be followed. */
  isLost = false;
}

const current = new AsyncLocalStorage<Trace | undefined>();
const traceOf = new WeakMap<Promise<unknown>, Trace>();
let tracers = 0;
/** Once something was read for a lost trace, any work may rest on it. */
let isSpoilt = false;

function add(part: Trace | Asked): void {
  const trace = current.getStore();
  if (!trace) return;
  isSpoilt ||= trace.isLost;
  trace.parts ??= new Set();
  trace.parts.add(part);
}

const watcher: MemoWatcher = {
  compute(compute, key) {
    const trace = new Trace();
    const value = current.run(trace, compute, key);
    if (value instanceof Promise) {
      traceOf.set(value, trace);
      add(trace);
    } else {
      trace.isLost = true;
      isSpoilt ||= trace.parts !== undefined;
    }
    return value;
  },
  reuse(value) {
    const trace = traceOf.get(value);
    if (trace) add(trace);
  },
};

/** Call it before a source is first read. It slows all promises a little, until the function that it gives is called. */
export function startTracing(): () => void {
  if (tracers++ === 0) watchMemos(watcher);
  return () => {
    if (--tracers > 0) return;
    watchMemos(undefined);
    current.disable();
    isSpoilt = false;
  };
}

/** Answers a question. The caller then rests on that answer, and not on what was read to find it. */
export function asked<T>(question: Asked['question'], find: () => Promise<T>, commit?: string): Promise<T> {
  if (tracers === 0) return find();
  // It is a new promise, as a kept one already has a trace of its own.
  const answer = current.run(undefined, async () => find());
  add({ question, answer: question[0] === 'paths' || question[0] === 'all' ? undefined : answer, commit });
  return answer;
}

/** Says that the caller rests on more of the source than can be asked again. */
export const restsOnAll = (): void => add({ question: ['all'] });

function questionsIn(trace: Trace): Asked[] {
  const all = new Set<Trace | Asked>([trace]);
  const questions: Asked[] = [];
  for (const each of all) {
    if (!(each instanceof Trace)) questions.push(each);
    else for (const part of each.parts ?? []) all.add(part);
  }
  return questions;
}

/** Does some work. The questions are undefined when they do not cover all that it read. */
export async function traced<T>(work: () => Promise<T>): Promise<{ value: T; questions?: Asked[] }> {
  if (tracers === 0) return { value: await work() };
  const trace = new Trace();
  const value = await current.run(trace, work);
  return { value, questions: isSpoilt ? undefined : questionsIn(trace) };
}
