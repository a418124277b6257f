export type SourceProblem = never;

export type SourceNote = never;
