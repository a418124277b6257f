import { ts } from 'ts-morph';
import { nameOf } from '../details.js';
import { alternativesOf, linesOfSymbol } from './types.js';

const { TypeFlags } = ts;
/** `void` needs no argument, and a type that is not known here may come to that. */
const MAY_BE_VOID = TypeFlags.Void | TypeFlags.Any | TypeFlags.Instantiable;
/** An ellipsis, a spread or a comment. */
const STANDS_FOR_MORE = /\.{3}|…|(?<!:)\/[/*]/;

function isRequired(checker: ts.TypeChecker, parameter: ts.Symbol): boolean {
  const written = parameter.valueDeclaration;
  if (!written || !ts.isParameter(written) || written.dotDotDotToken || checker.isOptionalParameter(written))
    return false;
  const type = checker.getTypeOfSymbol(parameter);
  return (type.isUnion() ? type.types : [type]).every(({ flags }) => !(flags & MAY_BE_VOID));
}

/** An object that lacks several keys shows only those that its page is about. */
function lackedKey(argument: ts.Expression, expected: ts.Type): string[] {
  const [type, another] = alternativesOf(expected);
  if (!type || another || !ts.isObjectLiteralExpression(argument)) return [];
  const keys = argument.properties.map(({ name }) => nameOf(name) ?? '');
  // A key that is not taken is most often the same mistake.
  if (!keys.every((key) => type.getProperty(key))) return [];
  const lacked = type
    .getProperties()
    .filter((each) => !(each.flags & ts.SymbolFlags.Optional) && linesOfSymbol(each) && !keys.includes(each.name));
  return lacked.length === 1 ? lacked.map(({ name }) => name) : [];
}

/** The required parameters, and keys of its options, that a call whose arguments are all shown gives no value. */
export function lackedBy(
  checker: ts.TypeChecker,
  call: ts.CallExpression | ts.NewExpression,
  signature: ts.Signature,
): string[] {
  if (STANDS_FOR_MORE.test(call.getSourceFile().text.slice(call.expression.end, call.end))) return [];
  const given = [...(call.arguments ?? [])];
  const parameters = signature.parameters.slice(given.length).filter((each) => isRequired(checker, each));
  return [
    ...given.flatMap((argument, index) => lackedKey(argument, signature.getTypeParameterAtPosition(index))),
    // The checker numbers a parameter that is taken apart.
    ...parameters.map(({ name }) => (/^__\d+$/.test(name) ? '{…}' : name)),
  ];
}
