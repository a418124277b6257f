import { ts } from 'ts-morph';
import type { SourceLines } from '../../../../model/usage.js';
import { isSidePath } from '../../../file-kinds.js';
import { pathOfFile } from '../program.js';

const { TypeFlags } = ts;
const ABSENT = TypeFlags.Null | TypeFlags.Undefined | TypeFlags.Void | TypeFlags.Never;
const PRIMITIVE = TypeFlags.StringLike | TypeFlags.NumberLike | TypeFlags.BooleanLike | TypeFlags.BigIntLike | ABSENT;

/** Where the product declares something. Undefined for the language's own names and for those of examples. */
export function productLines(node: ts.Node | undefined): SourceLines | undefined {
  const file = node?.getSourceFile();
  const path = file && pathOfFile(file);
  if (!node || !file || !path || isSidePath(path)) return undefined;
  const line = file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1;
  return { path, line, endLine: line };
}

export const linesOfSymbol = (symbol: ts.Symbol | undefined): SourceLines | undefined =>
  symbol?.declarations?.map(productLines).find(Boolean);

/** A type's alternatives, without `null` and `undefined`. */
export const alternativesOf = (type: ts.Type): ts.Type[] =>
  (type.isUnion() ? type.types : [type]).filter(({ flags }) => !(flags & ABSENT));

export const isPrimitive = ({ flags }: ts.Type): boolean => Boolean(flags & PRIMITIVE);

/** Whether a function beside a type gives a `Proxy` as one, which may answer to any name. */
const isOfProxy = (type: ts.TypeAliasDeclaration | ts.InterfaceDeclaration): boolean =>
  productLines(type) !== undefined &&
  type
    .getSourceFile()
    .statements.filter(ts.isFunctionDeclaration)
    .some(
      (each) => each.type?.getText().split('<')[0] === type.name.text && /\breturn new Proxy\b/.test(each.getText()),
    );

/** A union that `keyof` made lacks the names that a subclass or an augmentation adds. */
function isOfKeys(type: ts.Type & { origin?: ts.Type }): boolean {
  if (type.origin) return isOfKeys(type.origin);
  return type.isIndexType() || (type.isUnionOrIntersection() && type.types.some(isOfKeys));
}

/** Whether a parameter or key is declared with `keyof` or a type parameter, so that other code decides what it takes. */
export function isDerived(checker: ts.TypeChecker, symbol: ts.Symbol | undefined): boolean {
  const varies = (type: ts.Type): boolean =>
    type.isUnionOrIntersection()
      ? type.types.some(varies)
      : checker.isArrayType(type)
        ? checker.getTypeArguments(type as ts.TypeReference).some(varies)
        : Boolean(type.flags & TypeFlags.Instantiable);
  const written = (symbol?.declarations?.[0] as ts.HasType | undefined)?.type;
  return written !== undefined && (/\bkeyof\b/.test(written.getText()) || varies(checker.getTypeFromTypeNode(written)));
}

/** The only strings that some types take. Undefined when they may take others. */
export function stringsOf(checker: ts.TypeChecker, types: readonly ts.Type[]): string[] | undefined {
  const alternatives = types.flatMap(alternativesOf);
  const strings = alternatives.flatMap((each) => (each.isStringLiteral() ? each.value : []));
  // A string is an `Iterable<string>` too, and has a `length`.
  const takesNoText = (type: ts.Type) =>
    type.flags & (TypeFlags.NumberLike | TypeFlags.BooleanLike) ||
    (type.flags & TypeFlags.Object &&
      type.getProperties().length + type.getCallSignatures().length > 0 &&
      !checker.isTypeAssignableTo(checker.getStringType(), type));
  if (strings.length === 0 || types.some(isOfKeys)) return undefined;
  return alternatives.every((each) => each.isStringLiteral() || takesNoText(each)) ? [...new Set(strings)] : undefined;
}

/** What the product's own types say of their members. */
export class Types {
  constructor(private readonly checker: ts.TypeChecker) {}

  /** Where the product declares a type, or one of the members from which it is mapped. */
  linesOf(type: ts.Type): SourceLines | undefined {
    const named = linesOfSymbol(type.aliasSymbol) ?? linesOfSymbol(type.symbol);
    return named ?? type.getProperties().map(linesOfSymbol).find(Boolean);
  }

  nameOf(type: ts.Type): string | undefined {
    const symbol = [type.aliasSymbol, type.symbol].find((each) => linesOfSymbol(each) && !each?.name.startsWith('__'));
    return symbol?.name;
  }

