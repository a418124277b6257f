export type SourceProblem = never;

/** Why a file was not read, or, for `unparsed`, was read only as words. */
export type PassedOver = 'missing' | 'oversized' | 'binary' | 'symlink' | 'submodule' | 'unparsed';

export interface SourceNote {
  id: `${PassedOver}-files`;
  ref: string;
  count: number;
  /** The first few. */
  paths: string[];
}
