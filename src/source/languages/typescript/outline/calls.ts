import type { CallStep, Step } from '../../../../model/facts/outlines.js';
import {
  asKept,
  block,
  callback,
  errorNamesIn,
  eventOf,
  type OutlineScope,
  stepsOf,
  type Use,
} from '../../../outline-parts.js';
import { ts } from '../parser.js';
import { declareParameters, readFunction } from './functions.js';
import type { Reader } from './reader.js';
import { isAsync, isFunctionValue, nameOf, partsOf, stringsOf, tagOf, unwrap } from './syntax.js';

type Call = ts.CallExpression | ts.NewExpression;

const TIMER = /^(?:set(?:Timeout|Interval|Immediate)|queueMicrotask|nextTick|request(?:AnimationFrame|IdleCallback))$/;
const REGISTRAR =
  /^(?:on|once|use|hook|action|command|tool|listen|watch|handle|subscribe|get|post|put|patch|delete|use(?:Callback|Effect))$|^(?:on|register|define)[A-Z]|^register$|(?:Listener|Handler)$/;
const ITERATOR = /^(?:forEach|map|flatMap|filter|some|every|find|reduce)$/;
/** Calls that settle with the promises that they are given. */
const COMBINATOR = /^(?:all|allSettled|race|any|resolve)$/;

export function readCall(reader: Reader, node: Call, scope: OutlineScope, use: Use, name?: string): void {
  const target = unwrap(node.expression);
  const callee = partsOf(target);
  const method = callee.at(-1) ?? '';
  const values = (node.arguments ?? []).map(unwrap);
  if (isFunctionValue(target)) {
    scope.steps.push(...callbackSteps(reader, target, scope, [], isAsync(target) && !use));
  } else if (ts.isPropertyAccessExpression(target) && ['then', 'catch', 'finally'].includes(method)) {
    readChain(reader, target, values, scope, use);
  } else if (callee[0] === 'Promise' && COMBINATOR.test(method)) {
    readCombinator(reader, node, method, scope, use);
  } else {
    if (!ts.isIdentifier(target)) reader.read(target, scope);
    for (const value of values.filter((each) => !isFunctionValue(each))) reader.read(value, scope, undefined, name);
    const call = callStep(reader, node, callee, values, use);
    const isRejection = ['reject', 'Promise.reject'].includes(callee.join('.'));
    scope.steps.push(isRejection ? throwStep(reader, node, values[0]) : call);
    for (const [index, value] of values.entries()) {
      const isReference = index === 0 && (TIMER.test(method) || ITERATOR.test(method));
      if (isFunctionValue(value) || isReference) readArgument(reader, value, call, scope, name);
    }
  }
}

function callStep(reader: Reader, node: Call, callee: string[], values: ts.Node[], use: Use): CallStep {
  const target = node.expression;
  const leading = values.slice(0, 2);
  const text = leading.find(ts.isStringLiteralLike)?.text ?? leading.map(tagOf).find(Boolean);
  const message = leading.find(ts.isNewExpression);
  return {
    type: 'call',
    ...reader.source.lines(node, ts.isPropertyAccessExpression(target) ? target.name : node),
    callee,
    arguments: values.map((value) => (isFunctionValue(value) ? '…' : reader.source.text(value))),
    strings: values.flatMap(stringsOf),
    awaited: use === 'awaited',
    returned: use === 'returned' || undefined,
    constructs: ts.isNewExpression(node) || undefined,
    optional: Boolean(node.flags & ts.NodeFlags.OptionalChain) || undefined,
    event: eventOf(callee, text, message && partsOf(message.expression).at(-1)),
  };
}

export function throwStep(reader: Reader, node: ts.Node, thrown: ts.Node | undefined): Step {
  const value = thrown && unwrap(thrown);
  return {
    type: 'throw',
    ...reader.source.lines(node),
    value: value ? reader.source.text(value) : '',
    error: value && ts.isNewExpression(value) ? partsOf(value.expression).at(-1) : undefined,
    names: errorNamesIn(value?.getText() ?? ''),
  };
}

