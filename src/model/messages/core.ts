export type CoreProblem =
  | { id: 'ignore-unused'; rules: string[] }
  | { id: 'ignore-without-reason' }
  | { id: 'ignore-unknown-rule'; rule: string };

export type CoreNote =
  | { id: 'rule-failed'; rule: string; cause: string }
  | { id: 'rule-off'; rule: string }
  | { id: 'chapter-unreadable'; path: string; cause: string }
  | { id: 'no-claims' }
  | { id: 'no-chapter-changed'; ref: string }
  | { id: 'only-some-kinds'; kinds: string[] }
  | { id: 'accepted-by-baseline' };
