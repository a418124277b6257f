import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { withoutTests } from '../../src/resolve/names/anchors.js';
import { type Grounds, groundsInNeighbours } from '../../src/resolve/names/grounds.js';
import { blockAt, leadInsOf } from '../../src/resolve/names/layout.js';
import { manifestsOf } from '../../src/resolve/names/manifests.js';
import { lineShowing } from '../../src/resolve/names/uses.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { tiedByParentKey, tiedBySettingsFile } from './messages.js';

/** A type whose keys the user chooses. */
const FREE_KEYS = /record\b|\bdict\b|Map(?:ping)?\b|\bmap\[|\[key|\bany\b|\bunknown\b|\bValue\b/i;
const SETTINGS_FILE = /(?<!schema)\.(?:json[c5]?|ya?ml|toml)$/;
const MOST_FILES_READ = 12;

/** The fence's first line, or the sentence before it, names a settings file that is called after the source: `~/.acme/config.toml`. */
async function tieByFileName({ context: { chapter, source }, place, snapshot }: Lookup): Promise<Grounds | undefined> {
  const own = [...source.names, ...(await manifestsOf(snapshot)).commands];
  const [fence, leadIn] = [place.block, ...leadInsOf(chapter, place.block)].map((block) =>
    blockAt(chapter, block).prose.text.slice(0, 200),
  );
  const file = [fence?.split('\n', 1)[0], leadIn]
    .join(' ')
    .match(/[\w~./-]{1,80}\.(?:jsonc?|ya?ml|toml)\b/g)
    ?.find((path) => own.some((name) => `/${path}`.includes(`/.${name}/`) || `/${path}`.includes(`/${name}.`)));
  return file
    ? { why: tiedBySettingsFile({ file }), evidence: [], files: [], certainty: 'lexical' as const }
    : undefined;
}

/** What ties a key in a sample to the source's own settings: the key around it, or those beside it. */
export async function groundsForSetting(
  lookup: Lookup,
  { parents, siblings }: NonNullable<SymbolClaim['setting']>,
): Promise<Grounds | undefined> {
  const { snapshot } = lookup;
  const parent = parents.at(-1);
  const files = parent ? withoutTests(await snapshot.filesDeclaring(parent)).slice(0, MOST_FILES_READ) : [];
  const declarations = [];
  for (const path of files) {
    const line = (await lineShowing(snapshot, path, parent ?? '')) ?? 1;
    if (FREE_KEYS.test((await snapshot.read(path))?.split('\n', line).at(-1) ?? '')) return undefined;
    declarations.push(pointerTo(snapshot, { path, line, endLine: line }));
  }
  const neighbours = await groundsInNeighbours(lookup, siblings);
  // Keys that only the source's own settings files share may be any tool's.
  const beside = neighbours?.files.some((path) => !SETTINGS_FILE.test(path)) ? neighbours : undefined;
  if (beside || !parent || !isDistinctive(parent) || declarations.length === 0)
    return beside ?? (parents.length < 2 ? tieByFileName(lookup) : undefined);
  return {
    why: tiedByParentKey({ key: parent }),
    evidence: declarations.slice(0, 2),
    files,
    certainty: 'lexical' as const,
  };
}

/** The files that are named after a key, where its own keys are likely to be declared. */
export async function filesAboutKey({ snapshot }: Lookup, key: string): Promise<string[]> {
  const letters = (text: string) => text.toLowerCase().replace(/[_-]/g, '');
  const named = [...(await snapshot.entries()).keys()].filter((path) =>
    letters(path.slice(path.lastIndexOf('/') + 1)).startsWith(`${letters(key)}.`),
  );
  return [...withoutTests(named)];
}

/** What stands under a key that the source does not know is no statement about the source. */
export async function isUnderUnknownKey(
  { snapshot }: Lookup,
  { parents }: NonNullable<SymbolClaim['setting']>,
): Promise<boolean> {
  const holders = await Promise.all(
    parents.filter((key) => /^\w+$/.test(key) && isDistinctive(key)).map(snapshot.filesWith),
  );
  return holders.some((files) => files.length === 0);
}
