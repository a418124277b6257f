import type { Element, Label, Term } from '../../../src/model/claims/diagrams.js';
import { type Flow, type FlowStep, isStep } from '../../../src/model/flow.js';
import { COMMON_STEMS, isVerb } from '../terms.js';
import { builds, goesTo, inOrder, isOwnCall, stemsIn, stepIndexOf } from './step-index.js';
import { vocabularyOf } from './vocabulary.js';

const LEAST_STRENGTH = 0.6;
const MOST_STRENGTH = 2.5;
/** A step stays possible while it fits nearly as well as the best. */
const NEARLY = 0.65;
const COMMON_WEIGHT = 0.35;
const SIDE_WEIGHT = 0.5;
const OTHER_VERB_WEIGHT = 0.5;
/** However common a verb is, it tells a call whose whole name it is. */
const WHOLE_NAME_WEIGHT = 0.8;
const PACKAGE = /^[a-z]+(?:-[a-z]+){2,}$/;
const RECEIVER_BONUS = 1.5;

const weightOf = (stem: string): number => (COMMON_STEMS.has(stem) ? COMMON_WEIGHT : 1);

/** How well some words describe a step: by the words that they share, and by how much of its name those are. */
function fitOf(terms: readonly Term[], at: FlowStep): number {
  const { main, side } = vocabularyOf(at.step);
  const covered = new Set<string>();
  let weight = 0;
  for (const { stems, aside } of terms) {
    const inMain = stems.find((stem) => main.includes(stem) && !covered.has(stem));
    const inSide = stems.find((stem) => side.includes(stem) && !main.includes(stem));
    if (inMain) covered.add(inMain);
    weight += inMain ? weightOf(inMain) * (aside ? SIDE_WEIGHT : 1) : inSide ? weightOf(inSide) * SIDE_WEIGHT : 0;
  }
  if (covered.size === 0) return 0;
  // To load a thing is not to validate it.
  const doesOtherwise =
    main.some(isVerb) && ![...covered].some(isVerb) && terms.some(({ stems, aside }) => !aside && stems.some(isVerb));
  if (covered.size === main.length && isOwnCall(at) && main.some(isVerb)) weight = Math.max(weight, WHOLE_NAME_WEIGHT);
  return weight * (0.5 + (0.5 * covered.size) / main.length) * (doesOtherwise ? OTHER_VERB_WEIGHT : 1);
}

/** Whether a label says what a step does, and does not just speak of the same things. */
function tellsOf({ role, names, terms }: Element, at: FlowStep, fit: number): boolean {
  if (isStep(at, 'branch')) return role === 'decision' && fit >= 1.2;
  // A box with the name of a package is a component, whatever else it says.
  if (!isStep(at, 'call') || (role === 'node' && names.some(({ written }) => PACKAGE.test(written)))) return false;
  const { main } = vocabularyOf(at.step);
  const shared = terms.flatMap(({ stems, aside }) => (aside ? [] : stems)).filter((stem) => main.includes(stem));
  if (at.step.event) return main.every((stem) => shared.includes(stem));
  // A name opens with its verb, unless it only looks something up.
  const opener = /(?:Of|For|At)$/.test(at.step.callee.at(-1) ?? '') ? undefined : main[0];
  const hasVerb = shared.some(
    (stem) => (isVerb(stem) || stem === opener) && (!COMMON_STEMS.has(stem) || fit > 1 || main.length === 1),
  );
  return hasVerb && !builds(at) && (isOwnCall(at) || fit > 1);
}

/** The steps whose identifiers share the most words with a label. */
export function matchByWords(flow: Flow, element: Element, receiver: Label | undefined) {
  const isTest = element.role !== 'node' && element.role !== 'message';
  const found = new Set(stemsIn(element).flatMap((stem) => stepIndexOf(flow).byStem.get(stem) ?? []));
  const telling = stemsIn(receiver).filter((stem) => !COMMON_STEMS.has(stem));
  const scored = [...found].map((at) => {
    const kind = !isTest && !isStep(at, 'call') ? 0.75 : 1;
    return { at, fit: fitOf(element.terms, at) * kind * (goesTo(at, telling) ? RECEIVER_BONUS : 1) };
  });
  const best = scored.reduce((most, { fit }) => Math.max(most, fit), 0);
  if (best < LEAST_STRENGTH) return undefined;
  const possible = scored.filter(({ fit }) => fit >= best * NEARLY);
  return {
    steps: inOrder(possible.map(({ at }) => at)),
    acts: possible.some(({ at, fit }) => tellsOf(element, at, fit)),
    strength: Math.min(best, MOST_STRENGTH),
  };
}
