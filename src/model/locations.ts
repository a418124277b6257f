import type { DeclarationKind } from './facts/declarations.js';
import type { Language } from './message.js';
import type { LineRange } from './position.js';
import type { Occurrence } from './source.js';

export interface LocatedDeclaration extends LineRange {
  name: string;
  /** The names of the declarations around it, outermost first. */
  owners: string[];
  kind: DeclarationKind;
  path: string;
  /** Its first line. */
  excerpt: string;
}

export interface LocatedUse extends Occurrence {
  excerpt: string;
}

export interface SnapshotLocations {
  role: 'head' | 'base';
  ref: string;
  commit: string;
  declarations: LocatedDeclaration[];
  implementations: LocatedDeclaration[];
  /** The first few of `useCount`. They are matched by their text, not by type. */
  uses: LocatedUse[];
  useCount: number;
}

/** What `locate` finds. */
export interface Locations {
  symbol: string;
  lang: Language;
  /** Whether any snapshot declares or uses the symbol. */
  found: boolean;
  snapshots: SnapshotLocations[];
}
