import type { CallStep, Step } from '../../../src/model/facts/outlines.js';
import { bareName } from '../../../src/model/flow.js';
import { memoByObject } from '../../../src/model/memo.js';
import { stemsOf } from '../terms.js';

/** The words by which a label can mean a step. */
export interface Vocabulary {
  /** The names that stand for it exactly, as `bareName` gives them. */
  names: string[];
  /** The stems of what it does: its callee's, event's or field's own name. */
  main: string[];
  /** The stems of what it does that with: receiver and arguments. */
  side: string[];
}

const SILENT: Vocabulary = { names: [], main: [], side: [] };
const LOGGER = /^_?(?:log|logger|logging|console|debug|tracing|print)$/i;
const LOG_LEVEL = /^(?:log|print|trace|debug|info|success|warn|warning|error|exception|critical|fatal)$/;
const NAME_LIKE = /^[\w-]{1,40}(?:[./:][\w-]{1,40}){1,4}$/;
const SHORT_ARGUMENT = 60;

const lastOf = (dotted: string): string => dotted.slice(dotted.lastIndexOf('.') + 1);

function ofCall({ callee, event, strings, arguments: values }: CallStep): Vocabulary {
  const name = callee.at(-1) ?? '';
  const receiver = callee.slice(0, -1);
  // Logging is everywhere, so it has no place in an order. Setting up a logger has.
  if (callee.some((part) => LOGGER.test(part))) return { ...SILENT, names: LOG_LEVEL.test(name) ? [] : [name] };
  const literals = event ? [event] : strings.slice(0, 1).filter((text) => NAME_LIKE.test(text));
  const shortArguments = values.filter((value) => value.length <= SHORT_ARGUMENT && !/['"`]/.test(value));
  return {
    names: [name, ...literals].map(bareName),
    main: stemsOf(event ?? name),
    side: stemsOf([...receiver, name, ...literals, ...shortArguments].join(' ')),
  };
}

function ofReads(reads: readonly string[]): Vocabulary {
  const names = reads.map(lastOf);
  return { names: names.map(bareName), main: stemsOf(names.join(' ')), side: stemsOf(reads.join(' ')) };
}

export const vocabularyOf = memoByObject((step: Step): Vocabulary => {
  switch (step.type) {
    case 'call':
      return ofCall(step);
    case 'branch':
    case 'loop':
      return ofReads(step.condition.reads);
    case 'await':
      return ofReads(step.reads);
    case 'assign':
      return ofReads([step.target.join('.')]);
    case 'throw':
      return step.error ? ofReads([step.error]) : SILENT;
    default:
      return SILENT;
  }
});
