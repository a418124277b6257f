import type { Span } from '../../../model/position.js';
import { ts } from './parser.js';

/** A part of a literal, as it is written. Nothing is evaluated. */
export interface Datum {
  span: Span;
  /** The key that it stands under. */
  key?: Span;
  /** For a string, JSX, number or boolean: what a page would show of it, without quotes. */
  shown?: Span;
  /** For an object or a list. */
  parts?: Datum[];
}

const isWord = ({ kind }: ts.Node): boolean =>
  kind === ts.SyntaxKind.TrueKeyword || kind === ts.SyntaxKind.FalseKeyword || kind === ts.SyntaxKind.NullKeyword;

const isText = (node: ts.Node): boolean =>
  ts.isStringLiteralLike(node) ||
  (ts.isBinaryExpression(node) &&
    node.operatorToken.kind === ts.SyntaxKind.PlusToken &&
    isText(node.right) &&
    isText(node.left));

/** The objects, lists and plain values of the JSX expression at a span of some text. */
export function literalData(text: string, { start, end }: Span): Datum | undefined {
  const code = `(${text.slice(start, end)})`;
  const file = ts.createSourceFile('data.jsx', code, ts.ScriptTarget.Latest, false, ts.ScriptKind.JSX);
  const between = (from: number, to: number): Span => ({ start: start + from - 1, end: start + to - 1 });
  const spanOf = (node: ts.Node, trim = 0) => between(node.getStart(file) + trim, node.end - trim);

  function property(node: ts.ObjectLiteralElementLike): Datum[] {
    if (!ts.isPropertyAssignment(node)) return [];
    const key = spanOf(node.name, Number(ts.isStringLiteral(node.name)));
    return [{ ...read(node.initializer), span: spanOf(node), key }];
  }
  function read(node: ts.Expression): Datum {
    if (ts.isParenthesizedExpression(node)) return read(node.expression);
    const span = spanOf(node);
    if (ts.isObjectLiteralExpression(node)) return { span, parts: node.properties.flatMap(property) };
    if (ts.isArrayLiteralExpression(node)) return { span, parts: node.elements.map(read) };
    if (isText(node)) return { span, shown: spanOf(node, 1) };
    if (ts.isJsxElement(node) || ts.isJsxFragment(node))
      return { span, shown: between(node.children.pos, node.children.end) };
    const isNumber = ts.isNumericLiteral(ts.isPrefixUnaryExpression(node) ? node.operand : node);
    return isNumber || isWord(node) ? { span, shown: span } : { span };
  }
  const [statement] = file.statements;
  return statement && ts.isExpressionStatement(statement) ? read(statement.expression) : undefined;
}
