import type { LineRange } from './position.js';

/** From least to most: a change has the highest class that it touches. */
export const CHANGE_CLASSES = ['comments', 'text', 'types', 'behaviour'] as const;
export type ChangeClass = (typeof CHANGE_CLASSES)[number];

export type ChangeStatus = 'added' | 'removed' | 'renamed' | 'modified';

export interface DeclarationDifference {
  name: string;
  status: ChangeStatus;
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
