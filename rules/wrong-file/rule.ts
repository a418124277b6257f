import type { NameMention } from '../../src/model/claims/names.js';
import { defineRule } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { attribute } from '../../src/resolve/attribution.js';
import { candidatesFor } from '../../src/resolve/file.js';
import { declarationsInScope } from '../../src/resolve/names/declared.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { isCodeOrConfig } from '../../src/source/file-kinds.js';
import { atSnapshot } from '../common/names/absence.js';
import { nameInOtherFile } from './messages.js';

/** A file that passes on another's names wholesale holds them without spelling them. */
const PASSES_ON = /export \* from|import \*$|use [\w:]{1,200}::\*/m;

/** A path that fits more files than this says too little of where a name is. */
const MOST_NAMESAKES = 12;

async function mayHold(snapshot: Snapshot, path: string, name: string): Promise<boolean> {
  const text = isCodeOrConfig(path) ? await snapshot.read(path) : undefined;
  return text === undefined || text.includes(name) || PASSES_ON.test(text);
}

/** A list is one of a file's own names only if the file has the others. */
async function holdsAll(snapshot: Snapshot, path: string, names: readonly NameMention[]): Promise<boolean> {
  const held = await Promise.all(names.map(({ parts }) => mayHold(snapshot, path, parts.at(-1) ?? '')));
  return held.length > 1 && !held.includes(false);
}

export default defineRule({
  id: 'wrong-file',
  kinds: ['symbol'],
  async check(claim, context) {
    const { home, name: mention } = claim;
    const name = mention.parts.at(-1) ?? '';
    if (!home || mention.form !== 'identifier' || mention.inner || !mention.code) return undefined;
    return atSnapshot(context, claim, async (lookup) => {
      const cited = await candidatesFor(context, home.file, lookup.snapshot);
      if (cited.found !== 'file' || cited.paths.length > MOST_NAMESAKES) return undefined;
      const { snapshot, paths } = cited;
      const holding = await Promise.all(paths.map((path) => mayHold(snapshot, path, name)));
      if (holding.includes(true)) return undefined;

      const [path = ''] = paths;
      if (home.ofList && !(await holdsAll(snapshot, path, claim.neighbours))) return undefined;

      // A name that is nowhere, or is only a key or a local, is left to the rules for names.
      const { candidates } = await declarationsInScope({ ...lookup, snapshot }, name);
      const real = candidates.find(({ kind, local }) => kind !== 'key' && !local);
      if (!real || (await attribute(context, claim)).about !== 'source') return undefined;
      return {
        status: 'contradicted',
        severity: home.stated && mention.parts.length === 1 ? 'error' : 'warning',
        problem: nameInOtherFile({ name, cited: path, real: real.path }),
        binding: cited.why,
        evidence: [pointerTo(snapshot, { ...real, endLine: real.line })],
      };
    });
  },
});
