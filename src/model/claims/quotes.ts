import type { Place } from '../place.js';
import type { Stretch } from '../prose.js';
import type { FileMention } from './files.js';

export interface Origin {
  file: FileMention;
  /** `label` is a comment above the code or the info string; `text` is a sentence before or after, or a side comment. */
  via: 'label' | 'text';
}

/** A fence, or the part of it under one origin comment. The stretch is of the fence's text. */
export interface QuoteClaim extends Place, Stretch {
  kind: 'quote';
  /** Likeliest first. */
  origins: Origin[];
  /** What the code declares, then what its introduction names. */
  names: string[];
  /** How closely it says that it follows the source. */
  fidelity: 'faithful' | 'simplified' | 'pseudo';
  /** Set when it is introduced as something whose values are the author's to choose. */
  usage?: 'example' | 'instruction';
}
