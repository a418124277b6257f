import type { MentionBase, Place } from '../place.js';

export interface NameMention extends MentionBase {
  type: 'name';
  /** `literal` is a name that lives in a string, such as an event's. */
  form: 'identifier' | 'literal' | 'flag';
  /** `a.b.c()` gives `['a', 'b', 'c']`. */
  parts: string[];
  /** The arguments as written, when it is written as a call. */
  call?: string[];
}

export interface SymbolClaim extends Place {
  kind: 'symbol';
  name: NameMention;
}
