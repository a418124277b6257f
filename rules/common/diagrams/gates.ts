import { type Condition, stepsWithin } from '../../../src/model/facts/outlines.js';
import { type Flow, type FlowStep, isStep, type Routine } from '../../../src/model/flow.js';
import type { Guard } from '../../../src/resolve/flow/position.js';
import { settingReadBy, variableIn } from '../../../src/resolve/flow/settings.js';

/** What a branch turns on. */
export interface Gate {
  /** `retries` ends a run of attempts, `limit` is any other bound, and `switch` any other setting. */
  kind: 'switch' | 'limit' | 'retries';
  name: string;
}

const NULL_CHECK = /\b(?:null|undefined|None|typeof|isinstance|instanceof)\b/;
const COMPARISON = /(?<![=>-])[<>]=?(?![<>])/;
const METHOD = /\.(?:length|size|has|includes|some|every|get|map|filter|split)$/;
/** What is made of a setting in one of these ways is still that setting. */
const RECASTS = /^(?:map|filter|split|Set|set|frozenset|Boolean|bool)$/;
const ENVIRONMENT = /\b(?:environ|[gG]etenv)$/;
const BOUND = /max|limit|budget/i;
const ATTEMPTS = /attempt|retr(?:y|ies)|tries|failures/i;
/** A name that says by itself that it turns something on or off, wherever it is kept. */
const SWITCH =
  /(?:^|\.)_?(?:(?:auto|enable|disable|allow|skip|use)[_A-Z]\w*|dry_?[rR]un|(?:\w+_)?(?:en|dis)abled|\w+(?:En|Dis)abled)$/;

/** A parameter or a field, and so the caller's choice and not something that the function works out. */
const isGiven = (read: string, routine: Routine): boolean =>
  read.startsWith('this.') || variableIn(routine, [read])?.parameter === true;

/** A field is known by its own name, and a local variable by the setting that it was taken from. */
function settingIn(condition: Condition, routine: Routine): string | undefined {
  for (const read of condition.reads) {
    const variable = variableIn(routine, read.split('.'));
    const recast = RECASTS.test(variable?.origin?.parts.at(-1) ?? '') ? (variable?.reads ?? []) : [];
    const setting = settingReadBy({ ...condition, reads: [read, ...recast] }, routine)?.replace(METHOD, '');
    if (
      !setting &&
      SWITCH.test(read) &&
      isGiven(read, routine) &&
      !condition.text.includes(`${read.split('.').at(-1)}(`)
    )
      return read.replace(/^this\./, '');
    const variableName = setting && ENVIRONMENT.test(setting) && /[A-Z][A-Z\d_]{3,80}/.exec(condition.text)?.[0];
    if (variableName) return variableName;
    if (setting) return (read.includes('.') && !METHOD.test(read) ? read : setting).replace(/^this\./, '');
  }
  return undefined;
}

/** The setting that a predicate reads, when a condition calls one. */
function settingOfPredicate(flow: Flow, { index, step, within }: FlowStep): string | undefined {
  const calls = flow.steps
    .slice(Math.max(0, index - 40), index)
    .filter((at) => at.within === within && at.step.line === step.line);
  const predicates = calls.flatMap((at) => (isStep(at, 'call') ? at.targets : [])).filter(isPredicate);
  for (const predicate of predicates) {
    for (const each of stepsWithin(predicate.outline.steps)) {
      const setting =
        each.type === 'branch' && !NULL_CHECK.test(each.condition.text) && settingIn(each.condition, predicate);
      if (setting) return setting;
    }
  }
  return undefined;
}

const isPredicate = ({ outline }: Routine): boolean =>
  /^bool(?:ean)?$/.test(outline.returns ?? '') && outline.endLine - outline.line < 15;

/** The most attempts that a condition allows, by the name that it has there. */
export function retryLimitOf({ text, reads }: Condition): string | undefined {
  const limit =
    reads.find((read) => BOUND.test(read)) ??
    reads.find((read) => /(?:retries|attempts)$/i.test(read) && read.includes('.') && !/^this\.\w+$/.test(read));
  return ATTEMPTS.test(text) ? limit?.replace(/^this\./, '') : undefined;
}

/** Undefined for a branch that no reader would miss: a null check, an idempotence guard, the validation of a value. */
export function gateOf(flow: Flow, { branch, leaves }: Guard): Gate | undefined {
  const { condition, form } = branch.step;
  if (form === 'expression' || NULL_CHECK.test(condition.text)) return undefined;
  const compares = COMPARISON.test(condition.text);
  const retries = compares && retryLimitOf(condition);
  if (retries) return { kind: 'retries', name: retries };
  const limit = compares ? condition.reads.find((read) => BOUND.test(read.split('.').at(-1) ?? '')) : undefined;
  if (limit) return leaves && { kind: 'limit', name: limit.replace(/^this\./, '') };
  const name = settingIn(condition, branch.routine) ?? settingOfPredicate(flow, branch);
  if (!name) return undefined;
  return leaves === 'throw' && !SWITCH.test(name) ? undefined : { kind: 'switch', name };
}
