import type { ChangeClass } from '../difference.js';

/** Something, and the two snapshots in which it was compared. */
interface Compared {
  name: string;
  before: string;
  after: string;
}

/** `label` is the version that the text credits, `ref` the snapshot that refutes it, `truth` what history says instead. */
interface Misdated {
  name: string;
  label: string;
  ref: string;
  truth?: VersionNote;
}

/** `was` and `is` are a path with its lines. */
export type DriftProblem =
  | { id: 'cited-code-moved'; was: string; is: string }
  | { id: 'cited-code-changed'; was: string; is: string; change: ChangeClass }
  | { id: 'cited-code-gone'; was: string };

export type VersionProblem =
  | DriftProblem
  | ({ id: 'not-yet-there' } & Misdated)
  | ({ id: 'already-there' } & Misdated)
  | ({ id: 'still-there' } & Misdated)
  | ({ id: 'already-gone' } & Misdated)
  | ({ id: 'said-to-be-absent' } & Misdated)
  | ({ id: 'code-did-not-change'; label: string; fixed: boolean; change?: ChangeClass; further?: string } & Compared)
  | ({ id: 'code-did-change'; change: ChangeClass; isNew: boolean } & Compared)
  | ({ id: 'value-changed-otherwise'; label: string; was: string; now: string } & Compared)
  | { id: 'deprecated-at-other-time'; name: string; label: string; earlier: boolean; release?: string }
  | { id: 'commit-placed-wrongly'; commit: string; label: string; inside: boolean; release?: string }
  | { id: 'package-at-other-version'; name?: string; stated: string; range: string; path: string };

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
  | { id: 'snapshot-of-change'; ref: string }
  | { id: 'judged-as-change' }
  | ({ id: 'name-was-removed' } & Sighting)
  | ({ id: 'name-came-later' } & Sighting)
  | { id: 'name-never-seen'; name: string; searched: string[] };

export type ChangeNote =
  | { id: 'compared-snapshots'; label: string; before: string; after: string; wide: boolean }
  | { id: 'no-earlier-release'; ref: string }
  | { id: 'first-in-release'; name: string; release: string }
  | { id: 'in-oldest-release'; name: string; release: string }
  | { id: 'gone-in-release'; name: string; release: string }
  | { id: 'present-at'; name: string; ref: string }
  | ({ id: 'came-then' } & Compared)
  | ({ id: 'went-then' } & Compared)
  | ({ id: 'code-changed'; change: ChangeClass } & Compared)
  | ({ id: 'code-same'; change?: ChangeClass } & Compared)
  | ({ id: 'helper-changed'; helper: string } & Compared)
  | ({ id: 'package-changed' } & Compared)
  | ({ id: 'change-may-lie-elsewhere' } & Compared)
  | ({ id: 'value-changed'; was: string; now: string } & Compared)
  | { id: 'absent-then'; name: string; ref: string }
  | { id: 'fix-not-judged' }
  | { id: 'change-not-shown' }
  | { id: 'change-names-no-code' }
  | { id: 'change-subject-unknown'; name: string; ref: string }
  | { id: 'change-unreadable'; name: string }
  | { id: 'change-value-unknown'; name: string; ref: string }
  | { id: 'only-uses-changed'; name: string; ref: string }
  | { id: 'no-deprecation-mark'; name: string }
  | { id: 'deprecated-then'; name: string; after: string }
  | { id: 'commit-placed'; commits: string[]; label: string; inside: boolean }
  | { id: 'package-at-version'; range: string; path: string; exact: boolean };

export type DriftNote =
  | { id: 'evidence-changed'; name: string; path: string }
  | { id: 'quoted-code-changed'; place: string }
  | { id: 'chapter-already-moved'; path: string };

export type VersionNote = HistoryNote | ChangeNote | DriftNote;
