import type { Report, Snapshots } from '../../model/report.js';
import type { Source } from '../../model/source.js';
import type { Session } from '../session.js';

function named({ head, base }: Source): Snapshots {
  return {
    head: { ref: head.ref, commit: head.commit },
    ...(base && { base: { ref: base.ref, commit: base.commit } }),
  };
}

/** A project's snapshots, as a report states them. */
export function snapshotsOf({ sources }: Session): Pick<Report, 'snapshots' | 'sources'> {
  return {
    snapshots: named(sources[0]),
    ...(sources.length > 1 && { sources: Object.fromEntries(sources.map((source) => [source.label, named(source)])) }),
  };
}
