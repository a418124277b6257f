import { isPlaceholder, wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { siblingOf } from '../../src/resolve/attribution/siblings.js';
import { findUse, supportedBy } from '../../src/resolve/names/uses.js';
import { isProgramFile } from '../../src/source/file-kinds.js';
import { manifestsOf } from '../../src/source/manifests.js';
import { buildsNamesFrom, buildsNamesTo, variablesOf } from '../../src/source/usage/variables.js';
import { atSnapshot } from '../common/names/absence.js';
import { isAboutTests } from '../common/names/existence.js';
import { historyOf, productFilesWith } from '../common/usage/history.js';
import { judgeMissing, judgeRemoved } from '../common/usage/missing.js';
import { isVariable, ownPrefixOf, prefixesOf } from '../common/usage/variables.js';
import { boundByPrefix, variableMayBeBuilt, variableOfOthers, variableOfPage } from './messages.js';

/** The start from which the product may build the name: any that is longer than its own, or its own before a setting. */
async function builtFrom({ snapshot }: Lookup, name: string, own: string): Promise<string | undefined> {
  for (const prefix of prefixesOf(name).filter((each) => each.length >= own.length)) {
    if (!(await buildsNamesFrom(snapshot, prefix))) continue;
    const last = name.slice(prefix.length).split('__').at(-1) ?? '';
    const holders = await Promise.all(
      wordsOf(last).map((_, at, words) => productFilesWith(snapshot, words.slice(at).join('_'))),
    );
    if (prefix !== own || holders.some((files) => files.length > 0)) return prefix;
  }
  return undefined;
}

const isReadByPage = ({ context }: Lookup, name: string): boolean =>
  new RegExp(`(?:\\$\\{?(?:env:)?|\\benv\\.|(?:environ|env|\\.get)[[(]['"])${name}\\b(?!['"]?\\]? ?=)`).test(
    context.chapter.document.blocks.flatMap(({ type, prose }) => (type === 'code' ? prose.text : [])).join('\n'),
  );

/** A dependency may read a variable that is called after it, whatever the product does. */
const isOfDependency = async ({ snapshot }: Lookup, name: string): Promise<boolean> =>
  [...(await manifestsOf(snapshot)).dependencies].some((each) => wordsOf(each).includes(wordsOf(name)[0] ?? ''));

async function judge(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const [name = ''] = claim.name.parts;
  const seen = await findUse(lookup, name);
  const holders = await productFilesWith(snapshot, name);
  if (seen && holders.some(isProgramFile)) return supportedBy(seen, name);
  const own = await ownPrefixOf(context, name);
  const ending = await buildsNamesTo(snapshot, name);
  // One that the tests, a dependency or a built name may have taken over is missed only when it was renamed.
  const mayBeOthers =
    (seen && isAboutTests(lookup)) || (!own && (ending !== undefined || (await isOfDependency(lookup, name))));
  const fate = await historyOf(lookup, { name });
  const removed = fate && (!mayBeOthers || fate.successor) && (await judgeRemoved(lookup, 'variable', name, { fate }));
  if (removed) return removed;
  // A variable that only tests or examples read is one for those who run them.
  if (seen) return seen.isSide ? undefined : supportedBy(seen, name);
  if (ending) return { status: 'unverified', reason: variableMayBeBuilt({ name, pattern: `*${ending}` }) };
  if (isReadByPage(lookup, name)) return { status: 'unverified', reason: variableOfPage({ name }) };
  const isCalledVariable = claim.noun === 'variable' || /env|环境变量/i.test(context.chapter.document.text);
  if (!own || !isCalledVariable || isPlaceholder(name.slice(own.length + 1)))
    return { status: 'unverified', reason: variableOfOthers({ name }) };
  const sibling = await siblingOf(context);
  if (sibling) return { status: 'unverified', reason: sibling };
  const prefix = await builtFrom(lookup, name, own);
  if (prefix) return { status: 'unverified', reason: variableMayBeBuilt({ name, pattern: `${prefix}_*` }) };
  const family = (await variablesOf(lookup.snapshot)).filter((each) => each.name.startsWith(`${own}_`));
  return judgeMissing(lookup, {
    what: 'variable',
    name,
    known: family.map((each) => each.name),
    certainty: 'scoped',
    binding: boundByPrefix({ prefix: own }),
  });
}

export default defineRule({
  id: 'unknown-variable',
  kinds: ['symbol'],
  async check(claim, context) {
    if (!(await isVariable(context, claim))) return undefined;
    return atSnapshot(context, claim, (lookup) => judge(lookup, claim));
  },
});
