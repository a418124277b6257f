import { defineRule } from '../../src/model/rule.js';
import { attribute } from '../../src/resolve/attribution.js';
import { nameDeclaredIn } from '../../src/resolve/names/messages.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { atSnapshot } from '../common/names/absence.js';
import { callablesMeant } from './callables.js';
import { signatureDiffers } from './messages.js';
import { misfitOf, parametersOf, readArguments } from './signature.js';

const MOST_SHOWN = 8;

export default defineRule({
  id: 'wrong-signature',
  kinds: ['symbol'],
  async check(claim, context) {
    const { call, parts, code } = claim.name;
    const written = call && code ? readArguments(call) : undefined;
    // One plain argument often stands for "its input", and is not worth parsing a file for.
    if (!written || (written.length < 2 && !written[0]?.keyword)) return undefined;
    return atSnapshot(context, claim, async (lookup) => {
      const callables = await callablesMeant(lookup, parts);
      const misfits = callables.map((callable) => misfitOf(written, callable));
      const [callable] = callables;
      const [misfit] = misfits;
      if (!callable || !misfit || misfits.includes(undefined)) return undefined;
      if ((await attribute(context, claim)).about !== 'source') return undefined;

      const name = parts.join('.');
      const names = parametersOf(callable).map((each) => each.name);
      const shown = names.length > MOST_SHOWN ? [...names.slice(0, MOST_SHOWN), '…'] : names;
      const signature = `${callable.name}(${shown.join(', ')})`;
      return {
        status: 'contradicted',
        severity: misfit.how !== 'count' && callables.length === 1 ? 'error' : 'warning',
        problem: signatureDiffers({ name, signature, misfit }),
        binding: nameDeclaredIn({ name, paths: [...new Set(callables.map(({ path }) => path))] }),
        evidence: callables.slice(0, 3).map((each) =>
          pointerTo(lookup.snapshot, {
            ...each,
            endLine: Math.min(each.endLine, each.line + parametersOf(each).length),
          }),
        ),
      };
    });
  },
});
