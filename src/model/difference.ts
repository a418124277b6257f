import type { LineRange } from './position.js';

/** From least to most: a change has the highest class that it touches. */
export const CHANGE_CLASSES = ['comments', 'text', 'types', 'behaviour'] as const;
export type ChangeClass = (typeof CHANGE_CLASSES)[number];

export type ChangeStatus = 'added' | 'removed' | 'renamed' | 'modified';

export interface DeclarationDifference {
  /** With its owners, as in `Pool.close`. */
  name: string;
  /** `renamed` is also for one that moved to another file. */
  status: ChangeStatus;
  oldName?: string;
  oldPath?: string;
  change?: ChangeClass;
  base?: LineRange;
  head?: LineRange;
}

export interface FileDifference {
  path: string;
  oldPath?: string;
  status: ChangeStatus | 'unchanged';
  change?: ChangeClass;
  generated?: boolean;
  declarations: DeclarationDifference[];
}

export const rankOfChange = (change: ChangeClass | undefined): number => (change ? CHANGE_CLASSES.indexOf(change) : -1);
