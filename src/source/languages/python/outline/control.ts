import type { Node } from 'web-tree-sitter';
import type { Block, Step } from '../../../../model/facts/outlines.js';
import { block, type OutlineScope, stepsOf, type Use } from '../../../outline-parts.js';
import { childrenOf, linesOf, type Read, textOf } from '../../tree-sitter/syntax.js';
import { conditionOf, field, partsOf, readsOf, variableOf } from './syntax.js';

function blockOf(read: Read, role: Block['role'], node: Node, scope: OutlineScope, matches?: string[]): Block {
  const body = node.type === 'block' ? node : childrenOf(node).find(({ type }) => type === 'block');
  const steps = stepsOf(scope, (inner) => read(body, inner));
  return block(role, linesOf(node), steps, matches);
}

export function readIf(read: Read, node: Node, scope: OutlineScope): void {
  readArms(read, [node, ...node.childrenForFieldName('alternative')], scope);
}

function readArms(read: Read, [arm, ...rest]: Node[], scope: OutlineScope): void {
  if (!arm) return;
  const test = field(arm, 'condition');
  if (!test) {
    read(field(arm, 'body'), scope);
    return;
  }
  read(test, scope);
  const blocks = [blockOf(read, 'then', field(arm, 'consequence') ?? arm, scope)];
  const last = rest.at(-1) ?? arm;
  if (rest[0]) {
    const steps = stepsOf(scope, (inner) => readArms(read, rest, inner));
    blocks.push(block('else', linesOf(last, rest[0]), steps));
  }
  scope.steps.push({ type: 'branch', form: 'if', ...linesOf(last, arm), condition: conditionOf(test), blocks });
}

/** `b if a else c`, `a and b` and `a or b` are branches only when an arm holds a step. */
export function readChoice(read: Read, node: Node, scope: OutlineScope, use: Use): void {
  const [first, second, third] = childrenOf(node);
  const [test, ...arms] = third ? [second, first, third] : [first, second];
  read(test, scope);
  const blocks = arms.map((arm, index) => {
    const steps = stepsOf(scope, (inner) => read(arm, inner, use));
    return block(index === 0 ? 'then' : 'else', linesOf(arm ?? node), steps);
  });
  if (blocks.every((arm) => arm.steps.length === 0)) return;
  const condition = conditionOf(test ?? null);
  if (field(node, 'operator')?.text === 'or') condition.text = `not (${condition.text})`;
  scope.steps.push({ type: 'branch', form: 'expression', ...linesOf(node), condition, blocks });
}

export function readMatch(read: Read, node: Node, scope: OutlineScope): void {
  const subject = field(node, 'subject');
  read(subject, scope);
  const blocks = childrenOf(field(node, 'body')).map((clause) => {
    const patterns = childrenOf(clause).filter(({ type }) => type === 'case_pattern');
    const matches = patterns.map(textOf);
    const isDefault = matches.join() === '_' && !field(clause, 'guard');
    return isDefault ? blockOf(read, 'else', clause, scope) : blockOf(read, 'case', clause, scope, matches);
  });
  scope.steps.push({ type: 'branch', form: 'switch', ...linesOf(node), condition: conditionOf(subject), blocks });
}

const mayBreak = (steps: readonly Step[]): boolean =>
  steps.some(
    (step) =>
      step.type === 'break' ||
      ((step.type === 'branch' || step.type === 'try') && step.blocks.some((each) => mayBreak(each.steps))),
  );

/** A `break` in the loop's body skips its `else`. */
function readLoopElse(read: Read, loop: Node, body: readonly Step[], scope: OutlineScope): void {
  const clause = field(loop, 'alternative');
  if (!clause || !mayBreak(body)) {
    read(clause, scope);
    return;
  }
  const condition = { text: 'the loop ends with no break', reads: [] };
  const blocks = [blockOf(read, 'then', clause, scope)];
  scope.steps.push({ type: 'branch', form: 'if', ...linesOf(clause), condition, blocks });
}

export function readWhile(read: Read, node: Node, scope: OutlineScope): void {
  const test = field(node, 'condition');
  const steps = stepsOf(scope, (inner) => {
    read(test, inner);
    read(field(node, 'body'), inner);
  });
  const isEndless = test?.type === 'true';
  scope.steps.push({
    type: 'loop',
    form: isEndless ? 'forever' : 'while',
    ...linesOf(node),
    condition: conditionOf(isEndless ? null : test),
    blocks: [block('body', linesOf(node), steps)],
  });
  readLoopElse(read, node, steps, scope);
}

/** A `for` statement or a comprehension. */
export function readFor(read: Read, node: Node, scope: OutlineScope): void {
  const isStatement = node.type === 'for_statement';
  const header = isStatement ? node : (childrenOf(node).find(({ type }) => type === 'for_in_clause') ?? node);
  const items = field(header, 'right');
  read(items, scope, header.firstChild?.type === 'async' ? 'awaited' : undefined);
  const parts = isStatement ? [field(node, 'body')] : childrenOf(node).filter(({ id }) => id !== header.id);
  const steps = stepsOf(scope, (inner) => {
    for (const part of parts.toReversed()) read(part, inner);
  });
  if (!isStatement && steps.length === 0) return;
  const condition = { text: `${textOf(field(header, 'left'))} in ${textOf(items)}`, reads: readsOf(items) };
  const blocks = [block('body', linesOf(node), steps)];
  scope.steps.push({ type: 'loop', form: 'each', ...linesOf(node), condition, blocks });
  readLoopElse(read, node, steps, scope);
}

const typesIn = (node: Node | undefined): string[] =>
  !node ? [] : /tuple|parenthesized|argument_list/.test(node.type) ? childrenOf(node).map(textOf) : [textOf(node)];

export function readTry(read: Read, node: Node, scope: OutlineScope): void {
  const blocks = childrenOf(node).map((clause) => {
    if (clause.type === 'block') return blockOf(read, 'body', clause, scope);
    if (clause.type === 'else_clause') return blockOf(read, 'else', clause, scope);
    if (clause.type === 'finally_clause') return blockOf(read, 'finally', clause, scope);
    const header = childrenOf(clause).find(({ type }) => type !== 'block');
    const [types] = header?.type === 'as_pattern' ? childrenOf(header) : [header];
    return blockOf(read, 'catch', clause, scope, typesIn(types));
  });
  scope.steps.push({ type: 'try', ...linesOf(node), blocks });
}

export function readWith(read: Read, node: Node, scope: OutlineScope): void {
  const suppressed: string[] = [];
  for (const item of childrenOf(childrenOf(node)[0] ?? null)) {
    const written = field(item, 'value');
    const [value, alias] = written?.type === 'as_pattern' ? childrenOf(written) : [written];
    if (value && partsOf(field(value, 'function')).at(-1) === 'suppress') {
      suppressed.push(...typesIn(field(value, 'arguments') ?? undefined));
    } else read(value, scope, node.firstChild?.type === 'async' && value?.type === 'call' ? 'awaited' : undefined);
    if (alias) scope.variables.push(variableOf(alias.text, null, value ?? null));
  }
  if (suppressed.length === 0) {
    read(field(node, 'body'), scope);
    return;
  }
  const { line } = linesOf(node);
  const blocks = [blockOf(read, 'body', node, scope), block('catch', { line, endLine: line }, [], suppressed)];
  scope.steps.push({ type: 'try', ...linesOf(node), blocks });
}
