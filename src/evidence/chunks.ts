import type { Declaration } from '../model/facts/declarations.js';
import type { LineRange } from '../model/position.js';

/** A declaration of up to this many lines is shown whole. */
const WHOLE_LINES = 28;
const CHUNK_LINES = 18;
/** Shorter declarations, such as fields and constants, share a chunk. */
const OWN_CHUNK_LINES = 5;

export const sizeOf = ({ line, endLine }: LineRange): number => endLine - line + 1;

const isBlank = (line: string | undefined): boolean => !line?.trim();

/** How bad a place this line is to begin a chunk: best after a blank line, at a shallow depth. */
function cutCost(lines: readonly string[], line: number): number {
  const [before = '', text = ''] = [lines[line - 2], lines[line - 1]];
  const indent = /^\s*/.exec(text)?.[0].replaceAll('\t', '    ').length ?? 0;
  const continues = isBlank(text) || /^\s*(?:[)\]]|\}(?!\s*\w)|[.*|&?:])/.test(text);
  const isIntroduced = /^\s*(?:\/\/|\/\*|\*|#|@)|[{(:[]\s*$/.test(before);
  return indent + (continues ? 40 : 0) + (isIntroduced ? 12 : 0) + (isBlank(before) ? 0 : 3);
}

function trimmed(lines: readonly string[], { line, endLine }: LineRange): LineRange {
  while (line <= endLine && isBlank(lines[line - 1])) line++;
  while (line <= endLine && isBlank(lines[endLine - 1])) endLine--;
  return { line, endLine };
}

/** Cuts some lines into chunks by their indentation alone, which serves any language. */
function cutByIndent(lines: readonly string[], range: LineRange): LineRange[] {
  const chunks: LineRange[] = [];
  let rest = trimmed(lines, range);
  while (sizeOf(rest) > CHUNK_LINES) {
    let best = { line: rest.line + CHUNK_LINES, cost: Infinity };
    const last = Math.min(rest.line + CHUNK_LINES, rest.endLine - OWN_CHUNK_LINES + 1);
    for (let line = rest.line + OWN_CHUNK_LINES + 1; line <= last; line++) {
      const cost = cutCost(lines, line) + (last - line) / 3;
      if (cost < best.cost) best = { line, cost };
    }
    chunks.push(trimmed(lines, { line: rest.line, endLine: best.line - 1 }));
    rest = trimmed(lines, { line: best.line, endLine: rest.endLine });
  }
  return sizeOf(rest) > 0 ? [...chunks, rest] : chunks;
}

/** Cuts a file into the pieces that can be shown: small declarations whole, large ones by their members and blocks. */
export function cutIntoChunks(lines: readonly string[], declarations: readonly Declaration[]): LineRange[] {
  const chunks: LineRange[] = [];
  let next = 1;
  const cutUpTo = (line: number) => {
    if (line <= next) return;
    for (const chunk of cutByIndent(lines, { line: next, endLine: line - 1 })) chunks.push(chunk);
    next = line;
  };
  const ends: number[] = [];
  const closeBefore = (line: number) => {
    while ((ends.at(-1) ?? Infinity) < line) cutUpTo((ends.pop() as number) + 1);
  };
  for (const declaration of declarations) {
    const { docLine, line, endLine, local, hasBody } = declaration;
    const isField = declaration.owners.length > 0 && ['property', 'variable', 'variant'].includes(declaration.kind);
    const isOwnChunk = sizeOf(declaration) >= (hasBody ? 2 : OWN_CHUNK_LINES) && (hasBody || !(local || isField));
    if (!isOwnChunk || line < next || endLine > lines.length) continue;
    closeBefore(line);
    const start = Math.max(next, endLine - docLine < WHOLE_LINES || sizeOf(declaration) > WHOLE_LINES ? docLine : line);
    cutUpTo(start);
    if (endLine - start < WHOLE_LINES) {
      chunks.push({ line: start, endLine });
      next = endLine + 1;
    } else ends.push(endLine);
  }
  closeBefore(Infinity);
  cutUpTo(lines.length + 1);
  return chunks;
}
