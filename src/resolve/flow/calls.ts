import type { NameMention } from '../../model/claims/names.js';
import type { CallStep } from '../../model/facts/outlines.js';
import { type FlowStep, isStep } from '../../model/flow.js';
import { variableIn } from './settings.js';

const LOGGING =
  /(?:^|[._])(?:s?log|logger|logging|console|warnings)(?:\.\w+)?$|logger\.(?:log|debug|info|warn|warning|error)$|^(?:print|warn|log[A-Z_]\w*)$/i;

export const isLogging = (at: FlowStep): boolean => isStep(at, 'call') && LOGGING.test(at.step.callee.join('.'));

const words = (text: string) => new Set(text.split(' '));
/** The language's own operations on values in memory, which run none of the source's code but their callbacks. */
const PURE_METHODS = words(
  'at concat endsWith entries every filter find findIndex flat flatMap forEach has includes indexOf join keys map match ' +
    'padEnd padStart pop push reduce replace replaceAll reverse shift slice some sort splice split startsWith substring test ' +
    'toLowerCase toString toUpperCase trim trimEnd trimStart unshift values unref ' +
    'endswith extend format items lower lstrip rstrip splitlines startswith strip upper ' +
    'as_ref as_str clone collect into into_iter is_empty is_none is_some iter len map_err to_owned to_string unwrap_or Errorf Sprintf',
);
/** These may give a list of promises. An awaited `find` or `replace` is a namesake that does real work. */
const LISTING_METHODS = words('concat filter flat flatMap map reduce reverse slice splice values');
const PURE_GLOBALS = words(
  'Array Boolean Date Error Map Math Number Object Promise Set String WeakMap WeakSet resolve setTimeout clearTimeout clearInterval ' +
    'all any bool dict enumerate isinstance len list max min range set sorted str sum tuple zip append make errors strings Err Ok Some Arc Box Vec',
);
const COLLECTION = /^(?:Readonly)?(?:Weak)?(?:Map|Set|Array)\b|^(?:dict|list|set)\b|\[\]$/;

function isPure({ step: { callee, awaited }, routine }: FlowStep<CallStep>): boolean {
  if (/^[A-Z]\w*(?:Error|Exception)$/.test(callee.join('.'))) return true;
  const methods = awaited ? LISTING_METHODS : PURE_METHODS;
  if (PURE_GLOBALS.has(callee[0] ?? '') || (callee.length > 1 && methods.has(callee.at(-1) ?? ''))) return true;
  const receiver = callee.length === (callee[0] === 'this' ? 3 : 2) ? variableIn(routine, callee) : undefined;
  return COLLECTION.test(receiver?.type ?? receiver?.origin?.parts.join('.') ?? '');
}

/** Whether a step is a call that only logs, or only works on values in memory. */
export const isIncidental = (at: FlowStep): boolean =>
  isStep(at, 'call') && at.blocks.length === 0 && (isLogging(at) || isPure(at));

/** Whether a step calls code that the flow does not show, and that could do anything. */
export function isOpaque(at: FlowStep): at is FlowStep<CallStep> {
  return isStep(at, 'call') && at.blocks.length === 0 && !isIncidental(at);
}

const plain = (name: string | undefined): string => (name ?? '').replace(/[_#]/g, '').toLowerCase();

function hasReceiver(at: FlowStep<CallStep>, receiver: string): boolean {
  const names = [at.step.callee.at(-2), ...at.targets.map(({ outline }) => outline.className)];
  if (at.step.callee.at(-2) === 'this') names.push(at.routine.outline.className, 'self');
  return names.some((name) => name && plain(receiver).endsWith(plain(name)));
}

/** The calls, events and awaits among some steps that a written name means. */
export function stepsNamed(steps: readonly FlowStep[], name: Pick<NameMention, 'parts' | 'call'>): FlowStep[] {
  const text = name.parts.join('.');
  const [last = '', receiver] = name.parts.toReversed();
  const literal = /^(['"`])(.*)\1$/.exec(name.call?.[0] ?? '')?.[2];
  const calls = steps.filter((at) => isStep(at, 'call'));
  const sameName = calls.filter(
    ({ step }) =>
      step.callee.at(-1) === last && (!literal || step.strings.length === 0 || step.strings.includes(literal)),
  );
  const exact = sameName.filter((at) => !receiver || hasReceiver(at, receiver));
  if (exact.length > 0) return exact;
  const others = steps.filter(({ step }) => {
    if (step.type === 'call') return step.event === text || (/\W/.test(text) && step.strings[0] === text);
    if (step.type === 'await') return step.reads.some((read) => `.${read}`.endsWith(`.${last}`));
    return step.type === 'yield' && step.value.split(/[^\w/:.-]+/).includes(text);
  });
  // Authors name a receiver after its class or its role, seldom after its variable.
  const isTelling = /[a-z][A-Z]|_/.test(last) || /^[A-Z]/.test(receiver ?? '');
  if (others.length > 0 || !isTelling) return others;
  return sameName.filter(({ step }) => step.callee.at(-2) !== 'this' || !/^[A-Z]/.test(receiver ?? ''));
}
