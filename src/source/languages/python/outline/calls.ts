import type { Node } from 'web-tree-sitter';
import type { CallStep } from '../../../../model/facts/outlines.js';
import {
  asKept,
  callback,
  errorNamesIn,
  eventOf,
  type OutlineScope,
  stepsOf,
  type Use,
} from '../../../outline-parts.js';
import { childrenOf, linesOf, type Read, textOf } from '../../tree-sitter/syntax.js';
import { classBuiltBy, field, partsOf, stringOf } from './syntax.js';

/** These start the coroutine or function that they are given, and do not wait for it. */
const SPAWNER =
  /^(?:create_task|ensure_future|start_soon|spawn_task|call_soon(?:_threadsafe)?|call_later|add_done_callback|submit)$/;
/** These wait for it. */
const RUNNER = /^(?:wait_for|gather|shield|wait|run|run_until_complete|to_thread|run_sync)$/;
const TAKES_COROUTINES =
  /^(?:create_task|ensure_future|wait_for|gather|shield|wait|run|run_until_complete|call_later)$/;

export function readCall(read: Read, node: Node, scope: OutlineScope, use: Use): void {
  const target = field(node, 'function');
  const callee = partsOf(target);
  const method = callee.at(-1) ?? '';
  const list = field(node, 'arguments');
  const written = list?.type === 'argument_list' ? childrenOf(list) : list ? [list] : [];
  const values = written.map((each) => (each.type === 'keyword_argument' && field(each, 'value')) || each);
  const isSpawner = SPAWNER.test(method);
  const runs = (value: Node, index: number) =>
    value.type === 'lambda' ||
    (isSpawner && value.type === 'call') ||
    (index === 0 &&
      (isSpawner || RUNNER.test(method)) &&
      !TAKES_COROUTINES.test(method) &&
      partsOf(value).every(Boolean));
  if (callee[0] !== 'super') read(target, scope);
  for (const value of values.filter((each, index) => !runs(each, index))) {
    read(value, scope, RUNNER.test(method) && value.type === 'call' ? use : undefined);
  }
  const from = (target && field(target, 'attribute')) ?? node;
  const leading = values.slice(0, 2);
  scope.steps.push({
    ...callOf(node, callee, use),
    ...linesOf(node, from),
    arguments: written.map(textOf),
    strings: values.flatMap(stringsOf),
    event: eventOf(callee, leading.map(stringOf).find(Boolean), leading.map(classBuiltBy).find(Boolean)),
  });
  for (const value of values.filter(runs)) {
    const steps = stepsOf(scope, (inner) => {
      if (value.type === 'lambda') read(field(value, 'body'), inner, 'returned');
      else if (value.type === 'call') read(value, inner, 'returned');
      else inner.steps.push(callOf(value, partsOf(value), 'returned'));
    });
    const step = callback(callee, isSpawner, linesOf(value), steps);
    if (steps.length > 0) scope.steps.push(classBuiltBy(node) ? asKept(step) : step);
  }
}

function callOf(node: Node, callee: string[], use: Use): CallStep {
  return {
    type: 'call',
    ...linesOf(node),
    callee,
    arguments: [],
    strings: [],
    awaited: use === 'awaited',
    returned: use === 'returned' || undefined,
  };
}

function stringsOf(value: Node): string[] {
  const values = value.type === 'dictionary' ? childrenOf(value).map((pair) => field(pair, 'value')) : [value];
  return values.map(stringOf).filter((text) => text !== undefined);
}

export function readRaise(read: Read, node: Node, scope: OutlineScope): void {
  const [value] = childrenOf(node);
  const built = classBuiltBy(value);
  read(value && built ? field(value, 'arguments') : value, scope);
  const named = partsOf(value).at(-1) ?? '';
  scope.steps.push({
    type: 'throw',
    ...linesOf(node),
    value: textOf(value),
    error: built ?? (/^[A-Z]/.test(named) ? named : undefined),
    names: errorNamesIn(value?.text ?? ''),
  });
}
