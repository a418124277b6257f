import { rules } from '../rules/index.js';
import { type CheckSettings, runCheck } from './check/check.js';
import type { Report } from './model/report.js';
import { type ProjectOptions, withProject } from './project/project.js';

export { InputError } from './model/errors.js';
export type * from './model/locations.js';
export type * from './model/report.js';
export { type LocateOptions, locate } from './query/locate.js';
export { renderLocations } from './report/locate.js';

export type CheckOptions = ProjectOptions & CheckSettings;

/** Holds each claim in the docs against the source. Rejects with `InputError` when it cannot do the job. */
export function check(options: CheckOptions = {}): Promise<Report> {
  return withProject(options, (project) => runCheck(project, options, rules));
}
