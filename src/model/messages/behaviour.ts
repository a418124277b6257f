export type BehaviourProblem = never;

export type BehaviourNote = never;
