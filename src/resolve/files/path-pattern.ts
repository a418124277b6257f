import { segmentsOf } from './path-index.js';

const MOST_ALTERNATIVES = 64;

/** The paths that `src/{a,b}.ts` stands for. */
export function expandBraces(path: string): string[] {
  if (!path.includes('{')) return [path];
  let paths = [''];
  for (const [index, part] of path.split(/\{([^{}]*,[^{}]*)\}/).entries()) {
    const options = index % 2 === 1 ? part.split(',').map((option) => option.trim()) : [part];
    paths = paths.flatMap((start) => options.map((option) => start + option)).slice(0, MOST_ALTERNATIVES);
  }
  return paths;
}

const WILDCARD = /\*+|\.{3}|<[^<>]*>|\{[^{}]*\}/;

export const isPattern = (path: string): boolean => WILDCARD.test(path);

function matchesSegment(pieces: string[], name: string): boolean {
  if (pieces.length === 1) return name === pieces[0];
  const [first = '', last = ''] = [pieces[0], pieces.at(-1)];
  let at = name.startsWith(first) ? first.length : -1;
  for (const piece of pieces.slice(1, -1)) {
    const found = at < 0 ? -1 : name.indexOf(piece, at);
    at = found < 0 ? -1 : found + piece.length;
  }
  return at >= 0 && name.endsWith(last) && name.length - last.length >= at;
}

/** Tests the end of a path. A segment `...` or `**` stands for any folders; within one, wildcards stand for any text. */
export function matchesPattern(segments: string[]): (path: string) => boolean {
  const pattern = segments.map((segment) => (/^(?:\.{3}|\*\*)$/.test(segment) ? undefined : segment.split(WILDCARD)));
  const literals = pattern.flatMap((pieces) => pieces ?? []);
  return (path) => {
    if (!literals.every((literal) => path.includes(literal))) return false;
    const names = segmentsOf(path);
    // How many of the path's segments the pattern may have used up so far.
    let reached = names.map((_, index) => index);
    for (const pieces of pattern) {
      const first = reached[0];
      if (first === undefined) return false;
      reached = pieces
        ? reached.filter((at) => at < names.length && matchesSegment(pieces, names[at] as string)).map((at) => at + 1)
        : Array.from({ length: names.length - first + 1 }, (_, offset) => first + offset);
    }
    return reached.includes(names.length);
  };
}
