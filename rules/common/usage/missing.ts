import type { Certainty, Lookup } from '../../../src/model/binding.js';
import type { Note } from '../../../src/model/message.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import type { SourceLines, Use } from '../../../src/model/usage.js';
import { fateOfMember, fateOfName, type NameFate } from '../../../src/resolve/name-fate.js';
import { closest } from '../../../src/resolve/names/spelling.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { contradiction, cuesAt } from '../../../src/resolve/policy.js';
import { isSidePath } from '../../../src/source/file-kinds.js';
import { parentOf } from '../../../src/source/links/located.js';
import { type Lack, ownerDeclared, ownerIsOpen, ownerLacks, tiedByHistory, tiedByImports } from './messages.js';

const MOST_PARSED = 60;

/** A name that its owner does not declare. */
export interface Missing extends Pick<Lack, 'what' | 'name' | 'owner' | 'realOwner' | 'usedAt'> {
  /** The names that the owner does have. */
  known?: readonly string[];
  at?: SourceLines;
  /** Whether the owner takes names that cannot be listed. Then only history can show a mistake. */
  open?: boolean;
  /** How surely the docs mean this owner. */
  certainty: Certainty;
  binding: Note;
}

/** The product's files that hold a name. Tests and examples only use the product. */
export const productFilesWith = async (snapshot: Snapshot, name: string): Promise<string[]> =>
  (await snapshot.filesWith(name)).filter((path) => !isSidePath(path));

/** A name that other code still has may have been taken from this owner alone. */
async function historyOf({ context, snapshot }: Lookup, { name, owner, at }: Missing): Promise<NameFate | undefined> {
  if ((await productFilesWith(snapshot, name)).length === 0) return fateOfName(context, name, snapshot);
  return at && owner ? fateOfMember(context, [{ name: owner, path: at.path }], name, snapshot) : undefined;
}

/** What it comes to that an owner lacks the name at a place. */
export async function judgeMissing(lookup: Lookup, missing: Missing): Promise<Outcome | undefined> {
  const { context, place, snapshot } = lookup;
  const { what, name, owner, realOwner, usedAt, known = [], at, open, binding } = missing;
  const declared = at && owner ? [pointerTo(snapshot, at, ownerDeclared({ owner }))] : [];
  const cues = await cuesAt(context, place);
  const fate = cues.supposed ? undefined : await historyOf(lookup, missing);
  const wasRemoved = fate?.fate === 'removed' && fate.declared !== false;
  if (open && !wasRemoved)
    return owner ? { status: 'unverified', reason: ownerIsOpen({ name, owner }), evidence: declared } : undefined;

  const successor = wasRemoved ? fate.successor : undefined;
  const nearest = successor?.name ?? closest(name, known, 'loosely')?.name;
  const isWritten = context.chapter.document.text.slice(place.span.start, place.span.end) === name;
  const finding = {
    problem: ownerLacks({
      what,
      name,
      owner,
      realOwner,
      usedAt,
      nearest,
      ref: snapshot.ref,
      fate: fate?.evidence && fate.note,
    }),
    binding,
    evidence: [...declared, ...(fate?.evidence ? [fate.evidence] : [])],
    edits: successor?.certain && isWritten ? [{ span: place.span, text: successor.name }] : undefined,
  };
  return contradiction(finding, wasRemoved ? 'exact' : missing.certainty, cues);
}

/** Whether a subtype or an augmentation of the declared type may supply the name. */
async function mayBeSupplied(
  snapshot: Snapshot,
  holders: readonly string[],
  { declaredAs = [], name }: Use,
): Promise<boolean> {
  if ((await Promise.all(declaredAs.map(snapshot.filesExtending))).flat().length === 0) return false;
  for (const member of await snapshot.declarations(name, { paths: holders.slice(0, MOST_PARSED) })) {
    const owner = member.local ? undefined : await parentOf(snapshot, member);
    if (owner && (owner.supertypes || declaredAs.includes(owner.name))) return true;
  }
  return holders.length > MOST_PARSED && (await snapshot.filesDeclaring(name)).length > 0;
}

/** Judges a use that an example's owner does not declare. */
export async function judgeUse(
  lookup: Lookup,
  use: Use & { what: Lack['what'] },
  usedAt?: string,
): Promise<Outcome | undefined> {
  const holders = await productFilesWith(lookup.snapshot, use.name);
  return judgeMissing(lookup, {
    ...use,
    usedAt,
    open: use.found === 'open' || (await mayBeSupplied(lookup.snapshot, holders, use)),
    // A variable from another example may be meant as a new one, of a type that has the name.
    certainty: use.carried && holders.length > 0 ? 'lexical' : 'exact',
    binding: tiedByImports(),
  });
}

/** A finding when the product's code once had a name that it now lacks, whatever the name's owner. */
export function judgeRemoved(lookup: Lookup, what: Lack['what'], name: string): Promise<Outcome | undefined> {
  return judgeMissing(lookup, { what, name, open: true, certainty: 'lexical', binding: tiedByHistory() });
}
