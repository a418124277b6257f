export type VersionProblem = never;

/** Where another snapshot has a name, and the commit and release in which that changed. */
interface Sighting {
  name: string;
  seenAt: string;
  path: string;
  commit?: string;
  release?: string;
}

export type HistoryNote =
  | { id: 'shallow-clone' }
  | { id: 'partial-clone' }
  | { id: 'needs-base' }
  | { id: 'version-unknown'; version: string; candidates: string[] }
  | { id: 'version-ambiguous'; version: string; candidates: string[] }
  | { id: 'commit-unknown'; commit: string }
  | { id: 'snapshot-pinned'; ref: string }
  | { id: 'snapshot-named'; written: string; ref: string }
  | { id: 'snapshot-before-change'; ref: string }
  | ({ id: 'name-was-removed' } & Sighting)
  | ({ id: 'name-came-later' } & Sighting)
  | { id: 'name-never-seen'; name: string; searched: string[] };

export type VersionNote = HistoryNote;
