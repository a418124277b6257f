import type { ts } from 'ts-morph';
import type { FileShapes } from '../../model/facts/shapes.js';

export function readShapes(_file: ts.SourceFile): FileShapes {
  return [];
}
