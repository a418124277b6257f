import { isDistinctive } from '../document/mentions/names/shape.js';
import type { NameBinding, Scope } from '../model/binding.js';
import type { NameMention } from '../model/claims/names.js';
import type { Context } from '../model/context.js';
import type { Place } from '../model/place.js';
import type { Located, Snapshot } from '../model/source.js';
import { declarationsInScope, type Site } from './names/declared.js';
import { membersOf, ownersOf, showsMembers } from './names/members.js';
import { nameDeclaredIn, nameOnlyUsed } from './names/messages.js';
import { narrowPaths } from './scope.js';

function declared(name: string, candidates: Located[], level?: Scope['level']): NameBinding {
  const paths = [...new Set(candidates.map(({ path }) => path))];
  return { found: 'declared', candidates, level, why: nameDeclaredIn({ name, paths, level }) };
}

async function bindUse({ snapshot }: Site, text: string, prefix?: boolean): Promise<NameBinding | undefined> {
  const [use] = await snapshot.occurrences(text, { limit: 1, prefix });
  return use && { found: 'used', path: use.path, line: use.line, why: nameOnlyUsed({ name: text }) };
}

async function bindSimple(site: Site, name: string): Promise<NameBinding> {
  const { candidates, level } = await declarationsInScope(site, name);
  return candidates.length > 0
    ? declared(name, candidates, level)
    : ((await bindUse(site, name)) ?? { found: 'absent' });
}

async function bindDotted(site: Site, parts: string[]): Promise<NameBinding> {
  const name = parts.join('.');
  const last = parts.at(-1) ?? '';
  const owners = await ownersOf(site, parts.slice(0, -1), last);
  const members = owners ? (await membersOf(site, owners, last)).members : [];
  if (members.length > 0) {
    const near = await narrowPaths(site.context, site.place, site.snapshot, [
      ...new Set(members.map(({ path }) => path)),
    ]);
    return declared(
      name,
      near.paths.flatMap((path) => members.filter((member) => member.path === path)),
      near.level,
    );
  }
  if (owners && !owners.guessed && (await showsMembers(site, owners)))
    return (await bindUse(site, name)) ?? { found: 'absent', owners: owners.declarations };
  // The receiver is a variable or a module: the member's own name must be telling, or be declared close by.
  const alone = await bindSimple(site, last);
  const close = alone.found === 'declared' && alone.level !== undefined && /^(?:this|self)$/.test(parts.at(-2) ?? '');
  const inModule =
    alone.found === 'declared' && alone.candidates.some(({ path }) => path.split(/[/.]/).includes(parts.at(-2) ?? ''));
  if (isDistinctive(last) || close || inModule) return alone;
  return (await bindUse(site, parts.slice(-2).join('.'))) ?? { found: 'absent' };
}

/** The declarations that a name means where it stands. Parses the few files that may declare it. */
export async function bindName(
  context: Context,
  place: Place,
  name: NameMention,
  snapshot: Snapshot,
): Promise<NameBinding> {
  const site = { context, place, snapshot };
  const [first = ''] = name.parts;
  if (name.form !== 'identifier') return (await bindUse(site, first, name.prefix)) ?? { found: 'absent' };
  return name.parts.length === 1 ? bindSimple(site, first) : bindDotted(site, name.parts);
}
