import type { Block, FileOutlines, FunctionOutline, Step } from './facts/outlines.js';

/** A function with a body. There is one object for each function of a snapshot, so `===` compares them. */
export interface Routine {
  path: string;
  outline: FunctionOutline;
  file: FileOutlines;
}

/** A function's outline with its calls resolved and its helpers inlined. */
export interface Flow {
  routine: Routine;
  /** The function's own outermost steps. */
  body: FlowStep[];
  /** Every step, inlined ones too, in written order: a call comes just before the steps of its target. */
  steps: FlowStep[];
  /** Whether inlining stopped at the bound on size. */
  truncated: boolean;
}

export interface FlowStep<Kind extends Step = Step> {
  step: Kind;
  /** The function in which it is written. */
  routine: Routine;
  /** Its place in `Flow.steps`. */
  index: number;
  /** How many calls lie between the flow's function and this step. */
  depth: number;
  /** The block that holds it. Absent for the outermost steps. */
  within?: FlowBlock;
  /** Its own blocks, or for a call the bodies of the targets that were inlined. */
  blocks: FlowBlock[];
  /** For a call, what it may run: several behind an interface, none when unresolved. For `register`, the handler. */
  targets: Routine[];
}

export interface FlowBlock {
  owner: FlowStep;
  /** Absent for an inlined body. */
  block?: Block;
  /** Set for an inlined body. */
  target?: Routine;
  steps: FlowStep[];
}

export function isStep<Type extends Step['type']>(at: FlowStep, type: Type): at is FlowStep<Step & { type: Type }> {
  return at.step.type === type;
}

/** The name under which a reader knows a function, such as `Client.close`. */
export function routineName({ outline, file }: Routine): string {
  const around = file.functions[outline.parent ?? -1];
  const owner = outline.role === 'function' ? undefined : outline.owners.at(-1);
  // What a factory returns is known by its type.
  const type = outline.role === 'member' && owner === around?.name && /^[A-Z]\w*$/.exec(around?.returns ?? '')?.[0];
  return [type || owner, outline.name].filter(Boolean).join('.') || '(anonymous)';
}

/** Texts often leave out the mark of a private name. */
export const bareName = (name: string): string => name.replace(/^[_#]+/, '');
