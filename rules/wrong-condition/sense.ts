import type { Proviso } from '../../src/model/claims/behaviour.js';
import { type Guard, isTaken } from '../../src/resolve/flow/position.js';

/** A whole condition that gives one name a truth value. */
const STATED =
  /^(?:only (?:when|if) |[只仅]?有?[在当]) ?([\w.]{1,80})(?:\(\))? ?(?:is|returns|为|是|返回) ?(?:(true|set|真)|false|假) ?时?$/i;
const OPERAND = /^(!|not )?(?:await )?([\w.]{1,120})(?:\(\))?$/;

/** The value that a name must have for a guarded step to run, where the test is a plain chain of operands. */
function valueNeeded(guard: Guard, name: string): boolean | undefined {
  const { form, condition } = guard.branch.step;
  const holds = isTaken(guard);
  const [all, any] = [/ && | and /, / \|\| | or /];
  // Only where every operand must hold, or every one must fail, is anything known of one.
  if (form !== 'if' || (holds ? any : all).test(condition.text) || /\([^)]|\?|…/.test(condition.text)) return undefined;
  const operands = condition.text.split(holds ? all : any).map((each) => OPERAND.exec(each.trim()));
  const operand = operands.find((each) => `.${each?.[2]}`.endsWith(`.${name}`));
  return operand ? holds === !operand[1] : undefined;
}

/** Whether a guard lets its step run on the value that a condition states. Undefined when either is not that plain. */
export function agreesInSense(guard: Guard, condition: Proviso | undefined): boolean | undefined {
  const [, name, isTrue] = STATED.exec(condition?.text ?? '') ?? [];
  const needed = name ? valueNeeded(guard, name) : undefined;
  return needed === undefined ? undefined : needed === Boolean(isTrue);
}
