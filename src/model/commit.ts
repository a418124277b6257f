/** The `commit` of a snapshot of uncommitted files. */
export const WORKTREE = 'WORKTREE';

/** The fewest digits with which people write a commit's id. */
export const SHORTEST_ID = 7;

const FULL_ID = /^[\da-f]{40,}$/;

/** A ref or commit as people write it: a full id is cut short, and a name stays. */
export const shortRef = (ref: string): string => (FULL_ID.test(ref) ? ref.slice(0, 10) : ref);
