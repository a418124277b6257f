import type { Located, Snapshot } from '../../model/source.js';

export async function implementationsOf(snapshot: Snapshot, member: Located): Promise<Located[]> {
  const owner = member.owners.at(-1);
  if (!owner) return [];
  const found = await snapshot.declarations(member.name, { paths: await snapshot.filesWith(owner) });
  return found.filter((each) => each.fulfils?.includes(owner));
}
