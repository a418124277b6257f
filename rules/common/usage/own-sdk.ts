import type { Lookup } from '../../../src/model/binding.js';
import { firstLineOf } from '../../../src/model/position.js';
import type { Outcome, Supported } from '../../../src/model/rule.js';
import { lineShowing } from '../../../src/resolve/names/uses.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { isSidePath } from '../../../src/source/file-kinds.js';
import { isProgram } from '../../../src/source/usage/find-schemas.js';
import { programFilesWith } from './history.js';
import { boundByLanguage } from './messages.js';
import { judgeMissing } from './missing.js';
import { isOfOtherSdk } from './sdk-language.js';

/** A member that was found in another language's SDK than its page's says nothing of the page's own type of that name. */
export async function judgeInOwnSdk(
  lookup: Lookup,
  owner: string,
  name: string,
  found: Supported,
): Promise<Outcome | undefined> {
  const { context, place, snapshot } = lookup;
  if (!context.course.insideSource || !/^[A-Z]/.test(owner)) return found;
  const isOther = isOfOtherSdk(context.chapter, place.block);
  if (!isOther(found.evidence?.[0]?.path ?? '')) return found;
  const paths = (await snapshot.filesDeclaring(owner)).filter(
    (path) => isProgram(path) && !isSidePath(path) && !isOther(path),
  );
  const owners = (await snapshot.declarations(owner, { paths })).filter(
    (each) => each.parent === undefined && each.kind !== 'module',
  );
  if (!owners[0]) return found;
  const holders = await programFilesWith(snapshot, name, owners[0].path);
  const path = owners.find((each) => holders.includes(each.path))?.path;
  const line = path && (await lineShowing(snapshot, path, name));
  if (line)
    return { ...found, binding: boundByLanguage(), evidence: [pointerTo(snapshot, { path, line, endLine: line })] };
  const { members, open } = await snapshot.members(owners[0]);
  return judgeMissing(lookup, {
    what: 'member',
    name,
    owner,
    known: members.map((each) => each.name),
    at: firstLineOf(owners[0]),
    usedIn: owners[0].path,
    open: open || holders.length > 0,
    certainty: 'lexical',
    binding: boundByLanguage(),
  });
}
