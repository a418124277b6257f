export type CoreProblem = never;

export type CoreNote = never;
