export type FileShapes = never[];
