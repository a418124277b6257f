import type { Judge } from '../../model/judgement.js';

export interface Tokens {
  input: number;
  output: number;
}

/** Anything that answers a prompt. Each call is a separate reading that knows nothing of the others. */
export interface Reader {
  by: Judge;
  /** Without `tokens`, they are estimated from the texts. */
  read(prompt: string): Promise<{ text: string; tokens?: Tokens }>;
}

/** A prompt got no usable reply. When it is `lasting`, as with a wrong key, no other prompt would get one either. */
export class ReaderFailure extends Error {
  readonly lasting: boolean;
  readonly tokens?: Tokens;

  constructor(message: string, { lasting = false, tokens }: { lasting?: boolean; tokens?: Tokens } = {}) {
    super(message);
    this.lasting = lasting;
    this.tokens = tokens;
  }
}
