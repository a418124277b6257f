import type { Declaration, Parameter } from '../../../model/facts/declarations.js';
import { ts } from './parser.js';

const { SyntaxKind } = ts;

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return (node as ts.HasModifiers).modifiers?.some((modifier) => modifier.kind === kind) ?? false;
}

/** A private name loses its `#`, as authors write it both ways. Undefined for a computed name. */
export function nameOf(name: ts.Node | undefined): string | undefined {
  if (!name) return undefined;
  if (ts.isComputedPropertyName(name))
    return ts.isStringLiteralLike(name.expression) ? name.expression.text : undefined;
  if (ts.isPrivateIdentifier(name)) return name.text.slice(1);
  return ts.isIdentifier(name) || ts.isLiteralExpression(name) ? name.text : undefined;
}

type Wrapper = ts.ParenthesizedExpression | ts.AssertionExpression | ts.SatisfiesExpression | ts.AwaitExpression;
const WRAPPERS = new Set([
  SyntaxKind.ParenthesizedExpression,
  SyntaxKind.AsExpression,
  SyntaxKind.TypeAssertionExpression,
  SyntaxKind.SatisfiesExpression,
  SyntaxKind.NonNullExpression,
  SyntaxKind.AwaitExpression,
]);

export const isWrapper = (node: ts.Node): node is Wrapper => WRAPPERS.has(node.kind);

export function unwrapped(node: ts.Node): ts.Node {
  return isWrapper(node) ? unwrapped(node.expression) : node;
}

/** The type after `as` or `satisfies`, unless it says nothing. */
export function assertedType(node: Wrapper): string | undefined {
  const type = 'type' in node ? node.type.getText() : undefined;
  return type === 'const' || type === 'unknown' || type === 'any' ? undefined : type;
}

export function heritageOf({ heritageClauses }: ts.ClassDeclaration | ts.InterfaceDeclaration) {
  const typesIn = (clause: ts.HeritageClause) => clause.types.map((type) => type.getText());
  const implementing = heritageClauses?.find(({ token }) => token === SyntaxKind.ImplementsKeyword);
  return { supertypes: heritageClauses?.flatMap(typesIn), implemented: implementing && typesIn(implementing) };
}

export function dottedName(node: ts.Node): string | undefined {
  if (ts.isIdentifier(node)) return node.text;
  if (!ts.isPropertyAccessExpression(node)) return undefined;
  const owner = dottedName(node.expression);
  return owner && `${owner}.${node.name.text}`;
}

/** The comments that touch a node from above belong to it; one behind the previous statement does not. */
function documentedFrom(node: ts.Node, file: ts.SourceFile, start: number): number {
  let from = start;
  for (const comment of ts.getLeadingCommentRanges(file.text, node.pos)?.reverse() ?? []) {
    if (/\n[ \t]*\n/.test(file.text.slice(comment.end, from))) break;
    from = comment.pos;
  }
  return from;
}

export function linesOf(node: ts.Node, file: ts.SourceFile): Pick<Declaration, 'line' | 'endLine' | 'docLine'> {
  const lineAt = (offset: number) => file.getLineAndCharacterOfPosition(offset).line + 1;
  const start = node.getStart(file);
  const decorator = (node as ts.HasModifiers).modifiers?.findLast(ts.isDecorator);
  const keyword = decorator
    ? decorator.end + Math.max(0, file.text.slice(decorator.end, node.end).search(/\S/))
    : start;
  return { line: lineAt(keyword), endLine: lineAt(node.end), docLine: lineAt(documentedFrom(node, file, start)) };
}

function parameterOf(parameter: ts.ParameterDeclaration): Parameter {
  return {
    name: parameter.name.getText(),
    optional: Boolean(parameter.questionToken ?? parameter.initializer ?? parameter.dotDotDotToken),
    ...(parameter.type && { type: parameter.type.getText() }),
    ...(parameter.dotDotDotToken && { rest: true }),
  };
}

export function signatureOf(node: ts.SignatureDeclaration): Partial<Declaration> {
  return {
    parameters: node.parameters.map(parameterOf).filter((parameter) => parameter.name !== 'this'),
    hasBody: 'body' in node && node.body !== undefined,
    async: hasModifier(node, SyntaxKind.AsyncKeyword),
    type: node.type?.getText(),
  };
}

export function inferType(value: ts.Node): string | undefined {
  if (isWrapper(value)) return assertedType(value) ?? inferType(value.expression);
  if (ts.isNewExpression(value)) return dottedName(value.expression);
  const name = dottedName(ts.isCallExpression(value) ? value.expression : value);
  return name && (ts.isCallExpression(value) ? `ReturnType<typeof ${name}>` : `typeof ${name}`);
}
