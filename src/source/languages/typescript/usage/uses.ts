import { ts } from 'ts-morph';
import type { SourceLines, Use } from '../../../../model/usage.js';
import { unwrapped } from '../details.js';
import { factoriesInstead, lackedBy } from './required.js';
import { alternativesOf, isDerived, isPrimitive, linesOfSymbol, productLines, stringsOf, Types } from './types.js';

type Named = ts.Identifier | ts.PrivateIdentifier | ts.StringLiteralLike;

/** What a value of an example is given for. */
interface Slot {
  types: readonly ts.Type[];
  /** Its key, or what is called with it. */
  written: string;
  /** Where the product declares the parameter or key. */
  at?: SourceLines;
  /** The parameters or keys that it may be. */
  symbols?: readonly (ts.Symbol | undefined)[];
  carried: boolean;
}

const DEEPEST = 6;
/** What a test runner gives any function that it stands in for. */
const OF_A_MOCK = /^mock(?:[A-Z]|$)/;

function rootOf(node: ts.Node): ts.Node {
  const inner = unwrapped(node);
  return ts.isPropertyAccessExpression(inner) || ts.isCallExpression(inner) ? rootOf(inner.expression) : inner;
}

/** Reads what one file of a program asks of the product. It resolves no more calls than it must. */
export class UseReader {
  readonly uses: Use[] = [];
  private readonly types: Types;

