import type { ChangeClass } from '../difference.js';
import type { MentionBase, Place } from '../place.js';
import type { Stretch } from '../prose.js';
import type { FileMention } from './files.js';
import type { NameMention } from './names.js';
import type { StatedValue } from './values.js';

/** Words that may name a state of the source. Whether they do is for binding to say. */
export interface VersionMention extends MentionBase {
  type: 'version';
  /** `short` is a pre-release alone, such as `rc.8`; `head` is `main`, `master` or `HEAD`; `alias` is the config's. */
  form: 'number' | 'short' | 'commit' | 'head' | 'alias';
  /** Without a tag's prefix or `v`. */
  version: string;
  /** What it is said to be a version of: the `tool` of `tool-v1.2.0`, `tool@1.2.0` and "tool 1.2.0". */
  owner?: string;
  /** Whether the wording marks it as a version, so that it is worth reporting when no release matches. */
  marked: boolean;
}

export type Change = 'added' | 'since' | 'removed' | 'renamed' | 'deprecated' | 'fixed' | 'changed' | 'unchanged';

export type Subject = NameMention | FileMention;

/** Something is said to have changed, or not. Binding finds when: in the sentence, a heading or a pull request. */
export interface ChangeClaim extends Place {
  kind: 'version';
  about: 'change';
  change: Change;
  subjects: Subject[];
  /**
   * `exact`: the subjects themselves changed so ("added `a`"). `direct`: they or something of theirs did ("added `a`
   * support"). `loose`: the sentence only names them.
   */
  aim: 'exact' | 'direct' | 'loose';
  verb: Stretch;
  clause: Stretch;
  /** Whether it reads as an entry in a list of changes, and so may take its version from the text above. */
  entry: boolean;
  /** A word that stands where a version would, as in "stable added `a`". The config may give it a meaning. */
  agent?: string;
  /** Where the change is said to lie: the `B` of "added `a` to `B`". */
  within?: Subject;
  /** The Latin words of the clause, which may name a package and its files without marking them. */
  words: string[];
  /** The least change that would make it true, when the sentence speaks of comments, wording or types. */
  aspect?: ChangeClass;
  renamedTo?: Subject;
  /** What a verb such as "raised" or "rewrote" says beyond that something changed. */
  manner?: 'up' | 'down' | 'other';
  /** Whether its clause holds more than the subjects, the verb, the values and the time. */
  saysMore?: boolean;
  /** The clause before it, whose version it shares: "1.2 added `a` and removed `b`". */
  datedBy?: Stretch;
  /** Whether it may only say that the change had happened by then: "as of 1.2, `a` has been removed". */
  byThen?: boolean;
  /** What "unchanged" is said of: every byte, the text, what the code does, or all but some part. */
  likeness?: 'bytes' | 'text' | 'logic' | 'partly';
  /** For "changed from 2 to 5". */
  values?: { from?: StatedValue; to: StatedValue };
}

/** Commits are said to be in a version, or not. */
export interface AncestryClaim extends Place {
  kind: 'version';
  about: 'ancestry';
  commits: VersionMention[];
  /** Whether the commits are those of earlier sentences, as in "both commits". */
  implied: boolean;
  release: VersionMention;
  negated: boolean;
  /** Whether the release is said to be the first with them, as in "landed in 1.2". */
  arrives?: boolean;
}

/** A package, the source's own or a dependency, is said to be at a version. */
export interface PackageClaim extends Place {
  kind: 'version';
  about: 'package';
  /** Absent for the package that the chapter is about. */
  name?: string;
  version: VersionMention;
  /** Whether the sentence says that this is the version in use, rather than only naming it. */
  current: boolean;
}

export type VersionClaim = ChangeClaim | AncestryClaim | PackageClaim;
