import { Language, type Node, Parser } from 'web-tree-sitter';
import { memoByText, once } from '../../../model/memo.js';
import type { Analyses } from '../../../model/source.js';
import { packageFile } from '../../../package-files.js';
import type { Parse } from '../../adapter.js';

export type TreeReaders = { [Name in keyof Analyses]?: (root: Node) => Analyses[Name] };

const initialise = once(() => Parser.init());

export const parserOf = memoByText(async (grammar) => {
  await initialise();
  return new Parser().setLanguage(await Language.load(packageFile(`dist/grammars/${grammar}.wasm`)));
});

export async function loadParser(grammar: string, readers: TreeReaders): Promise<Parse> {
  const parser = await parserOf(grammar);
  return (text) => {
    // Go's grammar takes a last line with no end for an error.
    const tree = parser.parse(text.endsWith('\n') ? text : `${text}\n`);
    if (!tree) return { readers: {} };
    return {
      readers: Object.fromEntries(Object.entries(readers).map(([name, read]) => [name, () => read(tree.rootNode)])),
      dispose: () => tree.delete(),
    };
  };
}
