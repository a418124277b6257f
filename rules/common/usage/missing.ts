import { declaredIn, definedIn } from '../../../src/document/mentions/names/definitions.js';
import { isPlaceholder } from '../../../src/document/mentions/names/shape.js';
import type { Certainty, Lookup } from '../../../src/model/binding.js';
import type { Chapter } from '../../../src/model/chapter.js';
import type { CodeBlock } from '../../../src/model/document.js';
import { escaped } from '../../../src/model/matches.js';
import type { Note } from '../../../src/model/message.js';
import { indexAt } from '../../../src/model/prose.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import type { SourceLines, Use } from '../../../src/model/usage.js';
import { sideInExample } from '../../../src/phrases/examples.js';
import { recordInPath } from '../../../src/phrases/time.js';
import type { NameFate } from '../../../src/resolve/name-fate.js';
import { blockAt } from '../../../src/resolve/names/layout.js';
import { closest, overlap } from '../../../src/resolve/names/spelling.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { contradiction, cuesAt } from '../../../src/resolve/policy.js';
import { mayDescribe } from '../../../src/source/conventions.js';
import { addsInGo } from '../../../src/source/languages/go/usage/additions.js';
import { parentOf } from '../../../src/source/links/located.js';
import { cuesOfOwnUse, cuesOfSentence } from './cues.js';
import { historyOf, programFilesWith } from './history.js';
import { boundByHistory, boundByImports, type Lack, ownerDeclared, ownerIsOpen, ownerLacks } from './messages.js';

const MOST_PARSED = 60;
const LEAST_LIKENESS = 0.5;
const LONGEST_IMPORT = 200;

/** A name that its owner does not declare. */
export interface Missing extends Pick<Lack, 'what' | 'name' | 'owner' | 'realOwner' | 'usedAt'> {
  /** The names that the owner does have. */
  known?: readonly string[];
  at?: SourceLines;
  bases?: Use['bases'];
  /** A file's name in the language of the example that uses it. */
  usedIn?: string;
  /** Whether the owner takes names that cannot be listed. Then only history can show a mistake. */
  open?: boolean;
  /** How surely the docs mean this owner. */
  certainty: Certainty;
  binding: Note;
  /** What history says, when the rule has already asked. */
  fate?: NameFate;
}

function sideAt({ context: { chapter }, place }: Lookup): 'old' | 'new' | undefined {
  const { type, prose } = blockAt(chapter, place.block);
  return type === 'code' ? sideInExample(prose.text, indexAt(prose, place.span.start)) : undefined;
}

