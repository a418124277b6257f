import type { SymbolClaim } from '../../model/claims/names.js';
import type { Outcome } from '../../model/rule.js';
import type { Located } from '../../model/source.js';
import { judgeAbsence } from './absence.js';
import { declarationsInScope, type Site } from './declared.js';
import { memberNamed, type Owners } from './members.js';
import { type Nearest, nearestSpelling } from './nearest.js';
import { pointerTo } from './presence.js';
import { closest } from './spelling.js';

/** Enough of a declaration to show what it holds. */
const SHOWN_LINES = 12;
/** Among one type's members, a single shared word is worth suggesting. */
const LEAST_OVERLAP = 0.4;

const opening = (declaration: Located): Located => ({
  ...declaration,
  endLine: Math.min(declaration.endLine, declaration.line + SHOWN_LINES),
});

/** A use of a word inside its supposed owner: a nested field, a constructor's parameter, a union's string. */
async function useWithin({ snapshot }: Site, { declarations }: Owners, word: string) {
  const uses = await snapshot.occurrences(word, { paths: declarations.map(({ path }) => path) });
  return uses.find((use) =>
    declarations.some(({ path, line, endLine }) => path === use.path && line <= use.line && use.line <= endLine),
  );
}

function nearestMember({ snapshot }: Site, { members }: Owners, word: string): Nearest | undefined {
  const spelling = closest(
    word,
    members.map(({ name }) => name),
    LEAST_OVERLAP,
  );
  const member = members.find(({ name }) => name === spelling?.name);
  return (
    spelling &&
    member && { ...spelling, pointer: pointerTo(snapshot, { ...member, endLine: member.line }), inScope: true }
  );
}

/** Holds a word against the members of its owner. `certain` says that the text surely means it as a member. */
export async function judgeMember(
  site: Site,
  claim: SymbolClaim,
  owners: Owners,
  word: string,
  certain: boolean,
): Promise<Outcome | undefined> {
  const { snapshot } = site;
  const holder = owners.declarations.find(({ kind }) => kind !== 'property') ?? owners.declarations[0];
  const owner = holder?.name ?? '';
  const [member] = memberNamed(owners, word);
  const binding = { id: 'tied-by-owner' as const, owner, path: (member ?? holder)?.path ?? '' };
  const found = member
    ? opening(member)
    : await useWithin(site, owners, word).then((use) => use && { ...use, endLine: use.line });
  if (found) {
    const message = { id: member ? ('member-exists' as const) : ('member-used-within' as const), name: word, owner };
    return { status: 'supported', message, binding, evidence: [pointerTo(snapshot, found)] };
  }

  const evidence = owners.declarations.slice(0, 2).map((each) => pointerTo(snapshot, opening(each)));
  const inSource = (await snapshot.filesWith(word)).length > 0;
  const elsewhere = inSource
    ? (await declarationsInScope(site, word)).candidates.find(({ local, kind }) => !local && kind !== 'key')
    : undefined;
  const nearest = nearestMember(site, owners, word) ?? (inSource ? undefined : await nearestSpelling(site, word));
  const slip = nearest?.closeness === 'typo' && nearest.inScope;
  if (inSource && !slip && (owners.open || owners.guessed) && !elsewhere) {
    return { status: 'unverified', reason: { id: 'member-may-be-inherited', name: word, owner }, binding, evidence };
  }
  const firm = certain && (inSource ? !owners.open && !owners.guessed : !owners.guessed || slip);
  if (elsewhere) evidence.push(pointerTo(snapshot, { ...elsewhere, endLine: elsewhere.line }));
  const realOwner = elsewhere && (elsewhere.owners.at(-1) ?? elsewhere.path);
  return judgeAbsence(site, claim, {
    what: 'member',
    name: word,
    owner,
    realOwner,
    nearest,
    tie: { why: binding, evidence, firm },
    suspect: true,
  });
}
