import type { Block } from '../../../../model/facts/outlines.js';
import { block, type OutlineScope, stepsOf, type Use, unbroken } from '../../../outline-parts.js';
import { ts } from '../parser.js';
import type { Reader } from './reader.js';
import { readsOf } from './syntax.js';

function blockOf(reader: Reader, role: Block['role'], node: ts.Node, scope: OutlineScope, use?: Use): Block {
  const steps = stepsOf(scope, (inner) => reader.read(node, inner, use));
  return block(role, reader.source.lines(node), steps);
}

export function readIf(reader: Reader, node: ts.IfStatement, scope: OutlineScope): void {
  reader.read(node.expression, scope);
  const blocks = [blockOf(reader, 'then', node.thenStatement, scope)];
  if (node.elseStatement) blocks.push(blockOf(reader, 'else', node.elseStatement, scope));
  const condition = reader.source.condition(node.expression);
  scope.steps.push({ type: 'branch', form: 'if', ...reader.source.lines(node), condition, blocks });
}

/** `a ? b : c`, `a && b`, `a || b` and `a ?? b` are branches only when an arm holds a step. */
export function readChoice(
  reader: Reader,
  node: ts.ConditionalExpression | ts.BinaryExpression,
  scope: OutlineScope,
  use: Use,
): void {
  const isTernary = ts.isConditionalExpression(node);
  const test = isTernary ? node.condition : node.left;
  reader.read(test, scope, isTernary ? undefined : use);
  const blocks = [blockOf(reader, 'then', isTernary ? node.whenTrue : node.right, scope, use)];
  if (isTernary) blocks.push(blockOf(reader, 'else', node.whenFalse, scope, use));
  if (blocks.every((arm) => arm.steps.length === 0)) return;
  const condition = reader.source.condition(test);
  if (!isTernary && node.operatorToken.kind !== ts.SyntaxKind.AmpersandAmpersandToken) {
    condition.text = `!(${condition.text})`;
  }
  scope.steps.push({ type: 'branch', form: 'expression', ...reader.source.lines(node), condition, blocks });
}

export function readSwitch(reader: Reader, node: ts.SwitchStatement, scope: OutlineScope): void {
  reader.read(node.expression, scope);
  const blocks: Block[] = [];
  let matches: string[] = [];
  for (const clause of node.caseBlock.clauses) {
    if (ts.isCaseClause(clause)) matches.push(reader.source.text(clause.expression));
    if (clause.statements.length === 0) continue;
    const steps = stepsOf(scope, (inner) => {
      for (const statement of clause.statements) reader.read(statement, inner);
    });
    blocks.push(
      block(ts.isCaseClause(clause) ? 'case' : 'else', reader.source.lines(clause), unbroken(steps), matches),
    );
    matches = [];
  }
  const condition = reader.source.condition(node.expression);
  scope.steps.push({ type: 'branch', form: 'switch', ...reader.source.lines(node), condition, blocks });
}

export function readLoop(reader: Reader, node: ts.IterationStatement, scope: OutlineScope): void {
  const { source } = reader;
  const lines = source.lines(node);
  if (ts.isForOfStatement(node) || ts.isForInStatement(node)) {
    reader.read(node.initializer, scope);
    reader.read(node.expression, scope, ts.isForOfStatement(node) && node.awaitModifier ? 'awaited' : undefined);
    const item = source.text(node.initializer).replace(/^(?:const|let|var) /, '');
    const condition = { text: `${item} of ${source.text(node.expression)}`, reads: readsOf(node.expression) };
    const blocks = [blockOf(reader, 'body', node.statement, scope)];
    scope.steps.push({ type: 'loop', form: 'each', ...lines, condition, blocks });
    return;
  }
  if (ts.isForStatement(node)) reader.read(node.initializer, scope);
  const test = ts.isForStatement(node) ? node.condition : (node as ts.WhileStatement | ts.DoStatement).expression;
  const steps = stepsOf(scope, (inner) => {
    for (const part of ts.isDoStatement(node) ? [node.statement, test] : [test, node.statement])
      reader.read(part, inner);
  });
  const isEndless = !test || test.kind === ts.SyntaxKind.TrueKeyword;
  scope.steps.push({
    type: 'loop',
    form: isEndless ? 'forever' : 'while',
    ...lines,
    condition: isEndless ? { text: '', reads: [] } : source.condition(test),
    blocks: [block('body', lines, steps)],
  });
}

export function readTry(reader: Reader, node: ts.TryStatement, scope: OutlineScope): void {
  const blocks = [blockOf(reader, 'body', node.tryBlock, scope)];
  if (node.catchClause) blocks.push(blockOf(reader, 'catch', node.catchClause.block, scope));
  if (node.finallyBlock) blocks.push(blockOf(reader, 'finally', node.finallyBlock, scope));
  scope.steps.push({ type: 'try', ...reader.source.lines(node), blocks });
}
