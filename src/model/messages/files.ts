export type FileProblem = never;

export type FileNote = never;
