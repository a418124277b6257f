import { wordsOf } from '../../claims/names/shape.js';
import type { Subject } from '../../model/claims/files.js';
import type { Declaration } from '../../model/facts/declarations.js';
import { type LineRange, linesOverlap } from '../../model/position.js';
import { type CitedFile, squashed } from './cited-file.js';
import { isCommentLine, statementAt } from './statements.js';

/** How a name stands to the cited lines of a file that holds it. */
export interface Sighting {
  subject: Subject;
  /** `on` them; `within` its class, or in a function that uses it on other lines; or `off` them. */
  stands: 'on' | 'within' | 'off';
  /** Its declaration, else the mention nearest to the lines. */
  at: LineRange;
  declarations: Declaration[];
  /** Whether the name marks one place in the file, so that a citation which means it would be there. */
  telling: boolean;
}

const CONTAINERS = new Set<Declaration['kind']>(['class', 'module']);
const SHORTEST_QUOTED_LINE = 12;

export const lineAt = (line: number): LineRange => ({ line, endLine: line });

export const touches = (cited: LineRange[], range: LineRange): boolean =>
  cited.some((each) => linesOverlap(each, range));

export const distanceTo = (cited: LineRange[], { line, endLine }: LineRange): number =>
  Math.min(...cited.map((each) => Math.max(0, each.line - endLine, line - each.endLine)));

const withDoc = ({ docLine, endLine }: Declaration): LineRange => ({ line: docLine, endLine });

const headOf = ({ docLine, line }: Declaration): LineRange => ({ line: docLine, endLine: line });

/** The part of a dotted name to look for: the last that the file holds, short of a mere receiver such as `ctx`. */
function keyOf({ parts }: Subject, file: CitedFile): string | undefined {
  return parts.findLast(
    (part, index) => (index === parts.length - 1 || /^[A-Z]/.test(part)) && file.linesWith(part).length > 0,
  );
}

/** Whether the cited lines spell a name. Parses nothing. */
export function spells(file: CitedFile, cited: LineRange[], subject: Subject): boolean {
  const key = keyOf(subject, file);
  const statements = cited.map((range) => statementAt(file, range));
  if (key === undefined) return false;
  if (file.linesWith(key).some((line) => touches(statements, lineAt(line)))) return true;
  // A variable is often named after its type.
  const words = wordsOf(key);
  return words.length > 1 && file.linesWith(words.join('_')).some((line) => touches(cited, lineAt(line)));
}

function declarationsOf(all: Declaration[], key: string, { parts }: Subject): Declaration[] {
  const named = all.filter(({ name }) => name === key);
  const owned = named.filter(({ owners }) => parts.includes(owners.at(-1) ?? ''));
  const proper = named.filter(({ kind, local, hasBody }) => hasBody || (kind !== 'key' && !local));
  // `Reflect.apply` is not the file's own `apply`.
  if (parts.at(-1) === key && /^[A-Z]/.test(parts.at(-2) ?? '') && !all.some(({ name }) => name === parts.at(-2)))
    return owned;
  return [owned, proper, named].find((found) => found.length > 0) ?? [];
}

const namesPackage = ({ path }: CitedFile, name: string): boolean =>
  path.split('/').some((folder) => folder === name || name.endsWith(`-${folder}`));

export async function sight(file: CitedFile, cited: LineRange[], subject: Subject): Promise<Sighting | undefined> {
  const key = keyOf(subject, file);
  if (key === undefined) return undefined;
  const all = await file.declarations();
  const declarations = declarationsOf(all, key, subject);
  const mentions = file.linesWith(key).map(lineAt);
  const nearest = (ranges: LineRange[]) => ranges.toSorted((a, b) => distanceTo(cited, a) - distanceTo(cited, b))[0];
  const { line, endLine } = (nearest(declarations) ?? nearest(mentions)) as LineRange;
  const users = all.filter(
    (each) => !CONTAINERS.has(each.kind) && touches(cited, withDoc(each)) && touches(mentions, withDoc(each)),
  );
  const on =
    spells(file, cited, subject) ||
    all.some((each) => each.name === key && touches(cited, CONTAINERS.has(each.kind) ? headOf(each) : withDoc(each))) ||
    users.some((each) => touches(cited, headOf(each)));
  const within =
    users.length > 0 ||
    all.some((each) => (each.name === key || each.owners.includes(key)) && touches(cited, withDoc(each)));
  const inCode = mentions.some((mention) => !isCommentLine(file, mention.line));
  const isLandmark = declarations.some(
    ({ kind, local, hasBody, owners }) => !local && (hasBody || (owners.length === 0 && kind !== 'key')),
  );
  const telling =
    isLandmark ||
    (subject.code && inCode && !namesPackage(file, key) && (/[^a-z]/.test(key) || subject.parts.length > 1));
  return { subject, stands: on ? 'on' : within ? 'within' : 'off', at: { line, endLine }, declarations, telling };
}

/** Where the lines of a quote stand in a file, judged by those that stand in it once. */
export function sightQuote(
  file: CitedFile,
  quoted: string[],
): { at: LineRange; lines: number[]; count: number } | undefined {
  const found = [...new Set(quoted.map(squashed))]
    .filter((code) => code.length >= SHORTEST_QUOTED_LINE)
    .map((code) => file.linesByCode().get(code) ?? []);
  const single = found.filter((lines) => lines.length === 1).flat();
  if (single.length === 0) return undefined;
  return { at: { line: Math.min(...single), endLine: Math.max(...single) }, lines: found.flat(), count: single.length };
}

/** The innermost function or type around a line. */
export async function declarationAround(file: CitedFile, line: number): Promise<Declaration | undefined> {
  return (await file.declarations()).findLast(
    (each) =>
      each.docLine <= line &&
      line <= each.endLine &&
      each.kind !== 'key' &&
      each.kind !== 'module' &&
      (each.owners.length === 0 || each.hasBody),
  );
}
