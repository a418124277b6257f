import { isDistinctive, wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Lookup, Membership } from '../../../src/model/binding.js';
import type { NameMention } from '../../../src/model/claims/names.js';
import { allMatches, escaped } from '../../../src/model/matches.js';
import { setOf } from '../../../src/model/memo.js';
import type { Located, Snapshot } from '../../../src/model/source.js';
import { isType } from '../../../src/resolve/names/declared.js';
import { blockAt } from '../../../src/resolve/names/layout.js';
import { membersOf } from '../../../src/resolve/names/owners.js';
import { codeFilesInScope } from '../../../src/resolve/names/uses.js';
import { isProgramFile, isSidePath } from '../../../src/source/file-kinds.js';
import { parentOf } from '../../../src/source/links/located.js';

const MOST_PARSED = 6;
const MOST_READ = 30;

/** Whether the text names a variable, whose type was only worked out, and not a type or module. */
export const isOfVariable = ({ owners, certainty }: Membership): boolean =>
  owners[0]?.kind !== 'module' && certainty !== 'exact';

/** Authors shorten a class's name, and call a family of classes by its base's: `Runner.tick` for `GraphRunner.tick`. */
async function isOfKin({ snapshot }: Lookup, word: string, names: string[]): Promise<boolean> {
  const declaring = await snapshot.filesDeclaring(word);
  const stems = names.map((name) => name.replaceAll('_', '').toLowerCase());
  const likely = new Set((await Promise.all(names.map((name) => snapshot.filesExtending(name)))).flat());
  const isLikely = (path: string) => likely.has(path) || stems.some((stem) => path.replace(/[-_]/g, '').includes(stem));
  const paths = [...declaring.filter(isLikely), ...declaring].slice(0, MOST_PARSED);
  const isShortened = (type: string) => stems.some((stem) => type.toLowerCase().includes(stem));
  for (const member of await snapshot.declarations(word, { paths: [...new Set(paths)] })) {
    if (member.local) continue;
    const { supertypes = [] } = (await parentOf(snapshot, member)) ?? {};
    if (
      [member.owners.at(-1) ?? '', ...supertypes.flatMap((type) => type.replace(/[<[].*/s, '').split(/\W/))].some(
        isShortened,
      )
    )
      return true;
  }
  return false;
}

/** Whether a file writes a type's name after a package from outside the source, as in `protocol.Task`. */
async function takesFromOutside(snapshot: Snapshot, path: string, name: string): Promise<boolean> {
  // A pattern that opens with the name is many times quicker to look for.
  const qualified = new RegExp(`${escaped(name)}\\b(?<=\\b(\\w{1,40})(?:\\.|::)${escaped(name)})`, 'g');
  const qualifiers = allMatches((await snapshot.read(path)) ?? '', qualified).map(([, qualifier]) => qualifier);
  const imports = qualifiers.length > 0 ? ((await snapshot.analyse('facts', path))?.imports ?? []) : [];
  for (const { specifier, names } of imports)
    if (names.some(({ local }) => qualifiers.includes(local)) && !(await snapshot.resolveImport(path, specifier)))
      return true;
  return false;
}

/** Whether code that has both words means something else by the owner's name: a dependency's type, or one that a macro makes. */
async function isOfUnseenNamesake({ snapshot }: Lookup, { owners }: Membership, word: string): Promise<boolean> {
  const name = owners[0]?.name ?? '';
  if (!/^[A-Z]/.test(name)) return false;
  const holding = setOf(await snapshot.filesWith(word));
  const paths = (await snapshot.filesWith(name)).filter(
    (path) =>
      holding.has(path) && isProgramFile(path) && !isSidePath(path) && owners.every((each) => each.path !== path),
  );
  for (const path of paths.slice(0, MOST_PARSED)) {
    const { imports = [], declarations = [] } = (await snapshot.analyse('facts', path)) ?? {};
    const from = imports.find(({ names }) => names.some(({ local }) => local === name))?.specifier;
    if (from !== undefined && !(await snapshot.resolveImport(path, from))) return true;
    const isSpelt = await snapshot.holds(path, `enum ${name}`);
    if (isSpelt && declarations.every((each) => each.name !== name)) return true;
  }
  for (const path of paths.slice(0, MOST_READ)) if (await takesFromOutside(snapshot, path, name)) return true;
  return false;
}

/** A box of a diagram cuts a name short to fit, as `run_cmd` for `run_command`. */
async function isCutToFit(lookup: Lookup, { owners }: Membership, word: string): Promise<boolean> {
  if (blockAt(lookup.context.chapter, lookup.place.block).type !== 'code') return false;
  const isLonger = ({ name }: Located) =>
    name.startsWith(word.slice(0, 3)) &&
    wordsOf(name).length === wordsOf(word).length &&
    [...name].reduce((found, letter) => found + Number(letter === word[found]), 0) === word.length &&
    name.length > word.length + 1;
  return (await membersOf(lookup, { declarations: owners })).members.some(isLonger);
}

/** Whether `job.x` speaks of the type that was found for `job`. It may be a key, an event or the page's own variable. */
async function meansTypeOfVariable(
  lookup: Lookup,
  name: NameMention,
  { owners, certainty }: Membership,
  inSource: boolean,
): Promise<boolean> {
  const { course } = lookup.context;
  const [word = '', receiver = ''] = name.parts.toReversed();
  const isField = name.code && name.from === 0 && /^[a-z]+[A-Z]/.test(word) && !inSource;
  if (course.insideSource || name.inner || /^[A-Z]/.test(receiver) || !owners.some(isType) || !(name.call || isField))
    return false;
  for (const path of await course.filesWith(receiver))
    if ((await course.read(path))?.includes(`${receiver}.${word}`)) return false;
  return (
    !inSource || certainty !== 'lexical' || (await codeFilesInScope(lookup, 'chapter')).includes(owners[0]?.path ?? '')
  );
}

function meansNamedOwner({ parts, call, code }: NameMention, { owners, open }: Membership, word: string): boolean {
  // `acme.sock` is a file or a host sooner than a name in the package `acme`.
  if (owners[0]?.kind === 'module' && parts.length < 3 && !call && /^[a-z]+$/.test(word)) return false;
  // `search.run_query` is a tool or an event sooner than a member of the namespace `Search`.
  if (
    !call &&
    /^[a-z]/.test(parts.at(-2) ?? '') &&
    owners.every(({ kind, name }) => kind === 'module' && /^[A-Z]/.test(name))
  )
    return false;
  // Two ordinary words without backticks, as in Agent.think(), are how a text sketches an idea.
  if (!code && parts.length > 1 && !parts.some(isDistinctive)) return false;
  const inherits = (owner: Located) => owner.kind === 'class' && (owner.open || owner.supertypes?.length);
  return !owners.every(({ path }) => isSidePath(path)) && !(open && owners.some(inherits));
}

/** Whether the text surely speaks of these owners, so that what they lack is wrong. `inSource` says that other code has the word. */
export async function meansOwner(
  lookup: Lookup,
  name: NameMention,
  found: Membership,
  word: string,
  inSource: boolean,
): Promise<boolean> {
  const isMeant = isOfVariable(found)
    ? await meansTypeOfVariable(lookup, name, found, inSource)
    : meansNamedOwner(name, found, word);
  const written = [found.owners[0]?.name ?? '', ...name.parts.slice(-2, -1)];
  if (!isMeant || (await isCutToFit(lookup, found, word))) return false;
  return !inSource || !((await isOfKin(lookup, word, written)) || (await isOfUnseenNamesake(lookup, found, word)));
}
