import type { Lookup, Membership } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import { bareName } from '../../../src/model/flow.js';
import type { Note } from '../../../src/model/message.js';
import { holdsLine } from '../../../src/model/position.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Located, Snapshot } from '../../../src/model/source.js';
import { folderOf } from '../../../src/resolve/files/path-index.js';
import { fateOfMember } from '../../../src/resolve/name-fate.js';
import { declarationsInScope, isType } from '../../../src/resolve/names/declared.js';
import { passageAt } from '../../../src/resolve/names/layout.js';
import { groundsModule, groundsNamesakes, groundsOwner } from '../../../src/resolve/names/messages.js';
import type { Nearest } from '../../../src/resolve/names/nearest.js';
import { membersOf } from '../../../src/resolve/names/owners.js';
import { closest } from '../../../src/resolve/names/spelling.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { familyOfPath } from '../../../src/source/families.js';
import { isSidePath } from '../../../src/source/file-kinds.js';
import { isImplicitMember } from '../../../src/source/languages/standard-names.js';
import { derivesNames } from '../../../src/source/links/modules.js';
import { languageOfProgram } from '../../../src/source/usage/language-names.js';
import { languageAt } from '../usage/sdk-language.js';
import { judgeAbsence } from './absence.js';
import { isOfVariable, meansOwner } from './meant-owner.js';
import {
  memberExists,
  memberIsOption,
  memberMayBeInherited,
  memberMayBeNested,
  memberOfAnother,
  memberUsedWithin,
} from './messages.js';

/** Enough of a declaration to show what it holds. */
const SHOWN_LINES = 12;

const opening = ({ snapshot }: Lookup, at: Pick<Located, 'path' | 'line' | 'endLine'>, lines = SHOWN_LINES) =>
  pointerTo(snapshot, { ...at, endLine: Math.min(at.endLine, at.line + lines) });

function bindingOf([first, ...others]: Located[]): Note | undefined {
  if (!first || first.kind === 'module') return first && groundsModule({ module: first.name });
  const paths = new Set([first.path, ...others.flatMap(({ name, path }) => (name === first.name ? path : []))]);
  return paths.size > 1
    ? groundsNamesakes({ owner: first.name, count: paths.size })
    : groundsOwner({ owner: first.name, path: first.path });
}

/** What is said of a word that its owner has, or that goes with it. A namesake's member proves nothing. */
function confirmed(
  lookup: Lookup,
  { owners, members: [member], related }: Membership,
  name: string,
): Outcome | undefined {
  const at = member ?? related?.at;
  const holder = owners.find((each) => each.path === at?.path && each.name === member?.owners.at(-1)) ?? owners[0];
  if (!at || !holder) return undefined;
  const shown = { binding: bindingOf([holder]), evidence: [opening(lookup, at)] };
  const facts = { name, owner: related?.owner ?? holder.name };
  if (related?.as === 'namesake')
    return {
      status: 'unverified',
      reason: memberOfAnother({ name, owner: holder.name, other: related.owner, path: at.path }),
      ...shown,
    };
  const say = related ? (related.as === 'option' ? memberIsOption : memberUsedWithin) : memberExists;
  const unchecked = related?.as === 'nested' ? memberMayBeNested(facts) : undefined;
  return { status: 'supported', message: say(facts), unchecked, ...shown };
}

async function nearestMember(lookup: Lookup, owners: Located[], word: string): Promise<Nearest | undefined> {
  const { members } = await membersOf(lookup, { declarations: owners });
  const spelling = closest(
    word,
    members.map(({ name }) => name),
  );
  const member = members.find(({ name }) => name === spelling?.name);
  return spelling && member && { ...spelling, pointer: opening(lookup, member, 0) };
}

/** A function or type of the top level counts too, but not against a variable, which may hold a module. */
function isOthersMember({ local, kind, owners, path }: Located, ofVariable: boolean): boolean {
  if (local || kind === 'key' || isSidePath(path)) return false;
  return kind === 'method' || kind === 'property' || kind === 'variant' || (!ofVariable && owners.length === 0);
}

/** Whether some code gives an object this member from outside its class. */
const isAssigned = async (snapshot: Snapshot, word: string): Promise<boolean> =>
  (await snapshot.occurrences(`.${word} =`, { limit: 1, withTests: false })).length > 0;

