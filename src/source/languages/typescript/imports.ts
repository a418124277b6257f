import type { Import } from '../../../model/facts/declarations.js';
import { ts } from './parser.js';

function boundNames(bindings: ts.NamedImportBindings | ts.NamedExportBindings): Import['names'] {
  if (!('elements' in bindings)) return [{ local: bindings.name.text, imported: '*' }];
  return bindings.elements.map(({ name, propertyName }) => ({
    local: name.text,
    imported: (propertyName ?? name).text,
  }));
}

function required({ name, initializer }: ts.VariableDeclaration): Import[] {
  if (!initializer || !ts.isCallExpression(initializer)) return [];
  const { expression, arguments: given } = initializer;
  const [specifier] = given;
  if (!ts.isIdentifier(expression) || expression.text !== 'require' || !specifier || !ts.isStringLiteral(specifier))
    return [];
  const names = ts.isObjectBindingPattern(name)
    ? name.elements.map((each) => ({
        local: each.name.getText(),
        imported: (each.propertyName ?? each.name).getText(),
      }))
    : [{ local: name.getText(), imported: '*' }];
  return [{ specifier: specifier.text, names }];
}

function importsOf(statement: ts.Statement): Import[] {
  if (ts.isVariableStatement(statement)) return statement.declarationList.declarations.flatMap(required);
  if (!ts.isImportDeclaration(statement) && !ts.isExportDeclaration(statement)) return [];
  if (!statement.moduleSpecifier || !ts.isStringLiteral(statement.moduleSpecifier)) return [];
  const specifier = statement.moduleSpecifier.text;
  if (ts.isExportDeclaration(statement)) {
    const names = statement.exportClause ? boundNames(statement.exportClause) : [{ local: '*', imported: '*' }];
    return [{ specifier, names, reexport: true }];
  }
  const { name, namedBindings } = statement.importClause ?? {};
  const names = name ? [{ local: name.text, imported: 'default' }] : [];
  return [{ specifier, names: [...names, ...(namedBindings ? boundNames(namedBindings) : [])] }];
}

export const readImports = (file: ts.SourceFile): Import[] => file.statements.flatMap(importsOf);
