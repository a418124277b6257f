import type { Note } from '../message.js';

export interface Missing {
  id: 'name-missing';
  what: 'name' | 'member' | 'event' | 'tool' | 'string' | 'prefix' | 'option' | 'variable' | 'flag';
  name: string;
  /** The snapshot that lacks it. */
  ref: string;
  owner?: string;
  /** What does have a member of this name. */
  realOwner?: string;
  nearest?: string;
  /** What history says of it. */
  fate?: Note;
}

/** How a written call fails a declaration. For `order`, `first` is the parameter that is declared first. */
export type Misfit =
  | { how: 'keyword'; name: string }
  | { how: 'count'; written: number; most: number }
  | { how: 'order'; first: string; second: string };

export type NameProblem =
  | Missing
  | { id: 'name-in-other-file'; name: string; cited: string; real: string }
  | { id: 'signature-differs'; name: string; signature: string; misfit: Misfit };

/** How far from a claim the text stood that narrowed it. */
export type ScopeLevel = 'pin' | 'sentence' | 'paragraph' | 'lead-in' | 'section' | 'chapter' | 'folder';

export type NameNote =
  | {
      id: 'about-other-product';
      product: string;
      where: 'sentence' | 'table' | 'diagram' | 'paragraph' | 'heading' | 'chapter';
    }
  | { id: 'about-outside-name'; pattern: string }
  | { id: 'about-exercise'; cue: string }
  | { id: 'about-placeholder'; name: string }
  | { id: 'about-course-code'; name: string; path: string }
  | { id: 'about-chapter-code'; name: string }
  | { id: 'about-dependency'; library: string }
  | { id: 'about-negation'; cue: string }
  | { id: 'name-declared-in'; name: string; paths: string[]; level?: ScopeLevel }
  | { id: 'name-only-used'; name: string }
  | { id: 'name-narrowed'; path: string; level: ScopeLevel }
  | { id: 'name-bound-twice'; notes: Note[] }
  | { id: 'name-exists'; name: string }
  | { id: 'name-nearest'; name: string }
  | { id: 'name-is-place'; name: string; path: string }
  | { id: 'name-in-cited-document'; name: string; path: string }
  | { id: 'name-is-shorthand'; name: string; whole: string }
  | { id: 'name-is-composed'; name: string; prefix: string }
  | { id: 'name-is-example'; name: string }
  | { id: 'name-attributed-elsewhere'; name: string; why: Note }
  | { id: 'name-of-unknown-root'; name: string; root: string }
  | { id: 'name-among-strangers'; name: string }
  | { id: 'name-restyled'; name: string; real: string }
  | { id: 'member-beside-owner'; name: string; owner: string }
  | { id: 'member-exists'; name: string; owner: string }
  | { id: 'member-used-within'; name: string; owner: string }
  | { id: 'member-may-be-inherited'; name: string; owner: string }
  | { id: 'member-owner-unknown'; name: string; owner: string }
  | { id: 'flag-of-unknown-program'; flag: string }
  | { id: 'key-of-unknown-format'; key: string }
  | { id: 'tied-by-owner'; owner: string; path: string }
  | { id: 'tied-by-namesakes'; owner: string; count: number }
  | { id: 'tied-by-neighbours'; names: string[]; path: string }
  | { id: 'tied-by-module'; module: string }
  | { id: 'tied-by-settings-file'; file: string }
  | { id: 'tied-by-citation'; path: string }
  | { id: 'tied-by-name'; name: string; path: string }
  | { id: 'tied-by-family'; prefix: string; names: string[] }
  | { id: 'tied-by-command'; command: string }
  | { id: 'tied-by-parent-key'; key: string }
  | { id: 'tied-by-spelling'; name: string }
  | { id: 'tied-by-default' };
