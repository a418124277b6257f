import { memoByObject } from '../../model/memo.js';
import type { Snapshot } from '../../model/source.js';
import { isReal } from '../path-match.js';
import { pathIndexOf, segmentsOf } from './path-index.js';
import { matchesPattern } from './path-pattern.js';

const USUAL = ['node_modules', 'dist', 'build', 'out', 'target', 'coverage', 'tmp', '__pycache__', '.venv', '.git'];
const MOST_PATTERNS = 500;

const ignoredBy = memoByObject(async (snapshot: Snapshot) => {
  const lines = ((await snapshot.read('.gitignore')) ?? '').split('\n').map((line) => line.trim());
  const patterns = lines.filter((line) => /^[^#!].*\w/.test(line)).slice(0, MOST_PATTERNS);
  return [...USUAL, ...patterns].map((pattern) => matchesPattern(segmentsOf(pattern)));
});

/** Whether a path, or a folder of it that the source lacks, is one that a build makes or that git is told to ignore. */
export async function isGenerated(path: string, snapshot: Snapshot): Promise<boolean> {
  const [ignored, index] = [await ignoredBy(snapshot), await pathIndexOf(snapshot)];
  const segments = segmentsOf(path);
  const starts = segments.map((_, at) => segments.slice(0, at + 1).join('/'));
  return starts.some((start) => ignored.some((matches) => matches(start)) && !isReal(index, start));
}
