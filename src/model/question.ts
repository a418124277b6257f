import type { History } from './history.js';
import type { IndexList } from './source.js';

export type HistoryMethod = Exclude<keyof History, 'shallow' | 'partial'>;

/** What a check can ask of a source, as plain data, so that it can be asked again after the source has changed. */
export type Question =
  | [name: 'paths']
  | [name: 'file', path: string]
  | [name: 'holds', path: string, text: string, prefix: boolean]
  | [name: 'may hold', text: string, list: IndexList]
  | [name: 'manifests']
  | [name: 'vocabulary']
  | [name: 'words with', part: string]
  | [name: 'respelling', word: string]
  | [name: 'at', ref: string]
  | [name: 'history', method: HistoryMethod, ...args: unknown[]]
  /** With no commit, these two are about head. */
  | [name: 'samples', commit?: string]
  | [name: 'fate', word: string, commit?: string, ref?: string]
  | [name: 'earlier versions', paths: readonly string[]];
