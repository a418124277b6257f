export type FileValues = never[];
