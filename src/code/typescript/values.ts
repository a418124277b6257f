import type { ts } from 'ts-morph';
import type { FileValues } from '../../model/facts/values.js';

export function readValues(_file: ts.SourceFile): FileValues {
  return [];
}
