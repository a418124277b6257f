import type { Ring } from '../binding.js';
import type { LineRange } from '../position.js';

/** Where the code that a citation names stands. `path` is set when that is another file. */
export interface Whereabouts extends LineRange {
  name: string;
  path?: string;
}

export type FileProblem =
  | { id: 'path-dead'; path: string; ref: string; linked: boolean; nearest?: string; removed?: boolean }
  | { id: 'path-renamed'; path: string; ref: string; renamedTo: string }
  | { id: 'line-past-end'; path: string; cited: LineRange; length: number; now?: Whereabouts }
  | { id: 'lines-reversed'; path: string; cited: LineRange }
  | { id: 'citation-misses'; path: string; cited: LineRange[]; now: Whereabouts; holds?: string }
  | { id: 'citation-strays'; path: string; cited: LineRange[]; now: Whereabouts; holds?: string }
  | { id: 'citation-misses-quote'; path: string; cited: LineRange[]; now: LineRange }
  | { id: 'citation-name-absent'; path: string; name: string; now?: Whereabouts }
  | { id: 'link-text-differs'; text: LineRange[]; target: LineRange[] }
  | { id: 'link-to-branch'; ref: string; count: number; head: string }
  | { id: 'link-to-other-commit'; ref: string; count: number; head: string };

export type FileNote =
  // Bindings.
  | { id: 'file-in-full'; path: string }
  | { id: 'file-only-match'; written: string; path: string }
  | { id: 'file-narrowed'; written: string; path: string; count: number; level: Ring['level'] }
  | { id: 'file-by-content'; written: string; path: string; count: number }
  | { id: 'file-ambiguous'; written: string; count: number }
  | { id: 'file-linked'; ref: string }
  | { id: 'file-continued'; path: string }
  | { id: 'file-of-row'; path: string }
  | { id: 'file-folder-known'; folder: string }
  | { id: 'file-under-source-name' }
  | { id: 'file-in-history'; commit: string }
  | { id: 'file-cited-by-line' }
  | { id: 'file-like-source' }
  // Reasons.
  | { id: 'file-of-repository'; repository: string }
  | { id: 'file-of-unknown-repository'; repository: string }
  | { id: 'file-in-other-tree'; root: string }
  | { id: 'file-upstream'; copy: string }
  | { id: 'file-short-for-foreign'; path: string }
  | { id: 'file-commit-missing'; ref: string }
  | { id: 'file-of-course'; path: string }
  | { id: 'file-in-submodule'; folder: string }
  | { id: 'file-outside'; path: string }
  | { id: 'file-placeholder'; path: string }
  | { id: 'file-at-run-time'; path: string }
  | { id: 'file-of-the-past'; path: string; cue: string }
  | { id: 'file-among-foreign' }
  | { id: 'file-is-checkout'; path: string }
  | { id: 'file-of-example'; path: string }
  | { id: 'file-untied'; path: string }
  | { id: 'file-in-absent-folder'; folder: string }
  | { id: 'file-unreadable'; path: string }
  | { id: 'file-of-lines-unknown'; path: string }
  // Confirmations, and what they leave open.
  | { id: 'path-exists'; path: string; count: number }
  | { id: 'lines-exist'; path: string; cited: LineRange[] }
  | { id: 'citation-lands'; path: string; cited: LineRange[]; name: string }
  | { id: 'citation-holds-quote'; path: string; cited: LineRange[] }
  | { id: 'citation-names-nothing' }
  | { id: 'citation-names-unplaced'; names: string[] }
  // Captions of evidence.
  | { id: 'cited-lines' }
  | { id: 'last-line' }
  | { id: 'nearest-path' }
  | { id: 'code-is-here' };
