import { isDistinctive, wordsOf } from '../../src/document/mentions/names/shape.js';
import type { ChoicesClaim } from '../../src/model/claims/values.js';
import type { Context } from '../../src/model/context.js';
import type { Note } from '../../src/model/message.js';
import type { Located, Snapshot } from '../../src/model/source.js';
import { declarationsAnywhere, resolveName } from '../../src/resolve/candidates.js';
import { fateIn } from '../../src/resolve/name-fate.js';
import { canProve } from '../../src/resolve/policy.js';
import { isScript } from '../../src/source/conventions.js';
import { isSettingsFile } from '../../src/source/file-kinds.js';
import { choicesOf } from '../common/values/choices.js';
import { spell } from '../common/values/compare.js';
import { factsByName, type ResolvedFact, valuesIn } from '../common/values/resolve.js';

/** A union or enum, held against a list of its values. */
export interface Union {
  name: string;
  members: string[];
  facts: ResolvedFact[];
  /** Listed, but no member. */
  unknown: string[];
  /** A member, but not listed. */
  missing: string[];
  /** Whether it has members that are no literals. */
  open: boolean;
  /** Whether the name could as well be that of some other setting. */
  isAmongNamesakes?: boolean;
  why?: Note;
}

const MOST_CANDIDATES = 6;

/** An enum's members are written in any case style once serialised. */
const loosely = (text: string) => wordsOf(text.split(/\.|::/).at(-1) ?? '').join('');

async function compare(snapshot: Snapshot, of: Located, listed: string[]): Promise<Union | undefined> {
  // A list in a file of settings is what that file chose, and not all that may be chosen.
  const choices = isSettingsFile(of.path) ? undefined : await choicesOf(snapshot, of);
  // One literal is the tag of a union's member, and no list of choices.
  if (!choices || choices.members.length < 2) return undefined;
  const { items, members, facts } = choices;
  const isEnum =
    facts.some((fact) => [fact, ...fact.through].some(({ path }) => !isScript(path))) || of.kind === 'enum';
  const spellings = await Promise.all(
    members.map(async (member) => {
      const values = isEnum ? await valuesIn(snapshot, of.path, member) : [];
      return [member, ...values.flatMap(({ value }) => (value.type === 'string' ? value.value : []))];
    }),
  );
  const isSpelt = (word: string, ways: string[]) =>
    ways.some((way) => way === word || (isEnum && loosely(way) === loosely(word)));
  return {
    name: of.name,
    members,
    facts,
    unknown: listed.filter((word) => !spellings.some((ways) => isSpelt(word, ways))),
    missing: members.filter(
      (_, index) => items[index]?.type === 'string' && !listed.some((word) => isSpelt(word, spellings[index] ?? [])),
    ),
    open: items.some(({ type }, index) => type !== 'string' && type !== 'null' && spellings[index]?.length === 1),
  };
}

/** Of a common name's many declarations, those in the files that also hold the list's first values. */
async function namesakesWith(snapshot: Snapshot, name: string, listed: string[]) {
  const holding = await Promise.all(listed.slice(0, 2).map(snapshot.filesWith));
  const found = await declarationsAnywhere(snapshot, name, MOST_CANDIDATES, (path) =>
    holding.every((files) => files.includes(path)),
  );
  return found.map((declaration) => ({ declaration, certainty: 'lexical' as const, why: undefined }));
}

/** The unions that a list may be of, the one that fits it best first. */
export async function unionsFor(context: Context, claim: ChoicesClaim, snapshot: Snapshot): Promise<Union[]> {
  const unions: Union[] = [];
  for (const name of claim.names) {
    const candidates = (await resolveName(context, claim, name, snapshot)).slice(0, MOST_CANDIDATES);
    const namesakes = candidates.some(({ certainty }) => canProve(certainty))
      ? []
      : await namesakesWith(snapshot, name.parts.at(-1) ?? '', claim.listed);
    for (const { declaration, why, certainty } of [...candidates, ...namesakes]) {
      const union = await compare(snapshot, declaration, claim.listed);
      if (union) unions.push({ ...union, why, isAmongNamesakes: !canProve(certainty) && !isDistinctive(union.name) });
    }
  }
  return unions.sort((a, b) => a.unknown.length - b.unknown.length || a.missing.length - b.missing.length);
}

/** Whether a union once had a value that it now lacks, which shows that the list is of this one. */
export async function hasLostValue(
  context: Context,
  { facts: [fact], unknown: [lost = ''] }: Union,
  snapshot: Snapshot,
): Promise<boolean> {
  const { name, path } = fact?.through.at(-1) ?? (fact as ResolvedFact);
  const having = async (sample: Snapshot) =>
    (await factsByName(sample, path))
      .get(name)
      ?.find(({ value }) => value.type === 'list' && spell(value).includes(`"${lost}"`));
  return (await fateIn(context, lost, snapshot, [path], having)) !== undefined;
}
