import type { MentionBase, Place } from '../place.js';
import type { LineRange, Span } from '../position.js';

/** One item of `:12,30-40`. The spans are those of its numbers, for rewriting them. */
export interface CitedLines extends LineRange {
  lineSpan: Span;
  endLineSpan?: Span;
}

export interface Permalink {
  /** `owner/name`, in lower case. */
  repository: string;
  /** The first segment after `blob`. A branch with a `/` runs on into the path. */
  ref: string;
  refSpan?: Span;
  /** Where the URL is written. */
  span: Span;
}

/** A path, a citation or a permalink. */
export interface FileMention extends MentionBase {
  type: 'file';
  /** With `/`; for a bare `:12`, the file that it continues; in a tree, with its parents. A folder may end in `/`. */
  path: string;
  /** Empty when no line is cited. */
  lines: CitedLines[];
  link?: Permalink;
  /** Where `path` is written, when all of it stands in one place. */
  pathSpan?: Span;
  /** Whether this is a link's target. Its stretch is then the link's text. */
  target?: boolean;
  /** For a target, the link's text where that repeats the path or the lines. */
  label?: FileMention;
  /** Whether this is such a text, and so no claim of its own. */
  repeats?: boolean;
  /** Whether it is the target of a link that is relative to the chapter. */
  relative?: boolean;
  /** The name in `a.py:name`. */
  symbol?: string;
  /** The repository in `name!src/a.ts` or `owner/name:src/a.ts`. */
  repository?: string;
  /** The whole code span, when the path may be one with spaces. */
  spaced?: string;
  /** For an entry of a directory tree, the path of the entry above it; empty at the top. */
  parent?: string;
  /** For lines with no path of their own. `near` is within the sentence or row; `earlier` are other files it may mean. */
  continues?: { near: boolean; earlier: string[] };
}

export interface PathClaim extends Place {
  kind: 'path';
  file: FileMention;
}

/** A name or a piece of code that a citation is said to show. */
export interface Subject {
  written: string;
  /** The identifiers of a dotted name, or one string such as an event's name. */
  parts: string[];
  /** Whether it stands in backticks or is written as a call. */
  code: boolean;
  /**
   * `direct` stands beside the citation or heads its row; `clause` is in its clause or row; `shared` is too, but with
   * other citations, any of which may be the one for it; `around` is further off.
   */
  nearness: 'direct' | 'clause' | 'shared' | 'around';
  /** Whether the text says that the cited lines declare it. */
  declared?: boolean;
}

export interface CitationClaim extends Place {
  kind: 'citation';
  file: FileMention;
  /** Closest first. */
  subjects: Subject[];
  /** Whether the lines are given only roughly, as in `:200+` or "around line 200". */
  rough?: boolean;
  /** Whether it is a `:1` in a chapter that writes so for several files, to mean each as a whole. */
  nominal?: boolean;
  inTable?: boolean;
  /** The other words and numbers of its clause or row, in lower case. */
  words: string[];
  /** The lines of the fence whose origin it gives. */
  quoted: string[];
}
