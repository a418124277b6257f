import { ts } from 'ts-morph';
import type { Snapshot } from '../../../../model/source.js';
import type { Example, Use } from '../../../../model/usage.js';
import { scriptPackageOf } from '../../../usage/packages.js';
import { parseScript, programOf } from '../program.js';
import { UseReader } from './uses.js';

/** An example as a module of its own, after a line that links it to the examples before it. */
interface Unit {
  path: string;
  prelude: string;
  text: string;
  carried: Set<string>;
  imports: ts.StringLiteral[];
}

const EXPORTED = '$example$';

function namesBound(name: ts.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return name.elements.flatMap((each) => (ts.isBindingElement(each) ? namesBound(each.name) : []));
}

function namesDeclared(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations.flatMap(({ name }) => namesBound(name));
  if (!ts.isImportDeclaration(statement)) return [(statement as ts.DeclarationStatement).name?.text ?? []].flat();
  const { name, namedBindings: bindings } = statement.importClause ?? {};
  const named =
    bindings && (ts.isNamedImports(bindings) ? bindings.elements.map((each) => each.name) : [bindings.name]);
  return [name ?? [], named ?? []].flat().map(({ text }) => text);
}

function unitsOf(examples: readonly Example[]): Unit[] {
  /** For each name, the latest example that declares it. */
  const latest = new Map<string, { path: string; isImport: boolean }>();
  return examples.map(({ text, language, path: own }, index) => {
    const path = own ?? `examples/page/${index}.${language.endsWith('x') ? 'tsx' : 'ts'}`;
    const file = parseScript(path, text);
    const imports = file.statements.flatMap((each) =>
      ts.isImportDeclaration(each) && ts.isStringLiteral(each.moduleSpecifier) ? each.moduleSpecifier : [],
    );
    if (own) return { path, prelude: '', text, carried: new Set(), imports };
    const declared = new Map(
      file.statements.flatMap((each) =>
        namesDeclared(each).map((name) => [name, ts.isImportDeclaration(each)] as const),
      ),
    );
    declared.delete('');
    const taken = [...new Set(text.match(/[\w$]+/g))].filter((name) => latest.has(name) && !declared.has(name));
    const prelude = [
      ...taken.map((name) => `import { ${EXPORTED}${name} as ${name} } from '/${latest.get(name)?.path}';`),
      ...[...declared.keys()].map((name) => `export { ${name} as ${EXPORTED}${name} };`),
      '\n',
    ].join('');
    const carried = new Set(taken.filter((name) => !latest.get(name)?.isImport));
    for (const [name, isImport] of declared) latest.set(name, { path, isImport });
    return { path, prelude, text, carried, imports };
  });
}

/** Undefined when the import is not of one of the source's packages. Else its uses: one if the package lacks the path. */
async function moduleUses(snapshot: Snapshot, literal: ts.StringLiteral): Promise<Use[] | undefined> {
  const own = await scriptPackageOf(snapshot, literal.text);
  if (!own) return undefined;
  if (own.offersPath) return [];
  const to = literal.end - 1;
  const at = { path: own.manifest, line: 1, endLine: 1 };
  return [
    {
      what: 'module',
      name: own.subpath,
      from: to - own.subpath.length,
      to,
      owner: own.name,
      found: 'no',
      known: own.subpaths,
      at,
    },
  ];
}

export async function usesIn(snapshot: Snapshot, examples: readonly Example[]): Promise<Use[][]> {
  const units = unitsOf(examples);
  const modules = await Promise.all(
    units.map(({ imports }) => Promise.all(imports.map((each) => moduleUses(snapshot, each)))),
  );
  if (!modules.flat().some(Boolean)) return units.map(() => []);
  const texts = new Map(units.map(({ path, prelude, text }) => [path, prelude + text]));
  const program = await programOf(snapshot, [...texts.keys()], texts);
  return units.map(({ path, prelude: { length }, carried, imports }, index) => {
    const reader = new UseReader(program.getTypeChecker(), carried);
    const file = program.getSourceFile(`/${path}`) as ts.SourceFile;
    reader.visit(file);
    // A line that does not parse is prose or another language, and a statement that begins on one has lost its start.
    const lineOf = (offset: number) => file.getLineAndCharacterOfPosition(offset).line;
    const broken = new Set(program.getSyntacticDiagnostics(file).map(({ start }) => lineOf(start)));
    const isBroken = (at: number) =>
      [at, file.statements.find(({ end }) => at < end)?.getStart(file) ?? at].some((each) => broken.has(lineOf(each)));
    // Only a compiler insists on what a type requires.
    const isCompiled = /^(?:[cm]?tsx?|typescript)$/.test(examples[index]?.language ?? '');
    // An alias of the source's own build may send a dependency's name, or one of the reader's, to some folder.
    const aliases = imports.filter((_, at) => !modules[index]?.[at]).map(({ text }) => text);
    const uses = reader.uses
      .filter(({ what, owner, found }) => what !== 'export' || found === 'yes' || !aliases.includes(owner))
      .filter(({ what }) => isCompiled || what !== 'arguments')
      .filter(({ from, found }) => found === 'yes' || !isBroken(from))
      .map((use) => ({ ...use, from: use.from - length, to: use.to - length }));
    return [...(modules[index] ?? []).flatMap((each) => each ?? []), ...uses];
  });
}
