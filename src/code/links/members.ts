import type { Located, Members, Snapshot } from '../../model/source.js';
import { childrenOf } from './located.js';

export async function membersOf(snapshot: Snapshot, owner: Located): Promise<Members> {
  const members = (await childrenOf(snapshot, owner)).filter((each) => !each.local);
  return { members, open: Boolean(owner.open || owner.supertypes || owner.type || owner.inferredType) };
}
