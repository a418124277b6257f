import type { Report } from '../index.js';
import { hint } from './output.js';

export const COULD_NOT_RUN = 2;

/** A chapter that could not be read is named, and gives exit 2 whatever the verdict. */
export function setExitCode({ chapters, complete }: Pick<Report, 'chapters' | 'complete'>, failed: boolean): void {
  for (const { path, error } of chapters) if (error) hint(`crossreview: ${path} was not checked: ${error}`);
  process.exitCode = complete ? Number(failed) : COULD_NOT_RUN;
}
