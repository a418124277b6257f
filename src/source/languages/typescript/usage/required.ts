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

const isPublic = (member: ts.Declaration): boolean =>
  !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.NonPublicAccessibilityModifier);

/** For a constructor that is closed to the call: its class's public static methods. A class may be the owner or its heir. */
export function factoriesInstead(call: ts.Node, { declaration }: ts.Signature): string[] | undefined {
  if (!declaration || !ts.isConstructorDeclaration(declaration) || isPublic(declaration)) return undefined;
  if (ts.findAncestor(call, ts.isClassLike)) return undefined;
  const isStatic = (member: ts.Declaration) => ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static;
  const names = declaration.parent.members.flatMap((each) =>
    ts.isMethodDeclaration(each) && ts.isIdentifier(each.name) && isStatic(each) && isPublic(each)
      ? each.name.text
      : [],
  );
  return [...new Set(names)];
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
