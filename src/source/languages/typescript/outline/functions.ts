import { ANONYMOUS, type FunctionOutline, type Variable } from '../../../../model/facts/outlines.js';
import { declareField, enterFunction, type OutlineScope } from '../../../outline-parts.js';
import { ts } from '../parser.js';
import type { Reader } from './reader.js';
import { isAsync, isFunctionValue, nameOf, originOf, readsOf, unwrap } from './syntax.js';

export function readFunction(
  reader: Reader,
  node: ts.FunctionLikeDeclaration,
  outer: OutlineScope,
  name: string,
  role: FunctionOutline['role'],
): void {
  const { body } = node;
  if (!body) return;
  const { source } = reader;
  const lines = source.lines(node);
  const decorators = ts.canHaveDecorators(node) ? (ts.getDecorators(node) ?? []) : [];
  const scope = enterFunction(
    {
      name,
      role,
      ...lines,
      async: isAsync(node),
      generator: node.asteriskToken !== undefined,
      returns: node.type && source.text(node.type),
      decorators: decorators.map((decorator) => source.text(decorator.expression)),
      empty: isEmpty(body) && !node.parameters.some((parameter) => parameter.modifiers),
    },
    outer,
  );
  if (role === 'handler' || role === 'member')
    outer.steps.push({ type: 'register', ...lines, handler: scope.index, name });
  declareParameters(reader, node, scope);
  if (ts.isBlock(body)) {
    reader.read(body, scope);
    return;
  }
  reader.read(body, scope, 'returned');
  scope.steps.push({ type: 'return', ...source.lines(body), value: source.text(body) });
}

function isEmpty(body: ts.Node): boolean {
  if (!ts.isBlock(body)) return nameOf(unwrap(body)) === 'undefined' && ts.isIdentifier(unwrap(body));
  return body.statements.every((statement) => ts.isReturnStatement(statement) && !statement.expression);
}

export function declareParameters(reader: Reader, node: ts.FunctionLikeDeclaration, scope: OutlineScope): void {
  for (const parameter of node.parameters) {
    const type = parameter.type && reader.source.text(parameter.type);
    // A destructured parameter has no name, so its fields are read from one that is named after its type.
    const name = nameOf(parameter.name) || `{${type && /^\w+$/.test(type) ? type : '…'}}`;
    const variable: Variable = { name, type, parameter: true, reads: [] };
    scope.variables.push(variable);
    if (parameter.modifiers) declareField(scope, variable);
    if (!ts.isIdentifier(parameter.name)) declarePattern(parameter.name, [name], scope);
  }
}

export function variableOf(reader: Reader, name: string, type?: ts.TypeNode, value?: ts.Node): Variable {
  const written = type ?? (value && ts.isAsExpression(value) ? value.type : undefined);
  return {
    name,
    type: written && reader.source.text(written),
    origin: value && originOf(value),
    reads: value ? readsOf(value) : [],
  };
}

function declarePattern(pattern: ts.BindingName, from: string[] | undefined, scope: OutlineScope): void {
  if (ts.isIdentifier(pattern)) {
    const origin = from && { parts: from, called: false };
    scope.variables.push({ name: pattern.text, origin, reads: from ? [from.join('.')] : [] });
    return;
  }
  for (const element of [...pattern.elements].filter(ts.isBindingElement)) {
    const key = ts.isObjectBindingPattern(pattern) && nameOf(element.propertyName ?? element.name);
    declarePattern(element.name, from && key ? [...from, key] : undefined, scope);
  }
}

export function readVariable(reader: Reader, node: ts.VariableDeclaration, scope: OutlineScope): void {
  const name = nameOf(node.name);
  const value = node.initializer && unwrap(node.initializer);
  if (value && isFunctionValue(value)) {
    readFunction(reader, value, scope, name, 'function');
    return;
  }
  reader.read(value, scope, undefined, name);
  const variable = variableOf(reader, name, node.type, node.initializer);
  if (name) scope.variables.push(variable);
  else declarePattern(node.name, variable.origin?.called ? undefined : variable.origin?.parts, scope);
}

export function readClass(reader: Reader, node: ts.ClassLikeDeclaration, outer: OutlineScope, name: string): void {
  const scope: OutlineScope = { ...outer, owners: [...outer.owners, name], className: name, steps: [] };
  for (const member of node.members) {
    const key = ts.isConstructorDeclaration(member) ? 'constructor' : nameOf(member.name);
    if (ts.isMethodDeclaration(member) || ts.isConstructorDeclaration(member) || ts.isAccessor(member)) {
      readFunction(reader, member, scope, key, 'method');
    } else if (ts.isPropertyDeclaration(member)) {
      const value = member.initializer && unwrap(member.initializer);
      if (value && isFunctionValue(value)) readFunction(reader, value, scope, key, 'method');
      else {
        reader.read(value, scope, undefined, key);
        declareField(scope, variableOf(reader, key, member.type, value));
      }
    }
  }
}

export function readObject(reader: Reader, node: ts.ObjectLiteralExpression, outer: OutlineScope, name?: string): void {
  const scope = name ? { ...outer, owners: [...outer.owners, name] } : outer;
  for (const member of node.properties) {
    const key = nameOf(member.name);
    const value = ts.isPropertyAssignment(member) ? unwrap(member.initializer) : member;
    if (isFunctionValue(value)) readFunction(reader, value, scope, key, 'member');
    else if (ts.isMethodDeclaration(value) || ts.isAccessor(value)) {
      // In a method, unlike an arrow, `this` is the object.
      readFunction(reader, value, { ...scope, className: undefined }, key, 'member');
    } else {
      reader.read(value, scope, undefined, key);
      const origin = key ? originOf(ts.isShorthandPropertyAssignment(value) ? value.name : value) : undefined;
      if (origin) scope.variables.push({ name: key, owner: name || ANONYMOUS, origin, reads: [] });
    }
  }
}
