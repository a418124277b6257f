import type { ChangeClass } from '../../model/difference.js';
import {
  type FileShapes,
  hashOfPiece,
  isDescriptiveKey,
  isPhrase,
  ROLES,
  type Role,
  toShapes,
} from '../../model/facts/shapes.js';
import { memoByObject, remembered } from '../../model/memo.js';
import type { LineRange } from '../../model/position.js';
import type { Snapshot } from '../../model/source.js';
import { isIndented } from '../../source/comparing.js';
import { isManifest, versionIn } from '../../source/package-versions.js';

/** A file, ready to be compared in whole or in part. */
interface ShapedFile {
  lines: string[];
  shapes: FileShapes;
}

/** Some lines of a file, such as a declaration's. */
export interface Part {
  file: ShapedFile;
  ranges: readonly LineRange[];
}

/** For a language with no parser: its tokens, of which only a description and a package's own version are mere text. */
async function shapesOfTokens(snapshot: Snapshot, path: string, lines: string[]): Promise<FileShapes> {
  const tokens = await snapshot.tokens(path);
  const indented = isIndented(path);
  const version = isManifest(path) ? versionIn(lines.join('\n')) : undefined;
  return toShapes(
    tokens.map(({ type, text, line }, index) => {
      const key = /^[:=]$/.test(tokens[index - 1]?.text ?? '')
        ? (tokens[index - 2]?.text ?? '').replace(/["']/g, '')
        : '';
      const describes = key === 'version' ? text.slice(1, -1) === version : isDescriptiveKey(key) && isPhrase(text);
      const role = type === 'string' && describes ? ROLES.text : ROLES.behaviour;
      return { text, role, line, depth: indented ? Math.max(0, (lines[line - 1] ?? '').search(/\S/)) : 0 };
    }),
  );
}

const shapedOf = memoByObject((_snapshot: Snapshot) => new Map<string, Promise<ShapedFile | undefined>>());

/** Undefined for a file that cannot be read. */
export function shapedFile(snapshot: Snapshot, path: string): Promise<ShapedFile | undefined> {
  return remembered(shapedOf(snapshot), path, async () => {
    const lines = (await snapshot.read(path))?.split('\n');
    return (
      lines && {
        lines,
        shapes: (await snapshot.analyse('shapes', path)) ?? (await shapesOfTokens(snapshot, path, lines)),
      }
    );
  });
}

export const wholeOf = (file: ShapedFile): Part => ({ file, ranges: [{ line: 1, endLine: file.lines.length }] });

function firstPieceFrom(lines: Uint32Array, line: number): number {
  let [low, high] = [0, lines.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((lines[middle] as number) < line) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Equal for code that is the same in all that bears on `least` or more. A declaration's own name may be left out. */
export function fingerprintOf({ file, ranges }: Part, least: Role, withoutName?: string): string {
  const { hashes, roles, depths, lines } = file.shapes;
  const skipped = withoutName === undefined ? -1 : hashOfPiece(withoutName);
  let [count, first, second] = [0, 0, 0];
  for (const { line, endLine } of ranges) {
    let top: number | undefined;
    for (let at = firstPieceFrom(lines, line); at < lines.length && (lines[at] as number) <= endLine; at++) {
      if ((roles[at] as number) < least || hashes[at] === skipped) continue;
      top ??= depths[at] as number;
      const piece = (hashes[at] as number) + Math.imul((depths[at] as number) - top, 0x9e3779b1);
      first = Math.imul(first ^ piece, 0x01000193);
      second = Math.imul(second + piece, 0x85ebca6b) ^ (second >>> 13);
      count++;
    }
  }
  return `${count} ${first} ${second}`;
}

const textOf = ({ file, ranges }: Part): string =>
  ranges.map(({ line, endLine }) => file.lines.slice(line - 1, endLine).join('\n')).join('\n');

/** The most that differs between two parts, or undefined when they are the same to the letter. */
export function changeBetween(before: Part, after: Part): ChangeClass | undefined {
  if (textOf(before) === textOf(after)) return undefined;
  const differs = (name: keyof typeof ROLES) =>
    fingerprintOf(before, ROLES[name]) !== fingerprintOf(after, ROLES[name]);
  return (['behaviour', 'types', 'text'] as const).find(differs) ?? 'comments';
}
