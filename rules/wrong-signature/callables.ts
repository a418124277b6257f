import { definedIn } from '../../src/document/mentions/names/definitions.js';
import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { Located } from '../../src/model/source.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { firstOccurrence } from '../../src/resolve/names/uses.js';
import { isSidePath } from '../../src/source/file-kinds.js';
import { isOwnModule } from '../../src/source/links/modules.js';

/** With more namesakes than this, some call of each shape is likely to exist. */
const MOST_DECLARING = 4;

/** Whether a fence of the page defines a name for itself, or imports it from a dependency. */
async function isPagesOwn({ context: { chapter, course }, snapshot }: Lookup, name: string): Promise<boolean> {
  const fences = chapter.document.blocks.filter((block) => block.type === 'code');
  if (course.insideSource && fences.some((fence) => fence.prose.text.includes(name) && definedIn(fence).includes(name)))
    return true;
  const imported = chapter.claims.find(
    (each) => each.kind === 'symbol' && each.importedFrom && each.name.written === name,
  );
  return imported?.kind === 'symbol' && !(await isOwnModule(snapshot, imported.importedFrom ?? ''));
}

async function everyDeclaration(lookup: Lookup, name: string): Promise<Located[]> {
  const { snapshot } = lookup;
  const paths = (await snapshot.filesDeclaring(name)).filter((path) => !isSidePath(path));
  if (paths.length === 0 || paths.length > MOST_DECLARING || (await isPagesOwn(lookup, name))) return [];
  // A name that is also a string may be that of a tool or a command, whose parameters are not the function's.
  const quoted = (await firstOccurrence(snapshot, `("${name}"`)) ?? (await firstOccurrence(snapshot, `: '${name}'`));
  const declarations = await snapshot.declarations(name, { paths });
  return quoted && !declarations.some(({ kind }) => kind === 'class') ? [] : declarations;
}

/** Every function or class that a call can mean. Empty when it can also mean something whose parameters are unknown. */
export async function callablesMeant(lookup: Lookup, parts: string[]): Promise<Located[]> {
  const { context, place, snapshot } = lookup;
  const name = parts.at(-1) ?? '';
  const candidates = parts.length > 1 ? await resolveName(context, place, { parts }, snapshot) : [];
  const exact = candidates.flatMap(({ certainty, declaration }) => (certainty === 'exact' ? declaration : []));
  // An example's module or variable `env` is not what the docs mean by every `env`.
  if (/^[a-z]/.test(parts[0] ?? '') && exact.some(({ path }) => isSidePath(path))) return [];
  const isPlain = !isDistinctive(name) && (parts.length > 1 || !/^[A-Z]/.test(name));
  const meant = exact.length > 0 || isPlain ? exact : await everyDeclaration(lookup, name);
  // A plain capitalised word is taken for a class. As a function's name it is too common to be the source's.
  if (exact.length === 0 && !isDistinctive(name) && meant.some(({ kind }) => kind !== 'class')) return [];
  // What stands before the dot of a function that is no method can only be its module.
  const isOfOther = ({ owners, path }: Located) => owners.length === 0 && !path.includes(parts.at(-2) ?? '');
  if (exact.length === 0 && meant.some(isOfOther)) return [];
  const declared = meant.filter(({ kind, parameters }) => parameters || kind !== 'key');
  return declared.every(({ kind, parameters }) => parameters || kind === 'class') ? declared : [];
}
