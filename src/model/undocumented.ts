import type { Language } from './message.js';
import type { SnapshotName } from './report.js';

export const SURFACE_KINDS = ['setting', 'flag', 'variable', 'export'] as const;
export type SurfaceKind = (typeof SURFACE_KINDS)[number];

/** Something that users of the source can set, pass or import. */
export interface SurfaceItem {
  kind: SurfaceKind;
  name: string;
  /** A setting's schema, a flag's subcommand or an export's module. */
  owner?: string;
  /** A flag's other names, any of which documents it. */
  aliases?: string[];
  path: string;
  line: number;
}

export interface Undocumented {
  schemaVersion: 1;
  language: Language;
  /** `base` is set when only what was added since then is listed. */
  snapshots: { head: SnapshotName; base?: SnapshotName };
  /** How many things were looked for in the docs. */
  total: number;
  items: SurfaceItem[];
}
