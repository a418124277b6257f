import { ts } from 'ts-morph';

const { TypeFlags } = ts;
/** A call runs without an argument that may be `void` or `undefined`, and a type that is not known here may come to that. */
const MAY_BE_VOID = TypeFlags.VoidLike | TypeFlags.Any | TypeFlags.Instantiable;
/** An ellipsis, a spread or a comment. */
const STANDS_FOR_MORE = /\.{3}|…|(?<!:)\/[/*]/;

function isRequired(checker: ts.TypeChecker, parameter: ts.Symbol): boolean {
  const written = parameter.valueDeclaration;
  if (!written || !ts.isParameter(written) || written.dotDotDotToken || checker.isOptionalParameter(written))
    return false;
  const type = checker.getTypeOfSymbol(parameter);
  return (type.isUnion() ? type.types : [type]).every(({ flags }) => !(flags & MAY_BE_VOID));
}

/**
 * The required parameters that a call whose arguments are all shown gives no value. The keys of its options are not
 * asked for, as an example shows only those that its page is about.
 */
export function lackedBy(
  checker: ts.TypeChecker,
  call: ts.CallExpression | ts.NewExpression,
  signature: ts.Signature,
): string[] {
  if (STANDS_FOR_MORE.test(call.getSourceFile().text.slice(call.expression.end, call.end))) return [];
  const lacked = signature.parameters.slice(call.arguments?.length).filter((each) => isRequired(checker, each));
  // The checker numbers a parameter that is taken apart.
  return lacked.map(({ name }) => (/^__\d+$/.test(name) ? '{…}' : name));
}
