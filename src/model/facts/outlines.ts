export type FileOutlines = never[];
