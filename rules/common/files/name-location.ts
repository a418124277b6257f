import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Subject } from '../../../src/model/claims/files.js';
import type { Declaration } from '../../../src/model/facts/declarations.js';
import { type LineRange, linesOverlap } from '../../../src/model/position.js';
import { firstDeclarationIn } from '../../../src/source/conventions.js';
import { isKeyword } from '../../../src/source/languages/standard-names.js';
import type { CitedFile } from './cited-file.js';
import { declaresFunction, isCommentLine, isImportLine, namesOpenAt, statementAt } from './indentation.js';

/** How a name stands to the cited lines of a file that holds it. */
export interface NameLocation {
  subject: Subject;
  /** `on` them; `within` its class, or in a function that uses it on other lines; or `off` them. */
  position: 'on' | 'within' | 'off';
  /** Its declaration, else the mention nearest to the lines. */
  at: LineRange;
  /** Its functions, types, members and constants: not keys or locals. */
  declarations: Declaration[];
  /** Whether the name marks a place in the file, so that a citation which means it would be there. */
  telling: boolean;
  /** Whether the lines are in one of its methods that stand apart from it, as in Rust and Go. */
  inMethod?: boolean;
}

/** A reader sees this many lines of a class together with its first. */
export const CLASS_HEAD = 15;

export const lineAt = (line: number): LineRange => ({ line, endLine: line });

export const touches = (cited: LineRange[], range: LineRange): boolean =>
  cited.some((each) => linesOverlap(each, range));

export const distanceTo = (cited: LineRange[], { line, endLine }: LineRange): number =>
  Math.min(...cited.map((each) => Math.max(0, each.line - endLine, line - each.endLine)));

export const headOf = ({ docLine, line }: Declaration): LineRange => ({ line: docLine, endLine: line });

const withDoc = ({ docLine, endLine }: Declaration): LineRange => ({ line: docLine, endLine });

const isContainer = ({ kind }: Declaration): boolean => kind === 'class' || kind === 'module';

const isProper = ({ kind, local, hasBody }: Declaration): boolean => hasBody === true || (kind !== 'key' && !local);

/** The part of a dotted name to look for: the last that the file holds, short of a mere receiver such as `ctx`. */
export function keyOf({ parts }: Subject, file: CitedFile): string | undefined {
  const mayBeKey = (part: string, index: number) =>
    (index === parts.length - 1 || /^[A-Z]/.test(part)) && (!isKeyword(part) || declaresFunction(file, part));
  return parts.findLast((part, index) => mayBeKey(part, index) && file.linesWith(part).length > 0);
}

/** Whether a name's spelling alone shows it to be code, and not a plain word, a product or the file's own package. */
export function isSpecific({ path }: CitedFile, { parts, code, nearness }: Subject): boolean {
  const name = parts.at(-1) ?? '';
  if (path.split('/').some((folder) => folder === name || name.endsWith(`-${folder}`))) return false;
  return code
    ? parts.length > 1 || (nearness === 'direct' ? /[^a-z]/ : /[^a-z-]/).test(name)
    : /^[a-z_].*[A-Z_]|_/.test(name);
}

/** Whether a file declares or imports a name that is spelt as a type's or a product's is. Parses nothing. */
export function isTypeOf(file: CitedFile, { parts }: Subject): boolean {
  const name = parts.at(-1) ?? '';
  const bringsIt = (line: number) =>
    isImportLine(file, line) || firstDeclarationIn(file.textOf(lineAt(line)))?.name === name;
  return /^[A-Z]/.test(name) && isDistinctive(name) && file.linesWith(name).some(bringsIt);
}

function inStatements(file: CitedFile, cited: LineRange[], word: string): boolean {
  const statements = cited.map((range) => statementAt(file, range));
  return file.linesWith(word).some((line) => touches(statements, lineAt(line)));
}

/** Whether the cited lines, the statements that they begin in or the function around them spell a name. Parses nothing. */
export function spells(file: CitedFile, cited: LineRange[], subject: Subject): boolean {
  const key = keyOf(subject, file);
  return (
    key !== undefined &&
    (inStatements(file, cited, key) || cited.some(({ line }) => namesOpenAt(file, line).includes(key)))
  );
}

function declarationsOf(all: Declaration[], key: string, { parts }: Subject): Declaration[] {
  const named = all.filter((each) => each.name === key && isProper(each));
  // Authors write `Agent.step` for `DefaultAgent.step`.
  const ownedBy = (fits: (owner: string, part: string) => boolean) =>
    named.filter(({ owners }) => parts.some((part) => fits(owners.at(-1) ?? '', part)));
  const exact = ownedBy((owner, part) => owner === part);
  const owned = exact.length > 0 ? exact : ownedBy((owner, part) => /^[A-Z]/.test(part) && owner.endsWith(part));
  // `Reflect.apply` is not the file's own `apply`.
  const qualified = parts.at(-1) === key && /^[A-Z]/.test(parts.at(-2) ?? '');
  return qualified || owned.length > 0 ? owned : named;
}

