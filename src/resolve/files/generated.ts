import { memoByObject, remembered } from '../../model/memo.js';
import type { Snapshot } from '../../model/source.js';
import { isReal } from '../path-match.js';
import { nameOf, pathIndexOf, segmentsOf } from './path-index.js';
import { matchesPattern } from './path-pattern.js';

const USUAL = ['node_modules', 'dist', 'build', 'out', 'target', 'coverage', 'tmp', '__pycache__', '.venv', '.git'];
const MOST_PATTERNS = 500;

/** Tests the last segments of a path. */
const ignoredBy = memoByObject(async (snapshot: Snapshot) => {
  const lines = ((await snapshot.read('.gitignore')) ?? '').split('\n').map((line) => line.trim());
  const patterns = [...USUAL, ...lines.filter((line) => /^[^#!].*\w/.test(line)).slice(0, MOST_PATTERNS)].map(
    segmentsOf,
  );
  const tests = (some: string[][]) => some.map(matchesPattern);
  const [ofName, ofPath] = [
    tests(patterns.filter(({ length }) => length === 1)),
    patterns.filter(({ length }) => length > 1),
  ];
  const names = new Map<string, boolean>();
  return (path: string): boolean =>
    remembered(names, nameOf(path), () => ofName.some((matches) => matches(nameOf(path)))) ||
    tests(ofPath.filter(([first = '']) => first === '**' || path.startsWith(first))).some((matches) => matches(path));
});

/** Whether a path, or a folder of it that the source lacks, is one that a build makes or that git is told to ignore. */
export async function isGenerated(path: string, snapshot: Snapshot): Promise<boolean> {
  const [isIgnored, index] = [await ignoredBy(snapshot), await pathIndexOf(snapshot)];
  const segments = segmentsOf(path);
  const starts = segments.map((_, at) => segments.slice(0, at + 1).join('/'));
  return starts.some((start) => isIgnored(start) && !isReal(index, start));
}
