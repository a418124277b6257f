import { posix } from 'node:path';
import type { Membership, Search } from '../../model/binding.js';
import { escaped } from '../../model/matches.js';
import { setOf } from '../../model/memo.js';
import { holdsLine } from '../../model/position.js';
import type { Located, Snapshot } from '../../model/source.js';
import { mayBeStandard, STANDARD_MODULES } from '../../source/languages/standard-names.js';
import { lineText } from '../../source/line-text.js';
import { inferredMember } from '../../source/links/definitions.js';
import { isInitialiser } from '../../source/links/known-types.js';
import { childrenOf } from '../../source/links/located.js';
import { membersOfType } from '../../source/links/members.js';
import {
  filesOfPackage,
  importsItsNames,
  moduleNamed,
  passesOnAll,
  spellsAllNames,
} from '../../source/links/modules.js';
import { exportedAs } from '../../source/links/renamed.js';
import { membersOf, type Owners } from './owners.js';

type Related = Membership['related'];

const MOST_FILES = 4;
const MOST_CHECKED = 2;

/** A use of a word in a declaration, outside its methods: a nested field, a constructor's parameter, a union's string. */
async function nestedIn({ snapshot }: Search, owner: Located, word: string): Promise<Related> {
  const uses = (await snapshot.occurrences(word, { paths: [owner.path] })).filter(({ line }) => holdsLine(owner, line));
  const children = uses.length > 0 && owner.kind === 'class' ? await childrenOf(snapshot, owner) : [];
  const methods = children.filter(
    ({ hasBody, decorators, name }) => (hasBody || decorators?.length) && !isInitialiser(name),
  );
  // What a constructor reads from another object is that object's member.
  const standsAlone = new RegExp(`(?:(?<![\\w.])|\\b(?:this|self|cls)\\.)${escaped(word)}`);
  for (const use of uses.filter(({ line }) => !methods.some((method) => holdsLine(method, line))))
    if (owner.kind !== 'class' || use.in === 'string' || standsAlone.test(await lineText(snapshot, use)))
      return { as: 'nested', at: { ...use, endLine: use.line }, owner: owner.name };
  return undefined;
}

