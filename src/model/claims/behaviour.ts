import type { Place } from '../place.js';
import type { Term } from './diagrams.js';
import type { NameMention } from './names.js';

export interface BehaviourClaim extends Place {
  kind: 'behaviour';
  /** Absent when the text leaves it to a citation or to its section. */
  subject?: Subject;
  says: Assertion;
  condition?: Proviso;
  /** Whether the sentence, its row or its lead-in says more than the words judged. */
  partial: boolean;
  /** Whether an adverb or more code narrows what is said. That can make it false, and never true. */
  narrowed?: boolean;
}

/** The code that is said to do something. */
export interface Subject {
  name: NameMention;
  /** The function or class that holds it, as in "the `execute` handler of `register`". */
  holder?: NameMention;
  /** Whether it stands right before its verb, and does not come from a row's first cell or a lead-in. */
  stated: boolean;
}

/** When it is said to happen. */
export interface Proviso {
  text: string;
  /** Its words, but for those that mean failing. */
  terms: Term[];
  /** Whether it speaks of something failing. */
  failure: boolean;
  /** Whether it grants that the failure is thrown, as "when `close` rejects" does. */
  thrown: boolean;
}

export type Assertion = CallAssertion | OrderAssertion | ThrowAssertion | CatchAssertion | ActionAssertion;

export type CallVerb = 'calls' | 'awaits' | 'emits' | 'runs';

export interface CallAssertion {
  type: 'call';
  /** `runs` is said of an item in a list of steps. */
  verb: CallVerb;
  target: NameMention;
  frequency?: 'always' | 'never' | 'only-when';
}

export interface OrderAssertion {
  type: 'order';
  steps: NameMention[];
}

export interface ThrowAssertion {
  type: 'throw';
  /** A class or a code. */
  error?: NameMention;
  /** Set for rethrowing and propagating. */
  again: boolean;
}

export interface CatchAssertion {
  type: 'catch';
  /** `catches` leaves open what happens next. The others say that the caller sees no exception. */
  how: 'catches' | 'swallows' | 'logs' | 'never-throws';
  error?: NameMention;
}

export type Effect = 'reads-file' | 'writes-file';

/** Says in plain words that the subject does something. */
export interface ActionAssertion {
  type: 'action';
  words: string;
  effect?: Effect;
}
