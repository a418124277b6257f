export type NameProblem = never;

export type NameNote = never;
