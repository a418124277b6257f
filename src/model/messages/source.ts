export type SourceProblem = never;

/** Why a file was not read, or, for `broken` and `unparsed`, was read only in part. */
export type PassedOver = 'missing' | 'oversized' | 'binary' | 'symlink' | 'submodule' | 'broken' | 'unparsed';

export interface SourceNote {
  id: `${PassedOver}-files`;
  ref: string;
  count: number;
  /** The first few. */
  paths: string[];
}
