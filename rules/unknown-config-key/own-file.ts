import type { Lookup } from '../../src/model/binding.js';
import { blockAt, leadInsOf } from '../../src/resolve/names/layout.js';
import { manifestsOf } from '../../src/source/manifests.js';

/** The settings file that a fence's first line or its lead-in names, if it is called after the source: `~/.acme/config.toml`. */
export async function ownFileOf({
  context: { chapter, source },
  place,
  snapshot,
}: Lookup): Promise<string | undefined> {
  const own = [...source.names, ...(await manifestsOf(snapshot)).commands];
  const [fence, leadIn] = [place.block, ...leadInsOf(chapter, place.block)].map((block) =>
    blockAt(chapter, block).prose.text.slice(0, 200),
  );
  return [fence?.split('\n', 1)[0], leadIn]
    .join(' ')
    .match(/[\w~./-]{1,80}\.(?:jsonc?|ya?ml|toml)\b/g)
    ?.find((path) => own.some((name) => `/${path}`.includes(`/.${name}/`) || `/${path}`.includes(`/${name}.`)));
}
