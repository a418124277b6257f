import type { Place } from '../place.js';
import type { Term } from './diagrams.js';
import type { NameMention } from './names.js';

export interface BehaviourClaim extends Place {
  kind: 'behaviour';
  /** Absent when the text leaves it to what is named or cited nearby. */
  subject?: Subject;
  says: Statement;
  condition?: Proviso;
  /** Whether the sentence says much more than the words judged. */
  partial: boolean;
}

/** The code that is said to do something. */
export interface Subject {
  name: NameMention;
  /** The function or class that holds it, as in "the `execute` handler of `register`". */
  holder?: NameMention;
  /** `stated` stands right before its verb. `carried` comes from an earlier clause, a row's first cell or a lead-in. */
  tie: 'stated' | 'carried';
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

export type Statement = CallStatement | OrderStatement | ThrowStatement | CatchStatement | ActionStatement;

export type CallVerb = 'calls' | 'awaits' | 'emits' | 'runs' | 'uses';

export interface CallStatement {
  type: 'call';
  /**
   * `runs` is also said of an item in a list of steps. `uses` is also said of a branch in a tree of calls; it need not
   * mean a call, so it is never refuted.
   */
  verb: CallVerb;
  target: NameMention;
  frequency?: 'always' | 'never' | 'only-when';
}

export interface OrderStatement {
  type: 'order';
  steps: NameMention[];
  /** Set for `A → B` and for numbered items, which may as well be a chain of calls, of states or of anything else. */
  arrows?: boolean;
}

export interface ThrowStatement {
  type: 'throw';
  /** A class or a code. */
  error?: NameMention;
  /** Set for rethrowing and propagating. */
  again: boolean;
  /** Set when the failure is only said to become `error`, which may then be thrown or returned. */
  converts?: boolean;
}

export interface CatchStatement {
  type: 'catch';
  /** `catches` and `also-logs` leave open what happens next. The others say that the caller sees no exception. */
  how: 'catches' | 'also-logs' | 'swallows' | 'logs' | 'returns' | 'does-not-throw' | 'never-throws';
  error?: NameMention;
  /** What it is said to return in place of a result, such as `null`. */
  value?: string;
}

export type Effect = 'reads-file' | 'writes-file' | 'starts-process' | 'uses-network';

/** Says in plain words that the subject does something. */
export interface ActionStatement {
  type: 'action';
  words: string;
  effect?: Effect;
}
