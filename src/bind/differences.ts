import type { FileDifference } from '../model/difference.js';
import type { Source } from '../model/source.js';

export async function differencesIn(_source: Source, _paths: readonly string[]): Promise<FileDifference[]> {
  return [];
}
