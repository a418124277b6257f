import type { Place } from '../place.js';
import type { Stretch } from '../prose.js';
import type { FileMention } from './files.js';

export interface Origin {
  file: FileMention;
  /** `label` is a comment above the code or the info string; `text` is a sentence before or after. */
  via: 'label' | 'text';
}

/** A fence, or the part of it under one origin comment. The stretch is of the fence's text. */
export interface QuoteClaim extends Place, Stretch {
  kind: 'quote';
  /** Likeliest first. */
  origins: Origin[];
  /** Whether its first line is the comment that gives its origin. */
  headed: boolean;
  /** The names in its label and in the sentence before it, without their owners. */
  subjects: string[];
  /** The first function or type that the code declares. */
  declares?: { keyword: string; name: string };
  /** How closely it says that it follows the source. */
  fidelity: 'faithful' | 'simplified' | 'pseudo';
  /** Set when it is introduced as something whose values are the author's to choose. */
  usage?: 'example' | 'instruction';
}
