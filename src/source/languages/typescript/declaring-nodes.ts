import { dottedName, hasModifier, nameOf } from './details.js';
import { ts } from './parser.js';

const { SyntaxKind } = ts;

/** The statement, when it declares just this variable, since it holds the `export` and the comment. */
export function extentOf(node: ts.Node): ts.Node {
  const list = node.parent;
  const alone = ts.isVariableDeclarationList(list) && list.declarations[0] === node;
  return alone && ts.isVariableStatement(list.parent) ? list.parent : node;
}

export function declaredName(node: ts.Node & { name?: ts.Node }): string | undefined {
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  return nameOf(node.name) ?? (hasModifier(node, SyntaxKind.DefaultKeyword) ? 'default' : undefined);
}

/** A function as a value, or as a type. */
export const isCallable = (node: ts.Node | undefined): node is ts.SignatureDeclaration =>
  node !== undefined && (ts.isArrowFunction(node) || ts.isFunctionExpression(node) || ts.isFunctionTypeNode(node));

export const isAssignment = (node: ts.Node): node is ts.BinaryExpression =>
  ts.isBinaryExpression(node) && node.operatorToken.kind === SyntaxKind.EqualsToken;

export const receiverName = ({ expression }: ts.PropertyAccessExpression): string | undefined =>
  expression.kind === SyntaxKind.ThisKeyword ? 'this' : dottedName(expression);

/** A call whose result is its argument. */
export const passesValueOn = (node: ts.Node): boolean =>
  ts.isCallExpression(node) && /^(?:Object\.freeze|Promise\.resolve)$/.test(dottedName(node.expression) ?? '');