/** Whether the text may mean a namesake in an SDK whose declarations are not read: the page's own, or one that has the word. */
async function hasUnreadTwin({ context, place, snapshot }: Lookup, owner: string, word: string): Promise<boolean> {
  const unread = (await snapshot.filesWith(owner)).filter(
    (path) => languageOfProgram(path) && !familyOfPath(path) && !isSidePath(path),
  );
  if (unread.length === 0) return false;
  const language = languageAt(context.chapter, place.block);
  if (language) return unread.some((path) => languageOfProgram(path) === language);
  return (await snapshot.filesWith(word)).some((path) => unread.includes(path));
}

/** In a drawing, `Runner.save()` may say who makes a call, and not whose method it is. */
async function isDrawnAsCaller(lookup: Lookup, claim: SymbolClaim, holder: Located, word: string): Promise<boolean> {
  const role = passageAt(lookup.context.chapter, claim)?.role;
  if ((role !== 'line' && role !== 'label') || claim.name.parts.length < 2 || !claim.name.call) return false;
  const calls = await lookup.snapshot.occurrences(`.${word}(`, { paths: [holder.path] });
  return calls.some(({ line }) => holdsLine(holder, line));
}

const isSameBare = (a: string, b: string): boolean => bareName(a).toLowerCase() === bareName(b).toLowerCase();

/** Judges a word as a member of its owner. `meant` says that the text surely gives it as one. */
export async function judgeMember(
  lookup: Lookup,
  claim: SymbolClaim,
  found: Membership,
  word: string,
  meant: boolean,
): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const { owners, open, certainty } = found;
  const holder = owners[0] as Located;
  const had = confirmed(lookup, found, word);
  if (had?.status === 'supported') return had;
  const fate = certainty === 'lexical' ? undefined : await fateOfMember(context, owners, word, snapshot);
  // A class may have given a member up to a base outside the source, and still have it.
  const removed = fate && (fate.successor || !open || had) ? fate : undefined;
  if (had && !removed) return had;

  const binding = bindingOf(owners) as Note;
  const evidence = owners.slice(0, 2).map((each) => opening(lookup, each));
  const unverified: Outcome = {
    status: 'unverified',
    reason: memberMayBeInherited({ name: word, owner: holder.name }),
    binding,
    evidence,
  };
  // Python's `len(jobs)` is the member `__len__`.
  const isBuiltInCall =
    claim.name.parts.length === 1 &&
    (await membersOf(lookup, { declarations: owners }, `__${word}__`)).members.length > 0;
  if (!removed && (isImplicitMember(word) || isBuiltInCall)) return unverified;
  if (await hasUnreadTwin(lookup, holder.name, word)) return unverified;
  const ofVariable = isOfVariable(found);
  const inSource = (await snapshot.filesWith(word)).length > 0;
  const isMeant = removed !== undefined || (await meansOwner(lookup, claim.name, found, word, inSource));
  if (inSource && !isMeant) return unverified;

  const candidates = inSource ? (await declarationsInScope(lookup, word)).candidates : [];
  const elsewhere = candidates.find((each) => isOthersMember(each, ofVariable));
  if (inSource && !removed && !elsewhere && (open || certainty === 'lexical' || (await isAssigned(snapshot, word))))
    return unverified;
  // Authors give a class the functions that stand beside it.
  const isHelper =
    elsewhere?.owners.length === 0 && holder.kind !== 'module' && folderOf(elsewhere.path) === folderOf(holder.path);
  if (isHelper && !removed) return unverified;
  const nearest = await nearestMember(lookup, owners, word);
  // Authors leave out a private name's underscore, and a serialiser may give a field another case style.
  const isRestyled =
    nearest?.closeness === 'style' &&
    (ofVariable || isSameBare(nearest.name, word) || (await derivesNames(snapshot, holder.path)));
  if (isRestyled && !removed) return unverified;

  const realOwner = elsewhere && (elsewhere.owners.findLast((each) => /^_?[A-Z]/.test(each)) ?? elsewhere.path);
  if (elsewhere) evidence.push(opening(lookup, elsewhere, 0));
  // The author may call anything by a variable's name, so that alone never makes an error.
  const isSure = meant && !open && !ofVariable && !(elsewhere && (await isDrawnAsCaller(lookup, claim, holder, word)));
  const grounds = { why: binding, evidence, files: [], certainty: isSure ? certainty : ('lexical' as const) };
  const outcome = await judgeAbsence(lookup, claim, {
    what: 'member',
    name: word,
    owner: ofVariable
      ? [...new Set(owners.filter(isType).map(({ name }) => name))].join(' | ') || holder.name
      : holder.name,
    realOwner: realOwner === holder.name ? undefined : realOwner,
    nearest,
    grounds: isMeant ? grounds : undefined,
    fate: removed,
  });
  return !isMeant && outcome?.status === 'unverified' ? unverified : outcome;
}
