import type { Report } from '../index.js';
import { hint } from './output.js';

export const COULD_NOT_RUN = 2;

/** Names the chapters that could not be read, which outweigh the verdict, and sets the exit code. */
export function conclude({ chapters, complete }: Pick<Report, 'chapters' | 'complete'>, failed: boolean): void {
  for (const { path, error } of chapters) if (error) hint(`crossreview: ${path} was not checked: ${error}`);
  process.exitCode = complete ? Number(failed) : COULD_NOT_RUN;
}