function positionOf(file: CitedFile, cited: LineRange[], key: string, all: Declaration[]): NameLocation['position'] {
  const mentions = file.linesWith(key).map(lineAt);
  const reached = all.filter((each) => touches(cited, withDoc(each)));
  if (reached.some((each) => each.name === key && (!isContainer(each) || touches(cited, headOf(each))))) return 'on';
  const buildsIt = ({ name, owners }: Declaration) =>
    owners.at(-1) === key && /^(?:constructor|__init__|new)$/.test(name);
  const isItsType = (each: Declaration) =>
    each.name.toLowerCase() === key.replaceAll('_', '').toLowerCase() && (each.name !== key || !isContainer(each));
  const users = reached.filter((each) => !isContainer(each) && touches(mentions, withDoc(each)));
  const starts = cited.map(({ line }) => lineAt(line));
  const beginsUser = /[^a-z]/.test(key) && users.some((each) => touches(starts, headOf(each)));
  if (beginsUser || reached.some((each) => buildsIt(each) || isItsType(each))) return 'on';
  return users.length > 0 || reached.some((each) => each.name === key || each.owners.includes(key)) ? 'within' : 'off';
}

export async function locateName(
  file: CitedFile,
  cited: LineRange[],
  subject: Subject,
): Promise<NameLocation | undefined> {
  const key = keyOf(subject, file);
  if (key === undefined) return undefined;
  const all = await file.declarations();
  const declarations = declarationsOf(all, key, subject);
  // A plain word after a dot is that member only where the dot stands too.
  const spelling = /^[a-z]+$/.test(key) ? subject.parts.slice(-2).join('.') : key;
  const inCode = file.linesWith(spelling).filter((line) => !isCommentLine(file, line) && !isImportLine(file, line));
  const places = [declarations, inCode.map(lineAt), file.linesWith(key).map(lineAt)].find(
    (found) => found.length > 0,
  ) as LineRange[];
  const { line, endLine } = places.reduce((best, each) =>
    distanceTo(cited, each) < distanceTo(cited, best) ? each : best,
  );
  const isNamespace = (owner: string) => all.some(({ name, kind }) => name === owner && kind === 'module');
  const isLandmark = declarations.some(({ hasBody, owners }) => hasBody || owners.every(isNamespace));
  const telling =
    key === subject.parts.at(-1) &&
    (isLandmark || (inCode.length > 0 && (isSpecific(file, subject) || isTypeOf(file, subject))));
  const ownerCited = all.some(
    (each) => each.name === subject.parts.at(-2) && isContainer(each) && touches(cited, headOf(each)),
  );
  const position = ownerCited || spells(file, cited, subject) ? 'on' : positionOf(file, cited, key, all);
  const inMethod = all.some((each) => each.receiver === key && touches(cited, each));
  return { subject, position, at: { line, endLine }, declarations, telling, inMethod };
}

/** Where `Owner.method` is, when the lines are those of another class's method of that name, or only the owner's first. */
export async function memberElsewhere(
  file: CitedFile,
  cited: LineRange[],
  subject: Subject,
): Promise<NameLocation | undefined> {
  const [key = '', owner = ''] = subject.parts.toReversed();
  if (!/^[A-Z]/.test(owner) || file.linesWith(owner).length === 0 || file.linesWith(key).length === 0) return undefined;
  const all = await file.declarations();
  const methods = all.filter(({ name, hasBody }) => name === key && hasBody);
  const declarations = methods.filter(({ owners }) => owners.at(-1) === owner);
  const [own] = declarations;
  if (!own || declarations.some((each) => distanceTo(cited, withDoc(each)) <= 2)) return undefined;
  const isOfNamesake = methods.some((each) => touches(cited, each));
  const isOwnersHead = all.some(
    (each) => each.name === owner && isContainer(each) && cited.every(({ endLine }) => endLine === each.line),
  );
  const at = { line: own.line, endLine: own.endLine };
  return isOfNamesake || isOwnersHead ? { subject, position: 'off', at, declarations, telling: true } : undefined;
}

/** Whether the lines begin the class that has a name near its top, or something named after it, as `_run` is after `run`. */
export async function beginsNearby(
  file: CitedFile,
  cited: LineRange[],
  { subject: { parts }, at, declarations }: NameLocation,
): Promise<boolean> {
  const key = (parts.at(-1) ?? '').toLowerCase();
  // A function may leave its work to one that is named after it, but a class is not its options or its error.
  const isVariant = (name: string) =>
    name !== key && (name.startsWith(key) || name.endsWith(key)) && !declarations.some(isContainer);
  const isOwner = (each: Declaration) => isContainer(each) && touches([at], each) && at.line - each.line <= CLASS_HEAD;
  const starts = cited.map(({ line }) => lineAt(line));
  return (await file.declarations()).some(
    (each) =>
      ((isProper(each) && isVariant(each.name.toLowerCase())) || isOwner(each)) && touches(starts, headOf(each)),
  );
}

/** The innermost function, member or type around a line. */
export async function declarationAround(file: CitedFile, line: number): Promise<Declaration | undefined> {
  return (await file.declarations()).findLast(
    (each) =>
      isProper(each) &&
      each.kind !== 'module' &&
      (each.owners.length === 0 || each.endLine > each.line) &&
      touches([lineAt(line)], withDoc(each)),
  );
}