/** A function given to a call is a handler of its own, or runs as part of this one's work. */
function readArgument(reader: Reader, value: ts.Node, call: CallStep, scope: OutlineScope, name = ''): void {
  const method = call.callee.at(-1) ?? '';
  if (isFunctionValue(value) && (scope.index === undefined || REGISTRAR.test(method))) {
    const event = REGISTRAR.test(method) ? call.strings[0] : undefined;
    readFunction(reader, value, scope, event ?? (nameOf(value.name) || name), 'handler');
    return;
  }
  const isLeftRunning = isFunctionValue(value) && isAsync(value) && !call.awaited && !call.returned;
  const steps = callbackSteps(reader, value, scope, call.callee, TIMER.test(method) || isLeftRunning);
  if (steps.length === 0 || !ITERATOR.test(method)) {
    // A promise runs its executor at once.
    scope.steps.push(...(call.constructs && method !== 'Promise' ? steps.map(asKept) : steps));
    return;
  }
  const lines = reader.source.lines(value);
  const items = call.callee.slice(0, -1).join('.');
  const condition = { text: `each of ${items || '…'}`, reads: items ? [items] : [] };
  scope.steps.push({ type: 'loop', form: 'each', ...lines, condition, blocks: [block('body', lines, steps)] });
}

/** A function, or a reference to one, as a callback step. None when it does nothing but compute a value. */
function callbackSteps(reader: Reader, value: ts.Node, scope: OutlineScope, via: string[], deferred: boolean): Step[] {
  const lines = reader.source.lines(value);
  const steps = stepsOf(scope, (inner) => {
    if (isFunctionValue(value)) {
      declareParameters(reader, value, inner);
      reader.read(value.body, inner, ts.isBlock(value.body) ? undefined : 'returned');
      return;
    }
    const callee = partsOf(value);
    if (!callee.every(Boolean) || ['undefined', 'Boolean'].includes(callee.join('.'))) return;
    if (callee.join('.') === 'reject') inner.steps.push({ type: 'throw', ...lines, value: '', names: [] });
    else
      inner.steps.push({ type: 'call', ...lines, callee, arguments: [], strings: [], awaited: false, returned: true });
  });
  return steps.every((step) => step.type === 'return') ? [] : [callback(via, deferred, lines, steps)];
}

/** `promise.then(…)`, `.catch(…)` and `.finally(…)`. */
function readChain(
  reader: Reader,
  target: ts.PropertyAccessExpression,
  values: ts.Node[],
  scope: OutlineScope,
  use: Use,
): void {
  const method = target.name.text;
  const continuation = (value: ts.Node) => callbackSteps(reader, value, scope, [method], !use);
  const body = stepsOf(scope, (inner) => reader.read(target.expression, inner, use));
  const handler = values[method === 'then' ? 1 : 0];
  if (!handler) scope.steps.push(...body);
  else {
    const blocks = [
      block('body', reader.source.lines(target.expression), body),
      block(method === 'finally' ? 'finally' : 'catch', reader.source.lines(handler), continuation(handler)),
    ];
    scope.steps.push({ type: 'try', ofPromise: true, ...reader.source.lines(handler, target), blocks });
  }
  if (method === 'then' && values[0]) scope.steps.push(...continuation(values[0]));
}

function readCombinator(reader: Reader, node: Call, method: string, scope: OutlineScope, use: Use): void {
  const lines = reader.source.lines(node);
  const values = (node.arguments ?? []).map(unwrap);
  const steps = stepsOf(scope, (inner) => {
    for (const value of values) reader.read(value, inner, use);
    inner.steps.push(callStep(reader, node, ['Promise', method], values, use));
  });
  const blocks = [block('body', lines, steps), block('catch', lines, [])];
  scope.steps.push(
    ...(method === 'allSettled' ? [{ type: 'try' as const, ofPromise: true, ...lines, blocks }] : steps),
  );
}
