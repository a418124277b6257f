export type ValueProblem = never;

export type ValueNote = never;
