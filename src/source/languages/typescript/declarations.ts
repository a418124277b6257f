import type { Declaration, DeclarationKind } from '../../../model/facts/declarations.js';
import { DeclarationList, type Nest } from '../../declaration-list.js';
import { SCHEMA_TYPE } from '../../links/known-types.js';
import { declaredName, extentOf, isAssignment, isCallable, passesValueOn, receiverName } from './declaring-nodes.js';
import {
  assertedType,
  dottedName,
  hasModifier,
  heritageOf,
  inferType,
  isWrapper,
  linesOf,
  nameOf,
  signatureOf,
  unwrapped,
} from './details.js';
import { ts } from './parser.js';
import { compositionOf } from './schemas.js';

const { SyntaxKind } = ts;

const KINDS = new Map<ts.SyntaxKind, DeclarationKind>([
  [SyntaxKind.FunctionDeclaration, 'function'],
  [SyntaxKind.MethodDeclaration, 'method'],
  [SyntaxKind.MethodSignature, 'method'],
  [SyntaxKind.Constructor, 'method'],
  [SyntaxKind.GetAccessor, 'property'],
  [SyntaxKind.SetAccessor, 'property'],
  [SyntaxKind.ClassDeclaration, 'class'],
  [SyntaxKind.InterfaceDeclaration, 'interface'],
  [SyntaxKind.TypeAliasDeclaration, 'type'],
  [SyntaxKind.EnumDeclaration, 'enum'],
  [SyntaxKind.EnumMember, 'variant'],
  [SyntaxKind.ModuleDeclaration, 'module'],
  [SyntaxKind.PropertyDeclaration, 'property'],
  [SyntaxKind.PropertySignature, 'property'],
  [SyntaxKind.VariableDeclaration, 'variable'],
  [SyntaxKind.BindingElement, 'variable'],
  [SyntaxKind.PropertyAssignment, 'key'],
  [SyntaxKind.ShorthandPropertyAssignment, 'key'],
]);

/** Values that may hold an object literal without being just that. */
const PARTLY_KNOWN = new Set([
  SyntaxKind.ArrayLiteralExpression,
  SyntaxKind.ConditionalExpression,
  SyntaxKind.BinaryExpression,
]);

/** Where a node stands. */
interface Context {
  nest: Nest;
  /** The class that `this` is. */
  self?: Nest;
  /** The return type of the function around it. */
  returns?: string;
}

type Typed = ts.Node & { name?: ts.Node; type?: ts.TypeNode; initializer?: ts.Expression };

const inBody = (context: Context): Context => ({ ...context, nest: { parent: context.nest.parent, local: true } });

class Reader {
  readonly list = new DeclarationList();

  constructor(private readonly file: ts.SourceFile) {}

  visit(node: ts.Node, context: Context): void {
    const kind = KINDS.get(node.kind);
    if (kind) this.declaration(node, kind, context);
    else if (ts.isImportDeclaration(node)) return;
    else if (ts.isCatchClause(node)) this.visit(node.block, context);
    else if (ts.isFunctionLike(node) && !ts.isIndexSignatureDeclaration(node)) this.functionParts(node, context);
    else if (ts.isIndexSignatureDeclaration(node) || ts.isMappedTypeNode(node)) this.list.markOpen(context.nest);
    else if (ts.isSpreadAssignment(node)) this.spread(node, context);
    else if (ts.isReturnStatement(node) && node.expression) this.value(node.expression, context, context.returns);
    else if (isWrapper(node)) this.value(node, context);
    else if (isAssignment(node)) this.assignment(node, context);
    else if (ts.isClassExpression(node)) this.children(node, { ...context, self: context.nest });
    else this.children(node, ts.isCallOrNewExpression(node) || ts.isBlock(node) ? this.apart(context) : context);
  }

  /** What a call is given, or a block declares, is no member of the declaration around it. */
  private apart(context: Context): Context {
    return context.nest.local && !context.nest.fulfils ? context : inBody(context);
  }

  private children(node: ts.Node, context: Context): void {
    ts.forEachChild(node, (child) => {
      if (child.kind > SyntaxKind.LastToken) this.visit(child, context);
    });
  }

  private add(node: ts.Node, name: string, kind: DeclarationKind, nest: Nest, more: Partial<Declaration>): Nest {
    const extent = extentOf(node);
    const exported = hasModifier(extent, SyntaxKind.ExportKeyword);
    return this.list.add(nest, { name, kind, ...linesOf(extent, this.file), exported, ...more });
  }