  /** `carried` are the variables that the file takes from earlier examples. */
  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly carried: ReadonlySet<string>,
  ) {
    this.types = new Types(checker);
  }

  visit(node: ts.Node): void {
    if (ts.isImportDeclaration(node)) this.imports(node);
    else if (ts.isPropertyAccessExpression(node)) this.member(node.expression, node.name);
    else if (ts.isCallOrNewExpression(node)) this.call(node);
    else if (ts.isVariableDeclaration(node)) this.variable(node);
    else if (ts.isSatisfiesExpression(node)) this.declared(node.expression, node.type);
    ts.forEachChild(node, (child) => this.visit(child));
  }

  private add(word: Named, what: Use['what'], rest: Pick<Use, 'owner' | 'found'> & Partial<Use>): void {
    const quote = Number(ts.isStringLiteralLike(word));
    if (word.text)
      this.uses.push({ name: word.text, from: word.getStart() + quote, to: word.end - quote, what, ...rest });
  }

  private imports({ moduleSpecifier, importClause }: ts.ImportDeclaration): void {
    const bindings = importClause?.namedBindings;
    const module = this.checker.getSymbolAtLocation(moduleSpecifier);
    const owner = ts.isStringLiteral(moduleSpecifier) ? moduleSpecifier.text : '';
    if (!module || !bindings || !ts.isNamedImports(bindings) || /^[./]/.test(owner)) return;
    for (const { name, propertyName = name } of bindings.elements) this.exported(module, owner, propertyName, 'export');
  }

  private exported(module: ts.Symbol, owner: string, word: Named, what: Use['what']): void {
    const at = linesOfSymbol(module);
    const symbol = this.checker.tryGetMemberInModuleExports(word.text, module);
    if (!at) return;
    if (symbol) {
      const target = symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
      this.add(word, what, { owner, found: 'yes', at: linesOfSymbol(target) ?? linesOfSymbol(symbol) });
      return;
    }
    const known = this.checker.getExportsOfModule(module).map(({ name }) => name);
    this.add(word, what, { owner, found: this.types.exportsMore(module) ? 'open' : 'no', at, known });
  }

  private member(receiver: ts.Expression, word: Named): void {
    const { parent } = word;
    const isSet =
      ts.isBinaryExpression(parent.parent) &&
      parent.parent.left === parent &&
      parent.parent.operatorToken.kind === ts.SyntaxKind.EqualsToken;
    if (isSet || receiver.kind === ts.SyntaxKind.ThisKeyword) return;
    const type = this.checker.getTypeAtLocation(receiver);
    const owner = receiver.getText();
    if (OF_A_MOCK.test(word.text) && type.getCallSignatures().length > 0) return;
    if (type.symbol?.declarations?.some(ts.isSourceFile)) {
      this.exported(type.symbol, owner, word, 'member');
      return;
    }
    const alternatives = alternativesOf(type).map((each) => this.checker.getApparentType(each));
    const isOwn = ({ symbol }: ts.Type) => !symbol?.declarations?.some(ts.isClassLike) || linesOfSymbol(symbol);
    if (!alternatives.every(isOwn)) return;
    if (!alternatives.some((each) => each.getProperty(word.text)) && this.anOverloadGives(receiver, word.text)) return;
    this.lookUp(
      word,
      'member',
      alternatives,
      this.types.nameOf(type),
      owner,
      this.carried.has(rootOf(receiver).getText()),
    );
  }

  /** A dependency's types are unknown and fit anything, so the overload that is picked need not be the one meant. */
  private anOverloadGives(receiver: ts.Expression, member: string): boolean {
    const { checker } = this;
    const declaration = checker.getSymbolAtLocation(receiver)?.valueDeclaration;
    const call = unwrapped(
      (declaration && ts.isVariableDeclaration(declaration) && declaration.initializer) || receiver,
    );
    const signatures = ts.isCallExpression(call) ? checker.getTypeAtLocation(call.expression).getCallSignatures() : [];
    const results = signatures.flatMap((each) => checker.getAwaitedType(each.getReturnType()) ?? []);
    return signatures.length > 1 && results.flatMap(alternativesOf).some((each) => each.getProperty(member));
  }

  /** Gives the members that it finds. `written` names a type that has no name of its own. */
  private lookUp(
    word: Named,
    what: Use['what'],
    types: ts.Type[],
    name: string | undefined,
    written: string,
    carried: boolean,
  ) {
    const members = types.flatMap(
      (each) => this.checker.getPropertyOfType(this.checker.getApparentType(each), word.text) ?? [],
    );
    const known = types.flatMap((each) => each.getProperties().map((member) => member.name));
    const names = [...new Set(types.flatMap((each) => this.types.nameOf(each) ?? []))];
    const owner = name ?? (names.length === 1 ? (names[0] as string) : written);
    const at =
      members.length > 0
        ? members.map(linesOfSymbol).find(Boolean)
        : types.map((each) => this.types.linesOf(each)).find(Boolean);
    if (at && members.length > 0) this.add(word, what, { owner, found: 'yes', at });
    else if (at && known.length > 0) {
      const found = types.some((each) => this.types.isOpen(each)) ? 'open' : 'no';
      const bases = types.flatMap((each) => this.types.basesOf(each));
      this.add(word, what, { owner, found, at, known, carried, bases, declaredAs: names });
    }
    return members;
  }

  private variable({ name, type, initializer }: ts.VariableDeclaration): void {
    if (initializer && type) this.declared(initializer, type);
    else if (initializer && ts.isObjectBindingPattern(name)) {
      for (const { propertyName, name: bound, dotDotDotToken } of name.elements) {
        const word = propertyName ?? bound;
        if (ts.isIdentifier(word) && !dotDotDotToken) this.member(initializer, word);
      }
    }
  }

  private declared(value: ts.Expression, type: ts.TypeNode): void {
    this.value(value, { types: [this.checker.getTypeFromTypeNode(type)], written: type.getText(), carried: false });
  }

  /** Each argument is held against that parameter of every overload. */
  private call(node: ts.CallExpression | ts.NewExpression): void {
    if (!node.arguments || node.arguments.some(ts.isSpreadElement)) return;
    const kind = ts.isNewExpression(node) ? ts.SignatureKind.Construct : ts.SignatureKind.Call;
    const callee = alternativesOf(this.checker.getTypeAtLocation(node.expression));
    const signatures = callee.flatMap((each) => this.checker.getSignaturesOfType(each, kind));
    const carried = this.carried.has(rootOf(node.expression).getText());
    const written = `${node.expression.getText()}()`;
    const at = signatures.map(({ declaration }) => productLines(declaration)).find(Boolean);
    if (at) this.callable(node, signatures, at);
    for (const [index, argument] of node.arguments.entries()) {
      const taking = signatures.filter(
        ({ parameters, declaration }) => parameters.length > index || (declaration && ts.hasRestParameter(declaration)),
      );
      const types = taking.map((each) => each.getTypeParameterAtPosition(index));
      const symbols = taking.map(({ parameters }) => parameters[index] ?? parameters.at(-1));
      this.value(argument, { types, written, at, symbols, carried });
    }
  }

  private callable(node: ts.CallExpression | ts.NewExpression, signatures: ts.Signature[], at: SourceLines): void {
    const callee = ts.isPropertyAccessExpression(node.expression) ? node.expression.name : node.expression;
    const [signature, overload] = signatures;
    if (!signature || !ts.isIdentifier(callee)) return;
    const factories = factoriesInstead(node, signature);
    const known = factories ?? (overload ? [] : lackedBy(this.checker, node, signature));
    if (factories || known.length > 0)
      this.add(callee, factories ? 'constructor' : 'arguments', { owner: callee.text, found: 'no', known, at });
  }

  private choice(word: ts.StringLiteralLike, { types, written, at, symbols, carried }: Slot): void {
    const known = stringsOf(this.checker, types);
    if (at && known && !known.includes(word.text) && !symbols?.some((each) => isDerived(this.checker, each)))
      this.add(word, 'choice', { owner: written, found: 'no', known, at, carried });
  }

  private value(node: ts.Node, slot: Slot, depth = 0): void {
    const { checker } = this;
    const { types: expected, written, carried } = slot;
    if (ts.isStringLiteralLike(node)) this.choice(node, slot);
    const isList = (type: ts.Type) => checker.isArrayLikeType(type) && !(type.flags & ts.TypeFlags.Any);
    const alternatives = expected.flatMap(alternativesOf).filter((each) => !isPrimitive(each));
    if (depth > DEEPEST || alternatives.length === 0) return;
    if (ts.isArrayLiteralExpression(node)) {
      const elements = alternatives.flatMap((each) =>
        isList(each) ? (each.getNumberIndexType() ?? []) : each.flags & ts.TypeFlags.Object ? [] : checker.getAnyType(),
      );
      for (const element of node.elements) this.value(element, { ...slot, types: elements }, depth + 1);
    } else if (ts.isObjectLiteralExpression(node)) {
      const objects = alternatives.filter((each) => !isList(each) && each.getCallSignatures().length === 0);
      const name = expected.length === 1 ? this.types.nameOf(expected[0] as ts.Type) : undefined;
      for (const property of node.properties) {
        const word = property.name;
        if (!word || !(ts.isIdentifier(word) || ts.isStringLiteral(word))) continue;
        const members = this.lookUp(word, 'key', objects, name, written, carried);
        if (!ts.isPropertyAssignment(property)) continue;
        // An alternative that takes any key takes any value for it too.
        const others = objects.flatMap((each) =>
          each.getProperty(word.text) || (each.getProperties().length > 0 && !this.types.isOpen(each))
            ? []
            : (each.getStringIndexType() ?? checker.getAnyType()),
        );
        const types = [...members.map((each) => checker.getTypeOfSymbol(each)), ...others];
        const at = members.map(linesOfSymbol).find(Boolean);
        this.value(property.initializer, { types, written: word.text, at, symbols: members, carried }, depth + 1);
      }
    }
  }
}
