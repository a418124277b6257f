import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup, Membership } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Note } from '../../../src/model/message.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Located } from '../../../src/model/source.js';
import { fateOfMember } from '../../../src/resolve/name-fate.js';
import { declarationsInScope, isType } from '../../../src/resolve/names/declared.js';
import { groundsModule, groundsNamesakes, groundsOwner } from '../../../src/resolve/names/messages.js';
import { type Nearest, nearestSpelling } from '../../../src/resolve/names/nearest.js';
import { membersOf } from '../../../src/resolve/names/owners.js';
import { closest } from '../../../src/resolve/names/spelling.js';
import { codeFilesInScope } from '../../../src/resolve/names/uses.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { isSidePath } from '../../../src/source/file-kinds.js';
import { judgeAbsence } from './absence.js';
import { memberExists, memberIsOption, memberMayBeInherited, memberOfAnother, memberUsedWithin } from './messages.js';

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

/** What is said of a word that its owner has, or that goes with it. A subtype's or a namesake's member proves nothing. */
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
  if (related?.as === 'subtype' || related?.as === 'namesake')
    return {
      status: 'unverified',
      reason: memberOfAnother({ name, owner: holder.name, other: related.owner, path: at.path }),
      ...shown,
    };
  const say = related ? (related.as === 'option' ? memberIsOption : memberUsedWithin) : memberExists;
  return { status: 'supported', message: say(facts), ...shown };
}

async function nearestMember(lookup: Lookup, owners: Located[], word: string): Promise<Nearest | undefined> {
  const { members } = await membersOf(lookup, { declarations: owners });
  const spelling = closest(
    word,
    members.map(({ name }) => name),
    'loosely',
  );
  const member = members.find(({ name }) => name === spelling?.name);
  return spelling && member && { ...spelling, pointer: opening(lookup, member, 0), inScope: true };
}

/** A function or type of the top level counts too, but not against a variable, which may hold a module. */
function isOthersMember({ local, kind, owners, path }: Located, ofVariable: boolean): boolean {
  if (local || kind === 'key' || isSidePath(path)) return false;
  return kind === 'method' || kind === 'property' || kind === 'variant' || (!ofVariable && owners.length === 0);
}

/** Whether `job.x` may speak of something else than the type that was found for `job`. `others` also declare `x`. */
async function mayMeanOther(
  lookup: Lookup,
  { name }: SymbolClaim,
  { owners, certainty }: Membership,
  others: Located[],
  cited: boolean,
): Promise<boolean> {
  const { course } = lookup.context;
  const [word = '', receiver = ''] = name.parts.toReversed();
  // `job.state` is also how prose and pseudo-code speak of an aspect of a thing.
  if (!cited && !isDistinctive(word) && !name.call) return true;
  // A variable may be named after one word of its type.
  const stem = receiver.replaceAll('_', '').toLowerCase();
  if (others.some((each) => each.owners.at(-1)?.toLowerCase().includes(stem))) return true;
  for (const path of course.insideSource ? [] : await course.filesWith(receiver))
    if ((await course.read(path))?.includes(`${receiver}.${word}`)) return true;
  return certainty === 'lexical' && !(await codeFilesInScope(lookup, 'chapter')).includes(owners[0]?.path ?? '');
}

/** Authors often speak of a family of classes by the name of its base. */
async function isOfSubtype({ snapshot }: Lookup, member: Located, base: Located): Promise<boolean> {
  const owners = await snapshot.declarations(member.owners.at(-1) ?? '', { paths: [member.path] });
  return owners.some(({ supertypes = [] }) => supertypes.some((type) => type.split(/\W/).includes(base.name)));
}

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
  const ofVariable = holder.kind !== 'module' && certainty !== 'exact';
  const inSource = (await snapshot.filesWith(word)).length > 0;
  const candidates = inSource ? (await declarationsInScope(lookup, word)).candidates : [];
  const elsewhere = candidates.find((each) => isOthersMember(each, ofVariable));
  const nearest =
    (await nearestMember(lookup, owners, word)) ?? (inSource ? undefined : await nearestSpelling(lookup, word));
  const slip = nearest?.closeness === 'typo' && nearest.inScope;
  const cited = elsewhere !== undefined && (await codeFilesInScope(lookup, 'paragraph')).includes(elsewhere.path);
  const inherits = ({ kind, supertypes, open }: Located) => kind === 'class' && (open || supertypes?.length);
  const isUnclear =
    (inSource && (open || certainty === 'lexical') && !elsewhere) ||
    (ofVariable
      ? inSource && (await mayMeanOther(lookup, claim, found, candidates, cited))
      : open && !cited && owners.some(inherits));
  if (isUnclear && !slip && !removed)
    return {
      status: 'unverified',
      reason: memberMayBeInherited({ name: word, owner: holder.name }),
      binding,
      evidence,
    };

  if (elsewhere) evidence.push(opening(lookup, elsewhere, 0));
  // The author may call anything by a variable's name, so that alone never makes an error.
  const isSure = meant && !open && !ofVariable && !(elsewhere && (await isOfSubtype(lookup, elsewhere, holder)));
  return judgeAbsence(lookup, claim, {
    what: 'member',
    name: word,
    owner: ofVariable
      ? [...new Set(owners.filter(isType).map(({ name }) => name))].join(' | ') || holder.name
      : holder.name,
    realOwner: elsewhere && (elsewhere.owners.findLast((each) => /^_?[A-Z]/.test(each)) ?? elsewhere.path),
    nearest,
    grounds: { why: binding, evidence, files: [], certainty: isSure ? certainty : 'lexical' },
    suspect: true,
    fate: removed,
  });
}
