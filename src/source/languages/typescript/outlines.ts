import type { FileOutlines } from '../../../model/facts/outlines.js';
import { declareField, moduleScope, type OutlineScope, type Use } from '../../outline-parts.js';
import { readCall, throwStep } from './outline/calls.js';
import { readChoice, readIf, readLoop, readSwitch, readTry } from './outline/control.js';
import { readClass, readFunction, readObject, readVariable, variableOf } from './outline/functions.js';
import type { Reader } from './outline/reader.js';
import { isFunctionValue, nameOf, partsOf, readsOf, SourceText, unwrap } from './outline/syntax.js';
import { ts } from './parser.js';

/** Deeper syntax, as in generated code, is passed over rather than overflow the stack. */
const MAX_NESTING = 200;

export function readOutlines(file: ts.SourceFile): FileOutlines {
  const outlines: FileOutlines = { functions: [], variables: [] };
  let nesting = 0;
  const reader: Reader = {
    source: new SourceText(file),
    read(written, scope, use, name) {
      if (!written || nesting > MAX_NESTING) return;
      nesting++;
      const node = unwrap(written);
      if (ts.isStatement(node)) readStatement(reader, node, scope);
      else readExpression(reader, node, scope, use, name);
      nesting--;
    },
  };
  reader.read(file, moduleScope(outlines));
  return outlines;
}

function readStatement(reader: Reader, node: ts.Statement, scope: OutlineScope): void {
  const { source } = reader;
  if (ts.isFunctionDeclaration(node)) readFunction(reader, node, scope, nameOf(node.name) || 'default', 'function');
  else if (ts.isClassDeclaration(node)) readClass(reader, node, scope, nameOf(node.name) || 'default');
  else if (ts.isIfStatement(node)) readIf(reader, node, scope);
  else if (ts.isSwitchStatement(node)) readSwitch(reader, node, scope);
  else if (ts.isIterationStatement(node, false)) readLoop(reader, node, scope);
  else if (ts.isTryStatement(node)) readTry(reader, node, scope);
  else if (ts.isReturnStatement(node)) {
    reader.read(node.expression, scope, 'returned');
    scope.steps.push({ type: 'return', ...source.lines(node), value: node.expression && source.text(node.expression) });
  } else if (ts.isThrowStatement(node)) {
    const thrown = unwrap(node.expression);
    for (const part of ts.isNewExpression(thrown) ? (thrown.arguments ?? []) : [thrown]) reader.read(part, scope);
    scope.steps.push(throwStep(reader, node, thrown));
  } else if (ts.isBreakOrContinueStatement(node)) {
    scope.steps.push({ type: ts.isBreakStatement(node) ? 'break' : 'continue', ...source.lines(node) });
  } else if (!ts.isInterfaceDeclaration(node) && !ts.isImportDeclaration(node)) {
    ts.forEachChild(node, (child) => reader.read(child, scope));
  }
}

const SHORT_CIRCUITS = [
  ts.SyntaxKind.AmpersandAmpersandToken,
  ts.SyntaxKind.BarBarToken,
  ts.SyntaxKind.QuestionQuestionToken,
];

function readExpression(reader: Reader, node: ts.Node, scope: OutlineScope, use: Use, name?: string): void {
  const { source } = reader;
  if (ts.isCallExpression(node) || ts.isNewExpression(node)) readCall(reader, node, scope, use, name);
  else if (ts.isVariableDeclaration(node)) readVariable(reader, node, scope);
  else if (isFunctionValue(node)) readFunction(reader, node, scope, nameOf(node.name) || (name ?? ''), 'handler');
  else if (ts.isClassExpression(node)) readClass(reader, node, scope, nameOf(node.name) || (name ?? ''));
  else if (ts.isObjectLiteralExpression(node)) readObject(reader, node, scope, name);
  else if (ts.isAwaitExpression(node)) reader.read(node.expression, scope, 'awaited', name);
  else if (ts.isConditionalExpression(node)) readChoice(reader, node, scope, use);
  else if (ts.isBinaryExpression(node)) readBinary(reader, node, scope, use);
  else if (ts.isYieldExpression(node)) {
    reader.read(node.expression, scope, node.asteriskToken && 'awaited');
    scope.steps.push({
      type: 'yield',
      ...source.lines(node),
      value: node.expression ? source.text(node.expression) : '',
    });
  } else if (ts.isArrayLiteralExpression(node) || ts.isSpreadElement(node)) {
    ts.forEachChild(node, (child) => reader.read(child, scope, use === 'awaited' ? use : undefined));
  } else if (!ts.isTypeNode(node)) {
    ts.forEachChild(node, (child) => reader.read(child, scope));
    if (use !== 'awaited') return;
    scope.steps.push({ type: 'await', ...source.lines(node), value: source.text(node), reads: readsOf(node) });
  }
}

function readBinary(reader: Reader, node: ts.BinaryExpression, scope: OutlineScope, use: Use): void {
  const { kind } = node.operatorToken;
  if (SHORT_CIRCUITS.includes(kind)) {
    readChoice(reader, node, scope, use);
    return;
  }
  const isAssignment = kind >= ts.SyntaxKind.FirstAssignment && kind <= ts.SyntaxKind.LastAssignment;
  const target = isAssignment ? partsOf(node.left) : [];
  reader.read(node.left, scope);
  reader.read(node.right, scope, isAssignment ? use : undefined, target.at(-1));
  if (!isAssignment || isFunctionValue(unwrap(node.right))) return;
  const operator = kind === ts.SyntaxKind.EqualsToken ? '' : `${ts.tokenToString(kind)} `;
  const value = operator + reader.source.text(node.right);
  scope.steps.push({ type: 'assign', ...reader.source.lines(node), target, value });
  const variable = variableOf(reader, target.at(-1) ?? '', undefined, node.right);
  if (target.length === 2 && target[0] === 'this') declareField(scope, variable);
}
