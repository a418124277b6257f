import type { Lookup } from '../../src/model/binding.js';
import type { NameMention } from '../../src/model/claims/names.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import type { Located } from '../../src/model/source.js';
import { nameDeclaredIn } from '../../src/resolve/names/messages.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { contradiction, cuesAt } from '../../src/resolve/policy.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { takesUnlisted } from '../../src/source/usage/declaration-text.js';
import { keywordsTaken } from '../../src/source/usage/keywords.js';
import { hasInAnyStyle } from '../common/usage/history.js';
import { judgeMissing } from '../common/usage/missing.js';
import { callablesMeant } from './callables.js';
import { signatureDiffers } from './messages.js';
import { keywordsIn, misfitOf, parametersOf, readArguments } from './signature.js';

const MOST_SHOWN = 8;

const headOf = (each: Located) => ({ ...each, endLine: Math.min(each.endLine, each.line + parametersOf(each).length) });
const bindingOf = (name: string, callables: readonly Located[]) =>
  nameDeclaredIn({ name, paths: [...new Set(callables.map(({ path }) => path))] });

async function judgeKeywords(
  lookup: Lookup,
  { parts, call = [] }: NameMention,
  callables: Located[],
): Promise<Outcome | undefined> {
  const taken = await Promise.all(callables.map((each) => keywordsTaken(lookup.snapshot, each)));
  if (!taken.every((each) => each !== undefined)) return undefined;
  const known = taken.flatMap(({ names }) => names);
  const owner = parts.join('.');
  for (const name of keywordsIn(call).filter((each) => !known.includes(each))) {
    const outcome = await judgeMissing(lookup, {
      what: 'keyword',
      name,
      owner,
      known,
      at: headOf(callables[0] as Located),
      // A bare name may be a dependency's too, and a keyword may be short for a field of an argument.
      open:
        taken.some(({ open, unsure }) => open || unsure.includes(name)) ||
        (parts.length === 1 && (await hasInAnyStyle(lookup.snapshot, name))),
      certainty: 'scoped',
      binding: bindingOf(owner, callables),
    });
    if (outcome?.status === 'contradicted') return outcome;
  }
  return undefined;
}

async function judgePositions(
  { context, place, snapshot }: Lookup,
  { parts, call = [] }: NameMention,
  callables: Located[],
) {
  const written = readArguments(call);
  const misfits = callables.map((callable) => written && callable.parameters && misfitOf(written, callable));
  const [callable] = callables;
  const [misfit] = misfits;
  if (!callable || !misfit || misfits.includes(undefined)) return undefined;
  if (misfit.how === 'count' && (await takesUnlisted(snapshot, callable))) return undefined;
  const name = parts.join('.');
  const names = parametersOf(callable).map((each) => each.name);
  const shown = names.length > MOST_SHOWN ? [...names.slice(0, MOST_SHOWN), '…'] : names;
  const finding = {
    problem: signatureDiffers({ name, signature: `${callable.name}(${shown.join(', ')})`, misfit }),
    binding: bindingOf(name, callables),
    evidence: callables.slice(0, 3).map((each) => pointerTo(snapshot, headOf(each))),
  };
  const certainty = misfit.how === 'order' && callables.length === 1 ? 'scoped' : 'lexical';
  return contradiction(finding, certainty, await cuesAt(context, place));
}

export default defineRule({
  id: 'wrong-signature',
  kinds: ['symbol'],
  async check(claim, context) {
    const { call, parts, code } = claim.name;
    // One plain argument often stands for "its input", and is not worth parsing a file for.
    if (!call || !code || (call.length < 2 && keywordsIn(call).length === 0)) return undefined;
    // With a value such as `30s` it is no code, and its names may be shorthand too.
    if (call.some((each) => /(?:^|=) ?\d[\d.]*(?![xeobjn_])[a-zA-Z%]/.test(each))) return undefined;
    const { snapshot } = await bindSnapshot(context, claim);
    const lookup = snapshot && { context, place: claim, snapshot };
    const callables = lookup ? await callablesMeant(lookup, parts) : [];
    if (!lookup || callables.length === 0) return undefined;
    return (await judgeKeywords(lookup, claim.name, callables)) ?? judgePositions(lookup, claim.name, callables);
  },
});