/** Authors name a class's options with the class. */
async function optionOf({ snapshot }: Search, owner: Located, word: string): Promise<Related> {
  const { members } = owner.kind === 'class' ? await snapshot.members(owner) : { members: [] };
  for (const builder of members.filter(({ name }) => isInitialiser(name))) {
    const parameters = builder.parameters ?? [];
    if (parameters.some(({ name }) => name === word)) return { as: 'option', at: builder, owner: owner.name };
    for (const { name, type } of parameters) {
      const isOptions = type && /^(?:\{|\w*(?:opt|config|setting|param|arg|prop|init))/i.test(name);
      const [at] = isOptions ? (await membersOfType(snapshot, type, builder, word)).members : [];
      if (at && !(at.kind === 'method' && at.hasBody)) return { as: 'option', at, owner: owner.name };
    }
  }
  return undefined;
}

/** Authors write a trait that a type derives or implements as they would its member. */
async function traitOf({ snapshot }: Search, owner: Located, word: string): Promise<Related> {
  if (!/^[A-Z]/.test(word)) return undefined;
  const uses = await snapshot.occurrences(word, { paths: [owner.path] });
  const derived = uses.find(({ line }) => line >= owner.docLine && line < owner.line);
  const at = derived
    ? { ...derived, endLine: derived.line }
    : (await snapshot.members(owner)).members.find(({ fulfils }) => fulfils === word);
  return at && { as: 'nested', at, owner: owner.name };
}

async function relatedTo(search: Search, owners: Owners, word: string): Promise<Related> {
  if ((await search.snapshot.filesWith(word)).length === 0) return undefined;
  for (const find of [nestedIn, optionOf, traitOf]) {
    for (const owner of owners.declarations) {
      const related = await find(search, owner, word);
      if (related) return related;
    }
  }
  const [at] = (await membersOf(search, { declarations: owners.namesakes ?? [] }, word)).members;
  return at && { as: 'namesake', at, owner: at.owners.at(-1) ?? at.path };
}

/** What some types or values have under one name. */
export async function membershipIn(search: Search, owners: Owners, word: string): Promise<Membership> {
  const { members, open } = await membersOf(search, owners, word);
  const related = members.length > 0 ? undefined : await relatedTo(search, owners, word);
  // The type checker is slow to load, and a variable's type is too unsure to be worth it.
  const isComputed = open && !related && !owners.guessed;
  for (const owner of isComputed ? owners.declarations.slice(0, MOST_CHECKED) : []) {
    if (members.length === 0) members.push(...(await inferredMember(search.snapshot, owner, word)));
  }
  // A variable that is named like a type, and is given one of its members, holds that type.
  const certainty = members.length > 0 && owners.certainty === 'lexical' ? 'scoped' : owners.certainty;
  return { owners: owners.declarations, certainty, members, open: open || related !== undefined, related };
}

/** Whether a package imports a dependency under its own name, and tells of this word of it in a comment. */
async function isOfWrapped(snapshot: Snapshot, files: readonly string[], name: string, word: string): Promise<boolean> {
  for (const path of files) {
    if (!(await snapshot.read(path))?.includes(`${name}.${word}`)) continue;
    const imported = (await snapshot.analyse('facts', path))?.imports.flatMap(({ names }) => names) ?? [];
    if (imported.some((each) => each.local === name && each.imported === '*')) return true;
  }
  return false;
}

/** What a module has under one name. `qualified` says that the text writes it as only a module can be written. */
export async function membershipInModule(
  { context, snapshot }: Search,
  parts: readonly string[],
  word: string,
  qualified: boolean,
): Promise<Membership | undefined> {
  const [root = '', name = ''] = [parts[0], parts.at(-1)];
  const mayBePackage = parts.length === 1 && /^[a-z]/.test(name) && /^[A-Z]/.test(word);
  const files = mayBePackage ? await filesOfPackage(snapshot, name, await snapshot.filesDeclaring(word)) : [];
  const byPlace = await moduleNamed(snapshot, parts);
  const module = files.every((each) => byPlace?.within.includes(each))
    ? byPlace
    : { files, within: files, whole: true };
  if (!module || !/^[a-z]/.test(name)) return undefined;
  const path = module.files[0] ?? module.within[0] ?? '';
  const opening = { line: 1, endLine: 1, docLine: 1, kind: 'module' as const, owners: [] };
  const owners = [{ ...opening, name: module.whole ? parts.join('.') : name, path }];

  const certainty = module.whole ? 'exact' : 'scoped';
  const renamed = (await exportedAs(snapshot)(word)).filter(({ entry }) => module.files.includes(entry));
  if (renamed.length > 0) return { owners, certainty, members: renamed.map((each) => each.declaration), open: false };

  const declaring = setOf(await snapshot.filesDeclaring(word));
  const paths = module.within.filter((each) => declaring.has(each)).slice(0, MOST_FILES);
  // An ordinary word before a dot may as well be a variable, or a standard package.
  const isRooted = module.whole && context?.source.names.includes(root.replaceAll('_', '-'));
  const isMeant = isRooted || qualified || /^[A-Z]/.test(word);
  const isOwn = ({ local, kind, path, owners }: Located) =>
    !local && kind !== 'key' && (module.files.includes(path) || (owners.length === 0 && (isMeant || parts.length > 1)));
  const members = (await snapshot.declarations(word, { paths })).filter(isOwn);
  const using = setOf(await snapshot.filesWith(word));
  const [below] = members.filter((each) => importsItsNames(each.path) && !module.files.includes(each.path));
  const isPassedOn = async () => module.files.some((each) => using.has(each)) || passesOnAll(snapshot, module.files);
  if (below && !(await isPassedOn()))
    return {
      owners,
      certainty: 'lexical',
      members: [],
      open: true,
      related: { as: 'namesake', owner: posix.parse(below.path).name, at: below },
    };
  const importer = members.length > 0 ? undefined : module.files.find((each) => using.has(each));
  members.push(...(importer && module.files.length === 1 ? await snapshot.definitions(importer, 1, [word]) : []));
  const inner = members.length > 0 ? undefined : await moduleNamed(snapshot, [...parts, word]);
  if (inner?.whole && (isMeant || parts.length > 1 || inner.files.length > 0))
    members.push({ ...opening, name: word, path: inner.files[0] ?? inner.within[0] ?? '' });
  if (members.length > 0) return { owners, certainty, members, open: false };

  if (!isMeant || module.files.length === 0 || STANDARD_MODULES.has(root) || mayBeStandard(root, word))
    return undefined;
  if (module.within.some((each) => using.has(each)) || (await passesOnAll(snapshot, module.files))) return undefined;
  if (await isOfWrapped(snapshot, module.files, name, word)) return undefined;
  if (isRooted || spellsAllNames(path)) return { owners, certainty: 'exact', members, open: false };
  // A module's last word alone may as well be a dependency's.
  return parts.length > 1 && module.whole
    ? { owners, certainty: using.size === 0 ? 'exact' : 'lexical', members, open: false }
    : undefined;
}
