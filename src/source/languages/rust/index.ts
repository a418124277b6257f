import type { Parse } from '../../adapter.js';
import { readFacts } from '../tree-sitter/facts.js';
import { loadParser } from '../tree-sitter/parser.js';
import { readCommands } from './commands.js';
import { RUST } from './declarations.js';
import { readOutlines } from './outlines.js';
import { readShapes } from './shapes.js';
import { withoutTestBodies } from './test-bodies.js';
import { readValues } from './values.js';

export async function load(): Promise<Parse> {
  const parse = await loadParser('rust', {
    facts: (root) => readFacts(root, RUST),
    values: readValues,
    shapes: readShapes,
    outlines: readOutlines,
    commands: readCommands,
  });
  return (text, language) => parse(withoutTestBodies(text), language);
}
