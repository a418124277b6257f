import type { LineRange } from '../position.js';

/** What each function of one file does, in the order in which it does it. Texts are on one line, and cut when long. */
export interface FileOutlines {
  /** In source order, nested ones and registered handlers too. Callbacks that run as part of a function are its steps. */
  functions: FunctionOutline[];
  /** The module's variables, and its classes' fields (those have an `owner`). */
  variables: Variable[];
}

export interface FunctionOutline extends LineRange {
  /** As declared, or the variable or key that holds it. A listener takes its event's name; else it is empty. */
  name: string;
  /** The names of the classes, functions and named objects around it, outermost first. */
  owners: string[];
  /** `member` is a function in an object literal; `handler` is one that is passed to a call or returned. */
  role: 'function' | 'method' | 'member' | 'handler';
  /** The index of the function around it. */
  parent?: number;
  /** The class that `this` or `self` means in it. */
  className?: string;
  async: boolean;
  generator: boolean;
  /** The return type as written. */
  returns?: string;
  /** As written, without the `@`. */
  decorators: string[];
  /** Parameters first, then locals. */
  variables: Variable[];
  /** Whether its body holds no statement but `pass`, `...`, a docstring or a bare `return`. */
  empty: boolean;
  steps: Step[];
}

/** The owner of a key in an object that has no name. */
export const ANONYMOUS = '{}';

export interface Variable {
  name: string;
  /** Set for a class's field or an object's key. */
  owner?: string;
  parameter?: boolean;
  /** As written. */
  type?: string;
  /** The dotted name that it is first set to, or whose call or construction it is first set to. */
  origin?: { parts: string[]; called: boolean };
  /** The dotted names that its first value reads. */
  reads: string[];
}

export interface Condition {
  text: string;
  /** The dotted names that it reads or calls, such as `policy.enabled`. */
  reads: string[];
}

export type Step =
  | CallStep
  | AwaitStep
  | AssignStep
  | BranchStep
  | LoopStep
  | TryStep
  | CallbackStep
  | RegisterStep
  | ReturnStep
  | ThrowStep
  | YieldStep
  | JumpStep;

/** Comes after the steps of its receiver and arguments, and before those of its callbacks. */
export interface CallStep extends LineRange {
  type: 'call';
  /** `this.a.b()` and `self.a.b()` give `['this', 'a', 'b']`. A part that is no name, such as a call's result, is empty. */
  callee: string[];
  /** As written. */
  arguments: string[];
  /** The string literals among its arguments, and among the values of an object that is one. */
  strings: string[];
  awaited: boolean;
  /** Set when its result is returned, so that a rejection reaches the caller although nothing awaits it here. */
  returned?: boolean;
  /** Set for `new`. */
  constructs?: boolean;
  /** Set when a `?.` may skip it. */
  optional?: boolean;
  /** The event that it emits, dispatches, sends or appends: a string, or the class of the message that it builds. */
  event?: string;
}

/** Awaits something that is not a call. */
export interface AwaitStep extends LineRange {
  type: 'await';
  value: string;
  reads: string[];
}

/** Sets a field or an existing variable. Declarations are `Variable`s, not steps. */
export interface AssignStep extends LineRange {
  type: 'assign';
  target: string[];
  /** As written, with the operator when that is not `=`. */
  value: string;
}

/** At most one arm runs. `else if` is a branch inside the `else` arm. The calls in a condition come before the branch. */
export interface BranchStep extends LineRange {
  type: 'branch';
  /** `expression` is `a ? b : c`, `a && b` or `a ?? b`. */
  form: 'if' | 'switch' | 'expression';
  /** What an `if` tests or a `switch` looks at. */
  condition: Condition;
  blocks: Block[];
}

export interface LoopStep extends LineRange {
  type: 'loop';
  /** `each` goes through a collection; `forever` has no condition of its own. */
  form: 'while' | 'each' | 'forever';
  condition: Condition;
  blocks: Block[];
}

/** Also stands for `promise.catch(…)` and `.finally(…)`, `Promise.allSettled` and `with suppress(…)`. */
export interface TryStep extends LineRange {
  type: 'try';
  /** Set when it is a promise's, and so catches a rejection that nothing awaits. */
  ofPromise?: boolean;
  /** The body, then each `catch`, then Python's `else`, then `finally`. */
  blocks: Block[];
}

/** A function passed to the call before it, which runs it as part of this work. */
export interface CallbackStep extends LineRange {
  type: 'callback';
  /** The callee that was given it. */
  via: string[];
  /** Set when this function does not wait for it: a timer, a task, a promise that is not awaited. */
  deferred: boolean;
  /** Set when it is stored, as by a constructor, so that it may run at any later step or at none. */
  kept?: boolean;
  blocks: Block[];
}

/** Hands on a function that is an entry point of its own: a listener, a tool's `execute`, a returned hook. */
export interface RegisterStep extends LineRange {
  type: 'register';
  /** Its index among the file's functions. */
  handler: number;
  name: string;
}

export interface ReturnStep extends LineRange {
  type: 'return';
  /** Absent for a bare `return`. */
  value?: string;
}

/** Also stands for `Promise.reject(…)` and a promise's `reject(…)`. */
export interface ThrowStep extends LineRange {
  type: 'throw';
  value: string;
  /** The class of the error, when it is built here. */
  error?: string;
  /** The classes and the error codes in all that is thrown, however long. */
  names: string[];
}

export interface YieldStep extends LineRange {
  type: 'yield';
  value: string;
}

/** Leaves or restarts the nearest loop. A `break` that only ends a `case` is no step. */
export interface JumpStep extends LineRange {
  type: 'break' | 'continue';
}

export interface Block extends LineRange {
  /** `else` is also a `default` case. */
  role: 'body' | 'then' | 'case' | 'else' | 'catch' | 'finally';
  /** A case's values as written, or the types that a handler catches: none for a handler that catches everything. */
  matches: string[];
  steps: Step[];
}

export const blocksOf = (step: Step): Block[] => ('blocks' in step ? step.blocks : []);

/** Each step and all that it holds, in order. */
export function* stepsWithin(steps: readonly Step[]): Generator<Step> {
  for (const step of steps) {
    yield step;
    for (const block of blocksOf(step)) yield* stepsWithin(block.steps);
  }
}
