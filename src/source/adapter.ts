import type { Analyses } from '../model/source.js';

/** A file's syntax tree, from which each analysis that its language has can be read. */
export interface ParsedFile {
  readers: { [Name in keyof Analyses]?: () => Analyses[Name] };
  /** Frees what the garbage collector cannot. */
  dispose?(): void;
}

/** `language` is the file's extension. */
export type Parse = (text: string, language: string) => ParsedFile;

export interface Adapter {
  analyses: readonly (keyof Analyses)[];
  load(): Promise<Parse>;
}
