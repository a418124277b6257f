import type { Lookup } from '../../../src/model/binding.js';
import type { Element, Label } from '../../../src/model/claims/diagrams.js';
import { bareName, type FlowStep, isStep, type Routine } from '../../../src/model/flow.js';
import { resolveName } from '../../../src/resolve/candidates.js';
import { bodiesOf } from '../../../src/resolve/flow/actors.js';
import { calleeOf, definitionsOf } from '../../../src/resolve/flow/reach.js';
import { isSidePath } from '../../../src/source/file-kinds.js';
import type { Drawing } from './drawings.js';

const NEAR_LEVELS: ReadonlySet<string | undefined> = new Set(['pin', 'sentence', 'paragraph', 'lead-in', 'section']);

/** Of the functions that share a name, those that the text singles out: by an owner, a receiver or the files around. */
async function functionsMeant(lookup: Lookup, { names }: Element, name: string, receiver?: Label): Promise<Routine[]> {
  const { context, place, snapshot } = lookup;
  const parts = names.find((each) => bareName(each.parts.at(-1) ?? '') === name)?.parts ?? [];
  const files = parts.length > 0 ? await snapshot.filesDeclaring(parts.at(-1) ?? '') : [];
  if (files.filter((path) => !isSidePath(path)).length < 2) return [];
  const owner = parts.length === 1 ? receiver?.names.find(({ written }) => /^[A-Z]/.test(written))?.parts : undefined;
  for (const each of owner ? [[...owner, ...parts], parts] : [parts]) {
    const sure = (await resolveName(context, place, { parts: each }, snapshot)).filter(
      ({ certainty, level }) => certainty === 'exact' || (certainty === 'scoped' && NEAR_LEVELS.has(level)),
    );
    if (sure.length > 0)
      return bodiesOf(
        snapshot,
        sure.map(({ declaration }) => declaration),
      );
  }
  return [];
}

/** Takes from a drawing the steps that call another file's function of the name that a label means. */
export async function dropNamesakes(
  lookup: Lookup,
  { flow, matches }: Drawing,
  receiverOf: (element: Element) => Label | undefined,
): Promise<void> {
  for (const [element, match] of matches) {
    const isNamesake = async (name: string, targets: () => Promise<Routine[]>) => {
      const meant = await functionsMeant(lookup, element, name, receiverOf(element));
      const real = meant.length > 0 ? await targets() : [];
      return real.length > 0 && !real.some((target) => meant.some(({ path }) => path === target.path));
    };
    if (!match.named) continue;
    const steps: FlowStep[] = [];
    for (const at of match.steps) {
      if (!isStep(at, 'call') || !(await isNamesake(calleeOf(at), () => definitionsOf(lookup.snapshot, at))))
        steps.push(at);
    }
    const whole = match.whole && !(await isNamesake(bareName(flow.routine.outline.name), async () => [flow.routine]));
    if (whole || steps.length > 0) matches.set(element, { ...match, steps, whole });
    else matches.delete(element);
  }
}
