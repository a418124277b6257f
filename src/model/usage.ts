import type { LineRange } from './position.js';
import type { Stretch } from './prose.js';

/** Lines of one file of a snapshot. */
export interface SourceLines extends LineRange {
  path: string;
}

/** Code that shows how to use the source. */
export interface Example {
  text: string;
  /** A fence's language or a file's extension. */
  language: string;
  /** Set for a file of the source. It stands alone, and takes no variables from the examples before it. */
  path?: string;
}

/** One thing that an example asks of the source's own packages. The stretch is its name in the example. */
export interface Use extends Stretch {
  what: 'module' | 'export' | 'member' | 'keyword' | 'key' | 'call' | 'constructor' | 'arguments' | 'choice';
  name: string;
  /** The package, module, type or function that must have it; for a `choice`, the parameter or key that is given it. */
  owner: string;
  /** `open` when the owner has no such name on record, but takes names that cannot be listed. */
  found: 'yes' | 'no' | 'open';
  /** Its own declaration when found, else its owner's. */
  at?: SourceLines;
  /** When not found, the names that the owner does have; for `arguments`, those that the call lacks; for a `constructor` that is not public, the static methods. */
  known?: string[];
  /** For a member that is not found, the types from which the owner has its others. */
  bases?: { name: string; path: string }[];
  /** Types that the value is only declared as, so that a subtype or an augmentation may supply the name. */
  declaredAs?: string[];
  /** Whether the owner is known only from an earlier example, or from what the page imports elsewhere. */
  carried?: boolean;
  /** Whether the owner's package is never imported, and is known only by its name. */
  guessed?: boolean;
}

export interface ExampleSettings {
  /** Whether the docs are the project's own, whose examples often leave out the imports of its packages. */
  inOwnDocs: boolean;
  /** Whether a top-level package is a dependency's or the language's, though the source has a folder of that name. */
  isOutside(name: string): boolean;
}
