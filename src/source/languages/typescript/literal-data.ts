import type { Span } from '../../../model/position.js';
import { ts } from './parser.js';

/** A plain value, as a page would show it. */
export interface Shown {
  /** `word` is a number, a boolean or `null`. A `template` has `${…}` in it. */
  form: 'string' | 'template' | 'markup' | 'word';
  /** In order. Quotes, and the `+` between strings, lie outside them. */
  pieces: Span[];
}

/** A part of a literal, as it is written. Nothing is evaluated. */
export interface Datum {
  span: Span;
  /** The key that it stands under. */
  key?: Span;
  shown?: Shown;
  /** For an object or a list. */
  parts?: Datum[];
}

const isWord = (node: ts.Node): boolean =>
  [ts.SyntaxKind.TrueKeyword, ts.SyntaxKind.FalseKeyword, ts.SyntaxKind.NullKeyword].includes(node.kind) ||
  ts.isNumericLiteral(ts.isPrefixUnaryExpression(node) ? node.operand : node);

/** What is added up in `a + b + c`. */
function addends(node: ts.Expression): ts.Expression[] {
  const later: ts.Expression[] = [];
  let first = node;
  for (; ts.isBinaryExpression(first) && first.operatorToken.kind === ts.SyntaxKind.PlusToken; first = first.left)
    later.push(first.right);
  return [first, ...later.reverse()];
}

function readData(text: string, { start, end }: Span): Datum | undefined {
  const code = `(${text.slice(start, end)}\n)`;
  const file = ts.createSourceFile('data.jsx', code, ts.ScriptTarget.Latest, false, ts.ScriptKind.JSX);
  const between = (from: number, to: number): Span => ({ start: start + from - 1, end: start + to - 1 });
  const spanOf = (node: ts.Node, trim = 0) => between(node.getStart(file) + trim, node.end - trim);

  function property(node: ts.ObjectLiteralElementLike): Datum[] {
    if (!ts.isPropertyAssignment(node)) return [];
    const { name } = node;
    const key = ts.isComputedPropertyName(name) ? undefined : spanOf(name, Number(ts.isStringLiteral(name)));
    return [{ ...read(node.initializer), span: spanOf(node), key }];
  }
  function child(node: ts.JsxChild): Span {
    const inner = ts.isJsxExpression(node) ? node.expression : undefined;
    return inner && ts.isStringLiteralLike(inner) ? spanOf(inner, 1) : between(node.pos, node.end);
  }
  function shownBy(node: ts.Expression): Shown | undefined {
    if (ts.isJsxElement(node) || ts.isJsxFragment(node)) return { form: 'markup', pieces: node.children.map(child) };
    if (isWord(node)) return { form: 'word', pieces: [spanOf(node)] };
    const strings = addends(node);
    if (!strings.every((each) => ts.isStringLiteralLike(each) || ts.isTemplateExpression(each))) return undefined;
    return {
      form: strings.some(ts.isTemplateExpression) ? 'template' : 'string',
      pieces: strings.map((each) => spanOf(each, 1)),
    };
  }
  function read(node: ts.Expression): Datum {
    if (ts.isParenthesizedExpression(node)) return read(node.expression);
    const span = spanOf(node);
    if (ts.isObjectLiteralExpression(node)) return { span, parts: node.properties.flatMap(property) };
    if (ts.isArrayLiteralExpression(node)) return { span, parts: node.elements.map(read) };
    return { span, shown: shownBy(node) };
  }
  // The parser guesses where a broken string or element ends, which would give a value that nobody wrote.
  const { parseDiagnostics } = file as ts.SourceFile & { parseDiagnostics: unknown[] };
  const [statement] = parseDiagnostics.length === 0 ? file.statements : [];
  return statement && ts.isExpressionStatement(statement) ? read(statement.expression) : undefined;
}

/** The objects, lists and plain values of the JSX expression at a span. Nothing if it is broken or nests too deep. */
export function literalData(text: string, span: Span): Datum | undefined {
  try {
    return readData(text, span);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
