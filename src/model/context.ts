import type { Chapter } from './chapter.js';
import type { Note } from './message.js';
import type { Source } from './source.js';

/**
 * All that binding and rules may see: one object for each chapter and source. Results are cached by chapter, so
 * nothing may depend on another chapter's text, or on the order in which chapters are checked.
 */
export interface Context {
  chapter: Chapter;
  source: Source;
  course: Course;
  /** The chapter's path from the root of the source, when it lies in the source's work tree. */
  pathInSource?: string;
  /** Names, paths and products that the config says are not this source's. `*` matches anything. */
  outsideNames: readonly string[];
  /** The page of the docs that a link leads to, by its URL up to the `#`. These are part of the chapter's cache key. */
  linkedPage(target: string): LinkedPage | undefined;
  /** Names something that could not be checked, under the report's limits. */
  limit(note: Note): void;
}

/** The docs' own tree, which may hold example code of its own. */
export interface Course {
  /** Every file under the project folder, relative to it. */
  files: readonly string[];
  /** Whether the docs lie in the source's own repository. Then the course has no code of its own. */
  insideSource: boolean;
  /** The course's own code files that hold this identifier. */
  filesWith(word: string): Promise<string[]>;
  /** The text of one of the course's own code files. */
  read(path: string): Promise<string | undefined>;
}

/** The places of a page at which a link can point. */
export interface PageAnchors {
  headings: string[];
  /** Of each anchor, only its letters and digits, in lower case. */
  anchors: string[];
  /** Whether part of the page is generated, so that it may have more. */
  open: boolean;
}

export interface LinkedPage extends PageAnchors {
  path: string;
  /** Whether the link names the file itself, and not an address that a site is taken to give it. */
  exact: boolean;
}