/** What it comes to that an owner lacks the name at a place. */
export async function judgeMissing(lookup: Lookup, missing: Missing): Promise<Outcome | undefined> {
  const { context, place, snapshot } = lookup;
  const { what, name, owner, realOwner, usedAt, known = [], at, binding } = missing;
  const declared = at && owner ? [pointerTo(snapshot, at, ownerDeclared({ owner }))] : [];
  const side = sideAt(lookup);
  if (side === 'old') return undefined;
  // A guide to moving over gives its new side as today's code, though a later release may have moved on.
  const isInGuide = side === 'new' && /migrat|upgrad/i.test(recordInPath(context.chapter.path) ?? '');
  const open = missing.open || isInGuide;
  const ownCues = isInGuide ? {} : await cuesOfOwnUse(lookup);
  const fate = missing.fate ?? (ownCues.supposed ? undefined : await historyOf(lookup, missing));
  const wasRemoved = fate?.fate === 'removed' && fate.declared;
  if (!wasRemoved && isPlaceholder(name)) return undefined;
  const successor = wasRemoved ? fate.successor : undefined;
  // An open owner may take a field under its other case style.
  const isRestyled = closest(name, [...known, successor?.name ?? ''])?.closeness === 'style';
  if (open && (!wasRemoved || (isRestyled && at)))
    return owner ? { status: 'unverified', reason: ownerIsOpen({ name, owner }), evidence: declared } : undefined;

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
  const certainty = wasRemoved ? 'exact' : missing.certainty;
  // Only the source's own API must be used rightly in an exercise: a reader may make up a variable.
  const isOwnUse = certainty === 'exact' || (certainty === 'scoped' && at !== undefined);
  const cues = cuesOfSentence(lookup, Boolean(wasRemoved), at !== undefined);
  return contradiction(finding, certainty, cues ?? (isOwnUse ? ownCues : await cuesAt(context, place)));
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

/** Whether a type with a name like the owner's has the member, as a builder has beside what it builds. */
async function isOfLookalike(snapshot: Snapshot, holders: readonly string[], { name, owner }: Use): Promise<boolean> {
  const members = await snapshot.declarations(name, { paths: holders.slice(0, MOST_PARSED) });
  return members.some(({ owners, hasBody }) => hasBody && overlap(owners.at(-1) ?? '', owner) >= LEAST_LIKENESS);
}

/** Whether a fence of the chapter gives this member to the owner, or to a subclass that a variable of its type may hold. */
function addsMember({ document }: Chapter, { name, owner, declaredAs }: Use): boolean {
  const subclass = new RegExp(`\\bclass \\w+(?:\\(| extends )${escaped(owner)}\\b`);
  const isOwners = (block: CodeBlock) =>
    declaredIn(block).includes(owner) || (declaredAs !== undefined && subclass.test(block.prose.text));
  const adds = (block: CodeBlock) =>
    (definedIn(block).includes(name) && isOwners(block)) || addsInGo(block.prose.text, name, owner);
  return document.blocks.some((block) => block.type === 'code' && adds(block));
}

/** Whether all that a line imports is made up, so that its module may be too. */
function importsPlaceholders({ context: { chapter }, place: { span } }: Lookup): boolean {
  const { text } = chapter.document;
  const line = text.slice(text.lastIndexOf('\n', span.start) + 1, span.end + LONGEST_IMPORT).split('\n', 1)[0] ?? '';
  const names = /\bimport (.+?)(?: from |$)/.exec(line)?.[1]?.match(/\w+/g);
  return names?.every(isPlaceholder) ?? false;
}

/** Judges a use that an example's owner does not declare. */
export async function judgeUse(
  lookup: Lookup,
  use: Use & { what: Lack['what'] },
  usedAt?: string,
): Promise<Outcome | undefined> {
  const usedIn = use.what === 'module' ? undefined : use.at?.path;
  const holders = await programFilesWith(lookup.snapshot, use.name, usedIn);
  // A guide to extending the source has its reader add a module or a member to it.
  const isAdded =
    use.what === 'module'
      ? lookup.context.chapter.document.text.includes(`/${use.name}.`) || importsPlaceholders(lookup)
      : addsMember(lookup.context.chapter, use);
  // A variable from another example may be meant as a new one, of a type that has the name.
  const mayBeAnother = use.carried && holders.length > 0;
  const isAnother = mayBeAnother && (await isOfLookalike(lookup.snapshot, holders, use));
  const { course, source } = lookup.context;
  // A project may bring the examples in its notes on a release up to date.
  const isOfLater =
    course.insideSource &&
    lookup.snapshot !== source.head &&
    (await programFilesWith(source.head, use.name, usedIn)).length > 0;
  // The example runs, though it does not compile.
  const types = use.at?.path ?? '';
  const isUntyped = !holders.includes(types) && holders.some((path) => mayDescribe(types, path));
  return judgeMissing(lookup, {
    ...use,
    usedAt,
    usedIn,
    open: use.found === 'open' || isAdded || isAnother || (await mayBeSupplied(lookup.snapshot, holders, use)),
    certainty: mayBeAnother || isOfLater || isUntyped || use.guessed ? 'lexical' : 'exact',
    binding: boundByImports(),
  });
}

/** A finding when the product's code once had a name that it now lacks, whatever the name's owner. */
export async function judgeRemoved(
  lookup: Lookup,
  what: Lack['what'],
  name: string,
  more: Pick<Missing, 'fate' | 'usedAt' | 'usedIn' | 'owner'> = {},
): Promise<Outcome | undefined> {
  if (!more.fate && (await programFilesWith(lookup.snapshot, name, more.usedIn)).length > 0) return undefined;
  return judgeMissing(lookup, { what, name, open: true, certainty: 'lexical', binding: boundByHistory(), ...more });
}