  private declaration(node: Typed, kind: DeclarationKind, context: Context): void {
    const name = declaredName(node);
    if (name === undefined) {
      this.nameless(node, context);
    } else if (ts.isFunctionLike(node)) {
      const signature = kind === 'property' ? { type: node.type?.getText() } : signatureOf(node);
      this.functionParts(node, { ...context, nest: this.add(node, name, kind, context.nest, signature) });
    } else if (ts.isClassDeclaration(node) || ts.isInterfaceDeclaration(node)) {
      const nest = this.add(node, name, kind, context.nest, heritageOf(node));
      for (const member of node.members) this.visit(member, { nest, self: nest });
    } else if (kind === 'enum' || kind === 'module') {
      const ambient = ts.isModuleDeclaration(node) && (ts.isStringLiteral(node.name) || name === 'global');
      this.children(node, { nest: this.add(node, name, kind, context.nest, { ambient }) });
    } else {
      const value = ts.isShorthandPropertyAssignment(node) ? node.name : node.initializer;
      this.holder(node, name, kind, context, value);
    }
  }

  /** A destructuring pattern, or a member with a computed name, which could be any name unless it is a symbol. */
  private nameless(node: Typed, context: Context): void {
    const computed = node.name && ts.isComputedPropertyName(node.name) ? node.name.getText() : undefined;
    if (computed && !computed.startsWith('[Symbol.')) this.list.markOpen(context.nest);
    if (ts.isFunctionLike(node)) this.functionParts(node, context);
    else this.children(node, computed ? inBody(context) : context);
  }

  /** Anything with a type, a value or both. */
  private holder(node: Typed, name: string, kind: DeclarationKind, context: Context, value?: ts.Node): void {
    const held = value && unwrapped(value);
    const callable = [held, node.type].find(isCallable);
    const composition = held && compositionOf(held);
    const type = node.type?.getText();
    const inferredType = composition ? SCHEMA_TYPE : value && inferType(value);
    const nest = this.add(node, name, kind, context.nest, {
      ...(callable && signatureOf(callable)),
      ...(type && { type }),
      inferredType,
      supertypes: composition?.bases.length ? composition.bases : undefined,
      open: composition ? composition.open : held && !type && !inferredType && PARTLY_KNOWN.has(held.kind),
    });
    const inner = { ...context, nest };
    if (node.type) this.visit(node.type, inner);
    if (composition) {
      for (const shape of composition.shapes) this.value(shape, inner, type);
      for (const other of composition.rest) this.visit(other, inBody(inner));
    } else if (value) this.value(value, inner, type);
  }

  /** An expression that is declared to be of a type, which an object literal then fulfils. */
  private value(node: ts.Node, context: Context, type?: string): void {
    if (isWrapper(node)) {
      this.value(node.expression, context, assertedType(node) ?? type);
    } else if (ts.isObjectLiteralExpression(node)) {
      this.children(node, { ...context, nest: { ...context.nest, fulfils: type } });
    } else if (ts.isConditionalExpression(node) || ts.isArrayLiteralExpression(node) || (type && passesValueOn(node))) {
      ts.forEachChild(node, (part) => this.value(part, context, type));
    } else {
      this.visit(node, context);
    }
  }

  private spread(node: ts.SpreadAssignment, context: Context): void {
    const name = dottedName(node.expression);
    if (name) this.list.addSupertype(context.nest, `typeof ${name}`);
    else this.list.markOpen(context.nest);
    this.visit(node.expression, context);
  }

  private functionParts(node: ts.SignatureDeclaration, context: Context): void {
    const inner = { ...inBody(context), returns: node.type?.getText() };
    for (const parameter of node.parameters) {
      const name = nameOf(parameter.name);
      if (name && context.self && ts.isParameterPropertyDeclaration(parameter, node)) {
        this.holder(parameter, name, 'property', { ...context, nest: context.self }, parameter.initializer);
      } else for (const part of [parameter.type, parameter.initializer]) if (part) this.visit(part, inner);
    }
    if (node.type) this.visit(node.type, inner);
    if ('body' in node && node.body) this.value(node.body, inner, inner.returns);
  }

  /** `this.x = …` declares a field, and `exports.x = …` and `Type.prototype.x = …` what they name. */
  private assignment(node: ts.BinaryExpression, context: Context): void {
    const { left, right } = node;
    const name = ts.isPropertyAccessExpression(left) ? nameOf(left.name) : undefined;
    const owner = (ts.isPropertyAccessExpression(left) && receiverName(left)) || '';
    if (name && owner === 'this' && context.self && !this.isField(node, name, context.self)) {
      this.holder(node, name, 'property', { ...context, nest: context.self }, right);
    } else if (name && (owner === 'exports' || owner === 'module.exports')) {
      this.holder(node, name, 'variable', context, right);
    } else if (name && owner.endsWith('.prototype')) {
      this.holder(node, name, 'method', { nest: { receiver: owner.split('.').at(-2) } }, right);
    } else {
      this.children(node, this.apart(context));
    }
  }

  private isField(node: ts.Node, name: string, self: Nest): boolean {
    const around = ts.findAncestor(node, ts.isClassLike);
    return this.list.hasMember(self, name) || !!around?.members.some((member) => nameOf(member.name) === name);
  }
}

export function readDeclarations(file: ts.SourceFile): Declaration[] {
  const reader = new Reader(file);
  reader.visit(file, { nest: {} });
  return reader.list.declarations;
}
