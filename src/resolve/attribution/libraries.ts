import type { Attribution } from '../../model/binding.js';
import type { Passage } from '../../model/chapter.js';
import type { NameMention } from '../../model/claims/names.js';
import { allMatches } from '../../model/matches.js';
import type { Snapshot } from '../../model/source.js';
import { isSettingsFile, isSidePath } from '../../source/file-kinds.js';
import { isBuiltIn, mayBeStandard, STANDARD_MODULES } from '../../source/languages/standard-names.js';
import { manifestsOf } from '../../source/manifests.js';
import { pathIndexOf } from '../files/path-index.js';
import { aboutDependency } from '../names/messages.js';

type Outside = Exclude<Attribution, { about: 'source' }>;

const dependency = (library: string, reach: 'word' | 'sentence'): Outside => ({
  about: 'dependency',
  reach,
  why: aboutDependency({ library }),
});

async function isOutsideRoot(snapshot: Snapshot, root: string, member: string): Promise<boolean> {
  const { dependencies } = await manifestsOf(snapshot);
  // Every GraphQL schema has these types, and the reader's gives them its own fields.
  if (/^(?:Query|Mutation|Subscription)$/.test(root) && [...dependencies].some((name) => name.includes('graphql')))
    return (await snapshot.filesWith(member)).every(isSidePath);
  if (/^[A-Z]/.test(root)) return STANDARD_MODULES.has(root) && (await snapshot.filesDeclaring(root)).length === 0;
  if (STANDARD_MODULES.has(root)) return true;
  const { byName } = await pathIndexOf(snapshot);
  return (
    (mayBeStandard(root, member) || dependencies.has(root) || dependencies.has(root.replaceAll('_', '-'))) &&
    !byName.has(root)
  );
}

/** Whether a name is, or begins with, a standard module's or an outside package's. */
export async function libraryOf(
  snapshot: Snapshot,
  { parts: [root = '', member] }: NameMention,
): Promise<Outside | undefined> {
  const outside =
    member === undefined
      ? (await manifestsOf(snapshot)).dependencies.has(root) ||
        (isBuiltIn(root) && (await snapshot.filesWith(root)).length === 0)
      : await isOutsideRoot(snapshot, root, member);
  return outside ? dependency(root, 'word') : undefined;
}

/** A dependency that a sentence names in its own words, and whose name a missing one may then be. */
export async function libraryIn(snapshot: Snapshot, passage: Passage): Promise<Outside | undefined> {
  const { dependencies } = await manifestsOf(snapshot);
  const text = passage.role === 'sentence' ? passage.prose.text.toLowerCase() : '';
  for (const { 0: word, index } of allMatches(text, /(?<![\w.-])[a-z][a-z\d-]{3,40}(?![\w(])/g)) {
    if (!dependencies.has(word)) continue;
    // A folder of the source may be called like a package.
    const file = passage.mentions.find(({ type, from, to }) => type === 'file' && from <= index && index < to);
    if (file?.type === 'file' && !file.target && (await pathIndexOf(snapshot)).byName.has(word)) continue;
    // Packages are also named with ordinary words, such as `open` and `config`, which the source's own code then uses.
    if ((await snapshot.filesDeclaring(word)).every(isSettingsFile)) return dependency(word, 'sentence');
  }
  return undefined;
}
