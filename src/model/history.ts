/** Read-only questions about the source's git history. */
export interface History {
  /** Whether the clone lacks older commits. */
  shallow: boolean;
  /** Where a file that `commit` lacks went: the last commit before it that held the file, and its new path if renamed. */
  fateOf(path: string, commit: string): Promise<{ lastCommit: string; renamedTo?: string } | undefined>;
}
