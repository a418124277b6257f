export type VersionProblem = never;

export type VersionNote = never;
