import { ts } from 'ts-morph';
import { Recent } from '../../../cache/recent.js';
import type { Snapshot } from '../../../model/source.js';
import { nameOf } from './details.js';
import { pathOfFile, programOf, TREES_WEIGHT } from './program.js';

/** Where the name of a declaration stands. */
export interface Position {
  path: string;
  line: number;
  name: string;
}

/** A program holds all that its file imports, so only the last few are kept. */
const MOST_PROGRAMS = 4;

const programsOf = (snapshot: Snapshot) =>
  snapshot.hold('programs', () => new Recent<Promise<ts.Program>>(MOST_PROGRAMS), TREES_WEIGHT);

async function open(snapshot: Snapshot, path: string) {
  const program = await programsOf(snapshot).remember(path, () => programOf(snapshot, [path]));
  return { checker: program.getTypeChecker(), file: program.getSourceFile(`/${path}`) };
}

const lineOf = (node: ts.Node, file: ts.SourceFile): number =>
  file.getLineAndCharacterOfPosition(node.getStart(file)).line + 1;

/** The words of a file from a line on, in order. A chain of calls may end some lines below the one where it begins. */
function wordsFrom(file: ts.SourceFile, line: number, name: string, lines: number): ts.Node[] {
  const starts = file.getLineStarts();
  const [from = file.end, to = file.end] = [starts[line - 1], starts[line - 1 + lines]];
  const found: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    if (node.end <= from || node.pos >= to) return;
    if (ts.isMemberName(node) && nameOf(node) === name && node.getStart(file) < to) found.push(node);
    ts.forEachChild(node, visit);
  };
  visit(file);
  return found;
}

function positionsOf(checker: ts.TypeChecker, symbol: ts.Symbol | undefined): Position[] {
  const target = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return (target?.declarations ?? []).flatMap((declaration) => {
    const [file, named] = [declaration.getSourceFile(), ts.getNameOfDeclaration(declaration)];
    const [path, name] = [pathOfFile(file), nameOf(named)];
    return path && named && name ? { path, line: lineOf(named, file), name } : [];
  });
}

const CHAIN_LINES = 8;

/** The declarations of the last of some parts, as they are written on a line. */
export async function checkedDefinitions(
  snapshot: Snapshot,
  path: string,
  line: number,
  parts: readonly string[],
): Promise<Position[]> {
  const { checker, file } = await open(snapshot, path);
  const [name = '', receiver] = parts.toReversed();
  const isMeant = ({ parent }: ts.Node) =>
    receiver === undefined ||
    (ts.isPropertyAccessExpression(parent) && parent.expression.getText().replace(/!$/, '').endsWith(receiver));
  const node = file && wordsFrom(file, line, name, CHAIN_LINES).find(isMeant);
  return node ? positionsOf(checker, checker.getSymbolAtLocation(node)) : [];
}

/** The declarations of a member of a type or value. One that a mapped type makes up is shown by the type itself. */
export async function checkedMember(snapshot: Snapshot, owner: Position, name: string): Promise<Position[]> {
  const { checker, file } = await open(snapshot, owner.path);
  const [node] = file ? wordsFrom(file, owner.line, owner.name, 1) : [];
  const type = node && checker.getTypeAtLocation(node);
  const symbols = (type?.isUnion() ? type.types : type ? [type] : []).flatMap((each) => each.getProperty(name) ?? []);
  return symbols.flatMap((symbol) => (symbol.declarations?.length ? positionsOf(checker, symbol) : { ...owner, name }));
}
