export interface Tag {
  name: string;
  commit: string;
  /** When the commit was made, in seconds. */
  time: number;
}

/** A commit that changed a file. */
export interface Revision {
  commit: string;
  parent?: string;
  time: number;
  /** The file as the commit left it; undefined when the clone lacks it. */
  text?: string;
}

/** A commit that merged a pull request. */
export interface Merge {
  commit: string;
  time: number;
  /** The pull request's title, as the commit's message gives it. */
  title: string;
}

/** Read-only questions about the source's git history. Commits are full ids; `WORKTREE` stands for `HEAD`. */
export interface History {
  /** Whether the clone lacks older commits. */
  shallow: boolean;
  /** Whether the clone lacks the contents of some files. */
  partial: boolean;
  /** Whether a partial clone lacks any of these blobs. */
  lacksAny(blobs: readonly string[]): Promise<boolean>;
  /** Oldest first. */
  tags(): Promise<Tag[]>;
  /** The tags whose commits are, or descend from, this one. Oldest first. */
  tagsContaining(commit: string): Promise<Tag[]>;
  /** One file at one commit, without listing the commit's tree. */
  textAt(commit: string, path: string): Promise<string | undefined>;
  timeOf(commit: string): Promise<number>;
  /** Below zero when a commit was made before a time, above when after. Unlike `timeOf`, the next commit mostly gives the same. */
  compareTime(commit: string, time: number): Promise<number>;
  /** Undefined when a shallow clone cannot tell. A commit is its own ancestor. */
  isAncestor(earlier: string, later: string): Promise<boolean | undefined>;
  /** The commits up to `tip` that changed a file, oldest first: on the main line only, or on merged branches too. */
  revisionsOf(path: string, tip: string, along: 'main-line' | 'all'): Promise<Revision[]>;
  /** The commit after `from` and up to `to` that first brought a word into these files, or last took it out. Follows moves. */
  commitThat(
    did: 'added' | 'removed',
    word: string,
    paths: readonly string[],
    from: string,
    to: string,
  ): Promise<string | undefined>;
  /** The commits up to `tip` whose subjects say that they merged this pull request. */
  mergesOf(pullRequest: number, tip: string): Promise<Merge[]>;
  /** The old path of each file that was renamed, by its new path. */
  renames(base: string, head: string): Promise<Map<string, string>>;
  /** The paths that commits on the main line up to this one removed. */
  removedPaths(commit: string): Promise<string[]>;
  /** Where a file that `commit` lacks went: the last commit before it that held the file, and its new path if renamed. */
  fateOf(path: string, commit: string): Promise<{ lastCommit: string; renamedTo?: string } | undefined>;
}
