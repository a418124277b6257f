import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Note } from '../../../src/model/message.js';
import type { LineRange } from '../../../src/model/position.js';
import type { Outcome, Supported } from '../../../src/model/rule.js';
import type { Located, Occurrence } from '../../../src/model/source.js';
import { declarationsInScope } from '../../../src/resolve/names/declared.js';
import { membersOf, type Owners } from '../../../src/resolve/names/members.js';
import { closest } from '../../../src/resolve/names/spelling.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { isTestPath } from '../../../src/source/file-kinds.js';
import { judgeAbsence } from './absence.js';
import { certaintyIf } from './grounds.js';
import { memberExists, memberMayBeInherited, memberUsedWithin, tiedByNamesakes, tiedByOwner } from './messages.js';
import { type Nearest, nearestSpelling } from './nearest.js';
import { codeFilesInScope } from './presence.js';

/** Enough of a declaration to show what it holds. */
const SHOWN_LINES = 12;
const MOST_IMPLEMENTERS = 3;

const opening = (declaration: Located): Located => ({
  ...declaration,
  endLine: Math.min(declaration.endLine, declaration.line + SHOWN_LINES),
});

const ownerNote = ({ name, path }: Located): Note => tiedByOwner({ owner: name, path });

const CONSTRUCTOR = /^(?:constructor|__init__|__post_init__|new)$/;

/** A use of a word in a declaration, but not in the body of one of its methods. */
async function useWithin({ snapshot }: Lookup, owner: Located, word: string): Promise<Occurrence | undefined> {
  const holds = (range: LineRange, { line }: Occurrence) => range.line <= line && line <= range.endLine;
  const uses = (await snapshot.occurrences(word, { paths: [owner.path] })).filter((use) => holds(owner, use));
  const declarations =
    uses.length > 0 && owner.kind === 'class' ? (await snapshot.analyse('facts', owner.path))?.declarations : undefined;
  const methods = declarations?.filter(
    ({ hasBody, name, owners }) => hasBody && owners.at(-1) === owner.name && !CONSTRUCTOR.test(name),
  );
  return uses.find((use) => !methods?.some((method) => holds(method, use)));
}

/** A word as a member of its owner, or within it: a nested field, a constructor's parameter, a union's string. */
export async function findMember(lookup: Lookup, owners: Owners, word: string): Promise<Supported | undefined> {
  const { snapshot } = lookup;
  for (const owner of owners.declarations) {
    const [member] = (await snapshot.members(owner, { named: word })).members;
    const use = member ? undefined : await useWithin(lookup, owner, word);
    const found = member ? opening(member) : use && { ...use, endLine: use.line };
    if (!found) continue;
    const message: Note = (member ? memberExists : memberUsedWithin)({ name: word, owner: owner.name });
    return { status: 'supported', message, binding: ownerNote(owner), evidence: [pointerTo(snapshot, found)] };
  }
  return onImplementer(lookup, owners, word);
}

/** Authors call a class by the name of its interface: `Store.cache` for a field of `DefaultStore`. */
async function onImplementer(
  { snapshot }: Lookup,
  { declarations }: Owners,
  word: string,
): Promise<Supported | undefined> {
  const declaring = new Set(await snapshot.filesDeclaring(word));
  for (const owner of declarations.filter(({ kind }) => kind === 'interface')) {
    const paths = [owner.path, ...(await snapshot.filesExtending(owner.name))].filter(
      (path) => declaring.has(path) && !isTestPath(path),
    );
    const members =
      paths.length > 0 ? await snapshot.declarations(word, { paths: paths.slice(0, MOST_IMPLEMENTERS) }) : [];
    const member = members.find(
      ({ local, owners }) => !local && owners.at(-1)?.toLowerCase().endsWith(owner.name.toLowerCase()),
    );
    if (!member) continue;
    const message: Note = memberExists({ name: word, owner: member.owners.at(-1) ?? '' });
    return {
      status: 'supported',
      message,
      binding: ownerNote(owner),
      evidence: [pointerTo(snapshot, opening(member))],
    };
  }
  return undefined;
}

function nearestMember({ snapshot }: Lookup, members: Located[], word: string): Nearest | undefined {
  const spelling = closest(
    word,
    members.map(({ name }) => name),
    'loosely',
  );
  const member = members.find(({ name }) => name === spelling?.name);
  return (
    spelling &&
    member && { ...spelling, pointer: pointerTo(snapshot, { ...member, endLine: member.line }), inScope: true }
  );
}

/** A function or type of the top level counts too, but not against a variable, which may hold a module. */
function isOthersMember({ local, kind, owners, path }: Located, guessed: boolean): boolean {
  if (local || kind === 'key' || isTestPath(path)) return false;
  return kind === 'method' || kind === 'property' || kind === 'variant' || (!guessed && owners.length === 0);
}

/** Judges a word that its owner lacks. `certain` says that the text surely means it as a member. */
export async function judgeAbsentMember(
  lookup: Lookup,
  claim: SymbolClaim,
  owners: Owners,
  word: string,
  certain: boolean,
): Promise<Outcome | undefined> {
  const { snapshot } = lookup;
  const { declarations, guessed } = owners;
  const holder = declarations[0] as Located;
  const { members } = await membersOf(lookup, owners);
  const { open } = await membersOf(lookup, owners, word);
  const namesakes = new Set(declarations.flatMap(({ name, path }) => (name === holder.name ? path : [])));
  const binding: Note =
    namesakes.size > 1 ? tiedByNamesakes({ owner: holder.name, count: namesakes.size }) : ownerNote(holder);
  const evidence = declarations.slice(0, 2).map((each) => pointerTo(snapshot, opening(each)));

  const inSource = (await snapshot.filesWith(word)).length > 0;
  const candidates = inSource ? (await declarationsInScope(lookup, word)).candidates : [];
  const elsewhere = candidates.find((each) => isOthersMember(each, guessed));
  const nearest = nearestMember(lookup, members, word) ?? (inSource ? undefined : await nearestSpelling(lookup, word));
  const slip = nearest?.closeness === 'typo' && nearest.inScope;
  const farGuess = guessed && !(await codeFilesInScope(lookup, 'chapter')).includes(holder.path);
  const cited = elsewhere !== undefined && (await codeFilesInScope(lookup, 'paragraph')).includes(elsewhere.path);
  const mayInherit =
    open && !guessed && !cited && declarations.some(({ kind, supertypes }) => kind === 'class' && supertypes?.length);
  // `job.state` is also how prose and pseudo-code speak of an aspect of a thing.
  const isPlainWord = guessed && !cited && !isDistinctive(word) && !claim.name.call;
  if (!slip && (mayInherit || (inSource && (farGuess || isPlainWord || ((open || guessed) && !elsewhere))))) {
    return {
      status: 'unverified',
      reason: memberMayBeInherited({ name: word, owner: holder.name }),
      binding,
      evidence,
    };
  }
  if (elsewhere) evidence.push(pointerTo(snapshot, { ...elsewhere, endLine: elsewhere.line }));
  const grounds = { why: binding, evidence, files: [], certainty: certaintyIf(certain && !guessed && !open) };
  const realOwner = elsewhere && (elsewhere.owners.findLast((each) => /^_?[A-Z]/.test(each)) ?? elsewhere.path);
  return judgeAbsence(lookup, claim, {
    what: 'member',
    name: word,
    owner: holder.name,
    realOwner,
    nearest,
    grounds,
    suspect: true,
  });
}
