import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import { covers, type Span } from '../../../src/model/position.js';
import type { Snapshot } from '../../../src/model/source.js';
import { productFiles } from '../../../src/resolve/names/anchors.js';
import { manifestsOf } from '../../../src/source/manifests.js';
import type { BoundDiagram } from './index.js';
import { messagesIn, participantOf } from './participants.js';

const MOST_IMPORTERS = 3;

/** Whether the source takes a name from a module that is not its own. */
async function isImportedFromOutside(snapshot: Snapshot, name: string): Promise<boolean> {
  for (const path of productFiles(await snapshot.filesWith(name)).slice(0, MOST_IMPORTERS)) {
    const imports = (await snapshot.analyse('facts', path))?.imports ?? [];
    const found = imports.find(({ names }) => names.some(({ local }) => local === name));
    if (found) return (await snapshot.resolveImport(path, found.specifier)) === undefined;
  }
  return false;
}

/** Whether some words are in a message to a dependency or its client, whose methods the source does not show. */
export async function isSentToDependency(bound: BoundDiagram, span: Span): Promise<boolean> {
  const { claim, snapshot } = bound;
  const message = messagesIn(bound).find(({ element }) => covers(element.span, span));
  const word = message && /^"?(\w+)/.exec(claim.participants[message.to]?.text ?? '')?.[1];
  if (!word || (await participantOf(bound, message.to))) return false;
  if (productFiles(await snapshot.filesDeclaring(word)).length > 0) return false;
  const { dependencies } = await manifestsOf(snapshot);
  return dependencies.has(word.toLowerCase()) || (isDistinctive(word) && isImportedFromOutside(snapshot, word));
}
