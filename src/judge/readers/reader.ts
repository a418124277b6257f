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

interface FailureFacts {
  /** No other prompt would get a reply either, as with a wrong key. */
  lasting?: boolean;
  /** A prompt with fewer statements might get a whole reply. */
  cutShort?: boolean;
  tokens?: Tokens;
}

/** A prompt got no usable reply. */
export class ReaderFailure extends Error {
  readonly facts: FailureFacts;

  constructor(message: string, facts: FailureFacts = {}) {
    super(message);
    this.facts = facts;
  }
}
