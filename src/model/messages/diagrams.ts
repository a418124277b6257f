export type DiagramProblem = never;

export type DiagramNote = never;
