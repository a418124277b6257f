import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup, Membership } from '../../../src/model/binding.js';
import type { NameMention, SymbolClaim } from '../../../src/model/claims/names.js';
import { isMemberNoun } from '../../../src/phrases/names/nouns.js';
import { declarationsAnywhere, resolveMember } from '../../../src/resolve/candidates.js';

const MOST_DECLARING = 8;

/** Whether the text surely gives a name as a member, or only probably. */
type Reading = 'sure' | 'probable' | undefined;

/** With no neighbours to bear it out, only the wording can. "`Job`'s `retry_limit`" is also said of what merely goes with it. */
function readAlone({ name, owner, noun }: SymbolClaim): Reading {
  if (!name.code || name.inner || owner?.how === 'adjacent') return undefined;
  return isMemberNoun(noun) ? 'sure' : name.call && 'probable';
}

/** Ordinary words are members of many types, so a list that only stands beside a type needs calls or names of code. */
function readInList({ name, owner, neighbours }: SymbolClaim, members: NameMention[]): Reading {
  const count = members.length;
  if (owner?.how !== 'adjacent') return count > 0 && count * 2 >= neighbours.length ? 'sure' : undefined;
  const isCode = ({ call, written }: NameMention) =>
    call !== undefined || (/^_?[a-z]/.test(written) && isDistinctive(written));
  if (count < neighbours.length || !isCode(name) || !members.some(isCode)) return undefined;
  return count > 1 ? 'sure' : name.call && 'probable';
}

/** What the type has that a sentence, list or table gives a name to, when the source bears that reading out. */
export async function listedMembership(
  { context, place, snapshot }: Lookup,
  claim: SymbolClaim,
): Promise<(Membership & { meant: boolean }) | undefined> {
  const { name, owner, neighbours } = claim;
  const [word = ''] = name.parts;
  if (!owner || name.parts.length > 1 || (neighbours.length === 0 && owner.how === 'adjacent')) return undefined;
  const lookUp = ({ parts }: NameMention, type = owner.name) =>
    resolveMember(context, place, type.parts, parts[0] ?? '', snapshot);
  const isMember = (each?: Membership) => Boolean(each?.members.length) || each?.related?.as === 'option';
  const found = await lookUp(name);
  const ofHeading = !isMember(found) && owner.heading ? await lookUp(name, owner.heading) : undefined;
  const having = [found, ofHeading].find(isMember);
  if (having) return { ...having, meant: true };
  // Without backticks a product's name means the product, though a class may be called so too.
  if (found?.certainty !== 'exact' || (!owner.name.code && owner.how !== 'adjacent' && !isMemberNoun(claim.noun)))
    return undefined;

  const namesakes = owner.ofFunctions ? await declarationsAnywhere(snapshot, word, MOST_DECLARING) : [];
  if (namesakes.some(({ kind, owners }) => kind === 'function' && owners.length === 0)) return undefined;

  const lookedUp = await Promise.all(neighbours.map((each) => lookUp(each)));
  const members = neighbours.filter((_, at) => isMember(lookedUp[at]));
  const reading = neighbours.length === 0 ? readAlone(claim) : readInList(claim, members);
  if (!reading) return undefined;
  // Loosely speaking, whatever stands in a type's file is that type's; but an ordinary word stands anywhere.
  const isPlainWord = reading === 'sure' && !isDistinctive(word);
  const holding = await (isPlainWord ? snapshot.filesDeclaring(word) : snapshot.filesWith(word));
  const isNear = found.owners.some(({ path }) => holding.includes(path));
  return isNear && (reading === 'probable' || owner.how === 'adjacent')
    ? undefined
    : { ...found, meant: reading === 'sure' || owner.how === 'possessive' };
}
