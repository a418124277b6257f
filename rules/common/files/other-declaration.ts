import type { Subject } from '../../../src/model/claims/files.js';
import type { Declaration } from '../../../src/model/facts/declarations.js';
import type { LineRange } from '../../../src/model/position.js';
import type { Located } from '../../../src/model/source.js';
import { declarationsAnywhere } from '../../../src/resolve/candidates.js';
import { overridesNothing } from '../../../src/resolve/names/owners.js';
import type { CitedFile } from './cited-file.js';
import { nameOpenedAt } from './indentation.js';
import { type Miss, SLIP } from './miss.js';
import { distanceTo, headOf, lineAt, locateName, type NameLocation, touches } from './name-location.js';

// Lines that spell a name mostly bear its citation out. These are the cases in which they are still other code.

const MOST_DECLARING = 12;

/** Where a function or a class is declared, when that is in the file and apart from the cited lines. */
async function declaredApart(file: CitedFile, cited: LineRange[], subject: Subject): Promise<NameLocation | undefined> {
  const location = await locateName(file, cited, subject);
  const own = location?.telling ? location.declarations : [];
  const isCited = own.some(({ docLine, endLine }) => touches(cited, { line: docLine, endLine }));
  return !isCited && own.some(({ hasBody, kind }) => hasBody || kind === 'class') ? location : undefined;
}

/** The lines are said to declare a name, and at most use it. */
export async function missOfDeclaration(
  file: CitedFile,
  cited: LineRange[],
  subject: Subject,
): Promise<Miss | undefined> {
  const location = subject.declared ? await declaredApart(file, cited, subject) : undefined;
  return location?.declarations.every((each) => distanceTo(cited, headOf(each)) > SLIP)
    ? { certainty: 'exact', location, declared: true }
    : undefined;
}

/** Whether a name is on some lines or just beside them. Parses nothing. */
const isInSight = (file: CitedFile, lines: LineRange[], { parts }: Subject): boolean =>
  file.linesWith(parts.at(-1) ?? '').some((line) => distanceTo(lines, lineAt(line)) <= SLIP);

/**
 * The only declaration of a name, when a range was meant for it and has slid: one end is inside it, and the other
 * outside. Undefined for a range that shows all of it, or only a part of it.
 */
export async function slidFrom(file: CitedFile, cited: LineRange[], subject: Subject): Promise<LineRange | undefined> {
  const [range, another] = cited;
  if (!range || another || range.endLine - range.line <= SLIP || isInSight(file, [lineAt(range.line)], subject))
    return undefined;
  const [own, namesake] = (await locateName(file, cited, subject))?.declarations ?? [];
  if (!own || namesake || own.name !== subject.parts.at(-1) || !touches(cited, own)) return undefined;
  const isLate = range.line > own.line + SLIP && range.endLine > own.endLine + SLIP;
  const isEarly = range.line < own.docLine - SLIP && range.endLine < own.endLine - SLIP;
  const others = isLate || isEarly ? (await file.declarations()).filter(({ local }) => !local) : [];
  // To begin or end where a neighbour does is to cite both.
  const hasSlid = isLate
    ? others.every((each) => each.line <= own.endLine || each.endLine !== range.endLine)
    : others.some((each) => each.endLine < own.line && each.line < range.line && range.line <= each.endLine);
  return hasSlid ? { line: own.line, endLine: own.endLine } : undefined;
}

/** Whether lines lie in the body of a name's declaration, with no sight of its head. */
export async function isOnlyInside(file: CitedFile, cited: LineRange[], subject: Subject): Promise<boolean> {
  if (isInSight(file, cited, subject)) return false;
  const own = (await locateName(file, cited, subject))?.declarations ?? [];
  return own.some((each) => touches(cited, each)) && own.every((each) => distanceTo(cited, headOf(each)) > SLIP);
}

/** The function that the lines begin, when the name is another function of the file. They may be cited for its call. */
export async function userBegunAt(file: CitedFile, cited: LineRange[], subject: Subject): Promise<string | undefined> {
  const [range, another] = cited;
  const opened = range && !another ? nameOpenedAt(file, range.line) : undefined;
  if (!opened || subject.parts.includes(opened) || subject.nearness !== 'direct') return undefined;
  const begins = ({ name, hasBody, line }: Declaration) => hasBody && name === opened && line === range?.line;
  const location = (await file.declarations()).some(begins) ? await declaredApart(file, cited, subject) : undefined;
  return location?.declarations.some(({ hasBody }) => hasBody) ? opened : undefined;
}

/** Where `Owner.method` is, when the lines begin a method of that name in an unrelated class, and the owner has its own. */
export async function ownMethodElsewhere(
  file: CitedFile,
  cited: LineRange[],
  { parts }: Subject,
): Promise<Located | undefined> {
  const [key = '', owner = ''] = parts.toReversed();
  if (!/^[A-Z]/.test(owner) || !cited.some(({ line }) => nameOpenedAt(file, line) === key)) return undefined;
  const methods = (await file.snapshot.declarations(key, { paths: [file.path] })).filter(({ hasBody }) => hasBody);
  const method = methods.find((each) => touches(cited, lineAt(each.line)));
  // Authors shorten a class's name, and call an override by its base's.
  const mayBeOwners = methods.some(({ owners }) => owners.some((each) => each.includes(owner)));
  if (!method || mayBeOwners || !(await overridesNothing(file.snapshot, method))) return undefined;
  const declaring = await file.snapshot.filesDeclaring(owner);
  const found = await declarationsAnywhere(file.snapshot, key, MOST_DECLARING, (path) => declaring.includes(path));
  return found.find(({ hasBody, owners }) => hasBody && owners.at(-1) === owner);
}
