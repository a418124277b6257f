import type { MentionBase, Place } from '../place.js';
import type { LineRange } from '../position.js';

/** A path, a citation or a permalink. */
export interface FileMention extends MentionBase {
  type: 'file';
  /** With `/`; for a bare `:12`, the file that it continues. */
  path: string;
  /** Empty when no line is cited. */
  lines: LineRange[];
  link?: { repository: string; ref: string };
}

export interface PathClaim extends Place {
  kind: 'path';
  file: FileMention;
}

export interface CitationClaim extends Place {
  kind: 'citation';
  file: FileMention;
}
