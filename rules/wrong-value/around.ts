import type { SettingClaim } from '../../src/model/claims/values.js';
import type { Context } from '../../src/model/context.js';
import type { Snapshot } from '../../src/model/source.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { scopesAround } from '../../src/resolve/scope.js';
import { isDeploymentFile, isInTest } from '../../src/source/conventions.js';
import { isCodeOrConfig, isSidePath } from '../../src/source/file-kinds.js';
import { stemsOf, termsOf } from '../common/terms.js';
import { agrees } from '../common/values/compare.js';
import { factsByName, type LocatedFact, type ResolvedFact, resolveFact } from '../common/values/resolve.js';
import { isOfKind, type NumberSearch } from './numbers.js';

const MOST_FILES = 8;
/** How much of the sentence on either side of a value says what it is the value of. */
const REACH = { before: 40, after: 16 };
/** Words that every setting's sentence has. */
const IDLE = new Set(stemsOf('default config option setting value ms sec min kb mb'));

function mentionsAny(text: string, stems: string[]): boolean {
  const lower = text.toLowerCase();
  return stems.some((stem) => lower.includes(stem));
}

async function filesAround(context: Context, claim: SettingClaim, snapshot: Snapshot): Promise<Set<string>> {
  const paths = new Set<string>();
  for await (const { files } of scopesAround(context, claim, snapshot)) {
    for (const path of files)
      if (isCodeOrConfig(path) && !isSidePath(path) && !isDeploymentFile(path) && paths.add(path).size === MOST_FILES)
        return paths;
  }
  return paths;
}

/**
 * Looks for a default that its sentence describes but does not name, such as "the timeout defaults to 60 s", among
 * the defaults of the files that the text around points to whose names share its words.
 */
export async function searchAround(
  context: Context,
  claim: SettingClaim,
  snapshot: Snapshot,
): Promise<NumberSearch | undefined> {
  const { stated } = claim;
  const text = passageAt(context.chapter, claim)?.prose.text ?? '';
  const terms = termsOf(text.slice(Math.max(0, stated.from - REACH.before), stated.to + REACH.after));
  const wanted = terms.map(({ stems }) => stems.filter((stem) => !IDLE.has(stem))).filter((stems) => stems.length > 0);
  const isTime = stated.type === 'number' && stated.unit?.dimension === 'time';
  const shared = (code: string) => {
    const stems = stemsOf(code);
    return wanted.filter((meanings) => meanings.some((stem) => stems.includes(stem))).length;
  };
  const isDefault = ({ role, name, owners }: LocatedFact) =>
    role === 'default' || (/^\w+$/.test(name) && /default/i.test(name + owners.join()));

  const related: { fact: ResolvedFact; score: number }[] = [];
  for (const path of wanted.length > 0 || isTime ? await filesAround(context, claim, snapshot) : []) {
    if (!isTime && !mentionsAny((await snapshot.read(path)) ?? '', wanted.flat())) continue;
    for (const each of [...(await factsByName(snapshot, path)).values()].flat()) {
      if (!isDefault(each) || isInTest(each.owners) || (!isTime && shared(each.name) === 0)) continue;
      const fact = await resolveFact(snapshot, each);
      if (await isOfKind(stated, fact, snapshot))
        related.push({ fact, score: shared([path, ...fact.owners, fact.name].join(' ')) });
    }
  }
  related.sort((a, b) => b.score - a.score);
  for (const { fact } of related)
    if (await agrees(stated, fact, snapshot)) return { found: 'here', at: pointerTo(snapshot, fact) };
  // One shared word confirms a number that agrees, but is too little to call one wrong.
  const facts = related
    .filter(({ fact, score }) => score > 1 && fact.path === related[0]?.fact.path)
    .map(({ fact }) => fact);
  return facts.length > 0 ? { found: 'others', snapshot, facts } : undefined;
}
