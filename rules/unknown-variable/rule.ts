import { isPlaceholder, wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { findUse, supportedBy } from '../../src/resolve/names/uses.js';
import { buildsNamesFrom, buildsNamesTo, variablesOf } from '../../src/source/usage/variables.js';
import { atSnapshot } from '../common/names/absence.js';
import { judgeAbsentWord } from '../common/names/identifier.js';
import { productFilesWith } from '../common/usage/history.js';
import { judgeMissing, judgeRemoved } from '../common/usage/missing.js';
import { isVariable, ownPrefixOf, prefixesOf } from '../common/usage/variables.js';
import { boundByPrefix, variableMayBeBuilt, variableOfPage } from './messages.js';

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

async function judge(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const [name = ''] = claim.name.parts;
  const seen = await findUse(lookup, name);
  if (seen && (await productFilesWith(lookup.snapshot, name)).length > 0) return supportedBy(seen, name);
  const own = await ownPrefixOf(lookup.context, name);
  const ending = await buildsNamesTo(lookup.snapshot, name);
  // What is built from an ending begins with a provider's name, so history still counts for the product's own.
  const removed = ending && !own ? undefined : await judgeRemoved(lookup, 'variable', name);
  if (removed) return removed;
  if (ending) return { status: 'unverified', reason: variableMayBeBuilt({ name, pattern: `*${ending}` }) };
  if (isReadByPage(lookup, name)) return { status: 'unverified', reason: variableOfPage({ name }) };
  // A variable that only tests or examples read is one for those who run them.
  if (seen) return undefined;
  const isCalledVariable = claim.noun === 'variable' || /env|环境变量/i.test(lookup.context.chapter.document.text);
  if (!own || !isCalledVariable || isPlaceholder(name)) return judgeAbsentWord(lookup, claim, name);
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
