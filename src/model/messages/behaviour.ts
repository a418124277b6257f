import type { CallVerb, CatchStatement, Effect } from '../claims/behaviour.js';

export type BehaviourProblem =
  /** `elsewhere` is a function that does call it. */
  | { id: 'call-missing'; routine: string; verb: CallVerb; target: string; elsewhere?: string }
  | { id: 'call-not-awaited'; routine: string; target: string }
  | { id: 'call-denied'; routine: string; verb: CallVerb; target: string }
  | { id: 'call-not-always'; routine: string; verb: CallVerb; target: string; guard: string }
  | { id: 'call-unconditional'; routine: string; verb: CallVerb; target: string }
  | { id: 'calls-reversed'; routine: string; first: string; second: string }
  /** `holder` is the function with the handler, when that is not `routine`. */
  | { id: 'failure-swallowed'; routine: string; holder?: string; logs: boolean }
  | { id: 'failure-not-thrown'; routine: string; logs: boolean }
  | { id: 'failure-other-error'; routine: string; error: string; thrown: string[] }
  | { id: 'failure-thrown'; routine: string; thrown: string }
  | { id: 'failure-rethrown'; routine: string }
  | { id: 'failure-uncaught'; routine: string }
  | { id: 'failure-type-uncaught'; routine: string; error: string; caught: string[] }
  | { id: 'function-empty'; routine: string; action: string }
  | { id: 'function-lacks-effect'; routine: string; effect: Effect };

export type BehaviourNote =
  // Hops of a path through the code.
  | { id: 'hop-function'; routine: string }
  | { id: 'hop-call'; routine: string; callee: string }
  | { id: 'hop-step'; routine: string; step: string }
  | { id: 'hop-guard'; routine: string; guard: string }
  | { id: 'hop-handler'; routine: string; handling: 'rethrows' | 'mixed' | 'absorbs'; logs: boolean }
  // Bindings.
  | {
      id: 'behaviour-of';
      routine: string;
      path: string;
      by: 'pin' | 'subject' | 'earlier' | 'citation' | 'nearby' | 'handler' | 'factory' | 'implementation';
    }
  // Confirmations.
  | {
      id: 'call-found';
      routine: string;
      verb: CallVerb;
      target: string;
      through?: string;
      frequency?: 'always' | 'only-when';
    }
  | { id: 'call-absent'; routine: string; verb: CallVerb; target: string }
  | { id: 'calls-in-order'; routine: string; steps: string[] }
  | { id: 'value-returned'; routine: string; value?: string }
  | { id: 'failure-leaves'; routine: string; thrown?: string }
  | { id: 'failure-handled'; routine: string; how: CatchStatement['how']; error?: string }
  // Reasons and limits.
  | { id: 'behaviour-untied'; name?: string }
  | { id: 'behaviour-errors-are-values'; language: string }
  | { id: 'call-not-seen'; routine: string; target: string }
  | { id: 'call-frequency-unclear'; routine: string; target: string }
  | { id: 'order-unclear'; routine: string }
  | { id: 'failure-unclear'; routine: string }
  | { id: 'failure-chain-ends'; routine: string; callee: string }
  | { id: 'behaviour-loosely-tied'; routine: string }
  // What was left unchecked.
  | { id: 'behaviour-part'; condition?: string; rest: boolean }
  | { id: 'behaviour-implementation-differs'; implementation: string };
