import type { ts } from 'ts-morph';
import type { FileOutlines } from '../../model/facts/outlines.js';

export function readOutlines(_file: ts.SourceFile): FileOutlines {
  return { functions: [], variables: [] };
}
