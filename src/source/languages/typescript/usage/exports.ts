import { ts } from 'ts-morph';
import type { Snapshot } from '../../../../model/source.js';
import type { Export } from '../../../usage/exports.js';
import { programOf } from '../program.js';
import { linesOfSymbol } from './types.js';

/** `entryPoints` gives the file of each module. What a module only passes on from a dependency is left out. */
export async function exportsOf(snapshot: Snapshot, entryPoints: ReadonlyMap<string, string>): Promise<Export[]> {
  const program = await programOf(snapshot, [...entryPoints.values()]);
  const checker = program.getTypeChecker();
  return [...entryPoints].flatMap(([module, path]) => {
    const file = program.getSourceFile(`/${path}`);
    const symbol = file && checker.getSymbolAtLocation(file);
    return (symbol ? checker.getExportsOfModule(symbol) : []).flatMap((each) => {
      const at = linesOfSymbol(each.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(each) : each);
      return at && each.name !== 'default' ? { name: each.name, module, ...at } : [];
    });
  });
}