  /** The product's classes and interfaces that declare a type's members. */
  basesOf(type: ts.Type): { name: string; path: string }[] {
    const parents = new Set(type.getProperties().map(({ declarations }) => declarations?.[0]?.parent));
    return [...parents].flatMap((each) => {
      const name = each && (ts.isClassLike(each) || ts.isInterfaceDeclaration(each)) && each.name?.text;
      const path = productLines(each)?.path;
      return name && path ? { name, path } : [];
    });
  }

  /** Whether a type may have members besides those that the checker lists. */
  isOpen(type: ts.Type): boolean {
    if (type.isIntersection()) return type.types.some((part) => this.isOpenPart(part));
    return this.isOpenPart(type) || !this.linesOf(type) || this.lostItsPartner(type);
  }

  /** Of `T & { … }` only the braces are left when `T` is worked out from a dependency's types. */
  private lostItsPartner({ symbol }: ts.Type): boolean {
    const whole = symbol?.declarations?.find(ts.isTypeLiteralNode)?.parent;
    const varies = (part: ts.TypeNode) => this.checker.getTypeFromTypeNode(part).flags & TypeFlags.Instantiable;
    return whole !== undefined && ts.isIntersectionTypeNode(whole) && whole.types.some(varies);
  }

  private isOpenPart(type: ts.Type): boolean {
    if (!(type.flags & TypeFlags.Object) || this.checker.getIndexInfosOfType(type).length > 0) return true;
    const members = type.getProperties().flatMap(({ declarations = [] }) => declarations.map(({ parent }) => parent));
    const mapped = (type.aliasTypeArguments ?? []).flatMap(({ symbol }) => symbol?.declarations ?? []);
    return [...new Set([...(type.symbol?.declarations ?? []), ...members, ...mapped])].some((each) =>
      this.isPartlyKnown(each),
    );
  }

  /** An object literal can be added to, and a base from a dependency has members that cannot be seen. */
  private isPartlyKnown(node: ts.Node | undefined, seen = new Set<ts.Node>()): boolean {
    if (!node || seen.has(node)) return false;
    seen.add(node);
    if (ts.isObjectLiteralExpression(node) || ts.isSourceFile(node)) return true;
    if (ts.isMappedTypeNode(node)) return this.leadsToRegistry(node.typeParameter.constraint, seen);
    if (ts.isTypeLiteralNode(node) && ts.isTypeAliasDeclaration(node.parent)) return isOfProxy(node.parent);
    if (!ts.isClassLike(node) && !ts.isInterfaceDeclaration(node)) return false;
    if (ts.isInterfaceDeclaration(node) && isOfProxy(node)) return true;
    if (/\bObject\.(?:assign|definePropert\w+)\(this\b|\bnew Proxy\(/.test(productLines(node) ? node.getText() : ''))
      return true;
    const bases = node.heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types ?? [];
    return bases.some((written) => {
      const base = this.checker.getTypeAtLocation(written);
      return (
        Boolean(base.flags & TypeFlags.Any) ||
        (base.symbol?.declarations ?? []).some((each) => this.isPartlyKnown(each, seen))
      );
    });
  }

  /** Whether some keys come from an empty interface, which is there for other modules to add to. */
  private leadsToRegistry(node: ts.Node | undefined, seen: Set<ts.Node>): boolean {
    if (!node || seen.has(node)) return false;
    seen.add(node);
    if (ts.isInterfaceDeclaration(node)) return node.members.length === 0 && !node.heritageClauses;
    if (ts.isTypeAliasDeclaration(node)) return this.leadsToRegistry(node.type, seen);
    if (ts.isMappedTypeNode(node)) return this.leadsToRegistry(node.typeParameter.constraint, seen);
    if (!ts.isTypeNode(node) || ts.isTypeLiteralNode(node)) return false;
    const written = ts.isTypeReferenceNode(node) ? this.checker.getSymbolAtLocation(node.typeName) : undefined;
    const symbol = written && written.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(written) : written;
    const leads = (each: ts.Node) => this.leadsToRegistry(each, seen);
    return Boolean(symbol?.declarations?.some(leads) || node.forEachChild(leads));
  }

  /** Whether a module may export more than the checker lists: it is not an ES module, or passes on a dependency's names. */
  exportsMore(module: ts.Symbol | undefined, seen = new Set<ts.Symbol>()): boolean {
    const file = module?.declarations?.find(ts.isSourceFile);
    if (!module || !file) return true;
    if (seen.has(module)) return false;
    seen.add(module);
    if (/^\s*(?:module\.exports\b|export =)/m.test(file.text) || !/^\s*export\b/m.test(file.text)) return true;
    return file.statements.some(
      (each) =>
        ts.isExportDeclaration(each) &&
        !each.exportClause &&
        this.exportsMore(each.moduleSpecifier && this.checker.getSymbolAtLocation(each.moduleSpecifier), seen),
    );
  }
}
