import type { Condition, Variable } from '../../../../model/facts/outlines.js';
import type { LineRange } from '../../../../model/position.js';
import { oneLine } from '../../../outline-parts.js';
import { nameOf as declaredName, hasModifier } from '../details.js';
import { ts } from '../parser.js';

export type FunctionValue = ts.ArrowFunction | ts.FunctionExpression;

export const isFunctionValue = (node: ts.Node): node is FunctionValue =>
  ts.isArrowFunction(node) || ts.isFunctionExpression(node);

export const isAsync = (node: ts.FunctionLikeDeclaration): boolean => hasModifier(node, ts.SyntaxKind.AsyncKeyword);

/** Without parentheses, casts and `!`. */
export function unwrap(node: ts.Node): ts.Node {
  const isWrapper =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node);
  return isWrapper ? unwrap(node.expression) : node;
}

export const nameOf = (name: ts.Node | undefined): string => declaredName(name) ?? '';

/** A dotted name's parts. A part that is no name is empty. */
export function partsOf(written: ts.Node): string[] {
  const node = unwrap(written);
  if (ts.isIdentifier(node)) return [node.text];
  if (node.kind === ts.SyntaxKind.ThisKeyword) return ['this'];
  if (node.kind === ts.SyntaxKind.SuperKeyword) return ['super'];
  if (ts.isPropertyAccessExpression(node)) return [...partsOf(node.expression), nameOf(node.name)];
  if (!ts.isElementAccessExpression(node)) return [''];
  const key = node.argumentExpression;
  return [...partsOf(node.expression), ts.isStringLiteralLike(key) ? key.text : ''];
}

const MAX_READS = 16;

export function readsOf(root: ts.Node): string[] {
  const reads = new Set<string>();
  const visit = (node: ts.Node): void => {
    if (reads.size >= MAX_READS || ts.isTypeNode(node) || isFunctionValue(node)) return;
    const parts = partsOf(node);
    if (parts.every(Boolean)) reads.add(parts.join('.'));
    else if (ts.isPropertyAccessExpression(node)) visit(node.expression);
    else if (ts.isPropertyAssignment(node)) visit(node.initializer);
    else ts.forEachChild(node, visit);
  };
  visit(root);
  reads.delete('undefined');
  return [...reads];
}

export function originOf(written: ts.Node): Variable['origin'] {
  const node = unwrap(written);
  if (ts.isAwaitExpression(node)) return originOf(node.expression);
  if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken) {
    return originOf(node.left);
  }
  const called = ts.isCallExpression(node) || ts.isNewExpression(node);
  const parts = partsOf(called ? node.expression : node);
  return parts.every(Boolean) && parts[0] !== 'undefined' ? { parts, called } : undefined;
}

/** The string literals that an argument is, or holds as an object's values. */
export function stringsOf(written: ts.Node): string[] {
  const node = unwrap(written);
  const values = ts.isObjectLiteralExpression(node)
    ? node.properties.filter(ts.isPropertyAssignment).map((property) => unwrap(property.initializer))
    : [node];
  return values.filter(ts.isStringLiteralLike).map((value) => oneLine(value.text));
}

/** The `type` of a message written as an object. */
export function tagOf(node: ts.Node): string | undefined {
  if (!ts.isObjectLiteralExpression(node)) return undefined;
  const tag = node.properties
    .filter(ts.isPropertyAssignment)
    .find((property) => ['type', 'event', 'kind'].includes(nameOf(property.name)));
  return tag && stringsOf(tag.initializer)[0];
}

/** Reads positions and text from the file itself, so that nodes need no parent. */
export class SourceText {
  constructor(private readonly file: ts.SourceFile) {}

  lines(node: ts.Node, from: ts.Node = node): LineRange {
    const lineAt = (offset: number) => this.file.getLineAndCharacterOfPosition(offset).line + 1;
    return { line: lineAt(from.getStart(this.file)), endLine: lineAt(node.end) };
  }

  text(node: ts.Node): string {
    return oneLine(node.getText(this.file));
  }

  condition(node: ts.Node): Condition {
    return { text: this.text(node), reads: readsOf(node) };
  }
}
