import type { MentionBase, Place } from '../place.js';
import type { FileMention } from './files.js';

export interface NameMention extends MentionBase {
  type: 'name';
  /** `literal` is a name that lives in a string, such as an event's. */
  form: 'identifier' | 'literal' | 'flag';
  /** `a.b.c()` gives `['a', 'b', 'c']`. A literal or a flag has one part. */
  parts: string[];
  /** The arguments as written, when it is written as a call. */
  call?: string[];
  /** It stands for every name that begins so, as `agent/*` does. `parts` holds no star. */
  prefix?: boolean;
  /** It is only a part of its code span. */
  inner?: boolean;
  /** For a flag, the words of the command that it follows. */
  command?: string[];
}

/** What the text calls a name. */
export type Noun = 'field' | 'option' | 'event' | 'tool' | 'variable' | 'callable' | 'type';

/** How a text gives names to a type: "`Job` has", "`Job`'s", or only by setting them after it. */
export type Ownership = 'stated' | 'possessive' | 'adjacent';

export interface SymbolClaim extends Place {
  kind: 'symbol';
  name: NameMention;
  noun?: Noun;
  /** The type whose fields the sentence, list or table is said to give, and another that heads its section. */
  owner?: {
    name: NameMention;
    how: Ownership;
    heading?: NameMention;
    /** Whether the list is said to be of functions, which need be no methods. */
    ofFunctions?: boolean;
  };
  /** The file or folder that the text says declares it, says it is in, or only sets beside it. */
  home?: { file: FileMention; how: 'declared' | 'stated' | 'adjacent' };
  /** The names listed beside it: in its enumeration, its column or its list. */
  neighbours: NameMention[];
  /** For a name that a fence imports: the module that it is imported from. */
  importedFrom?: string;
  /** For a key in a fence of settings: the keys around it, outermost first. */
  setting?: { parents: string[] };
}
