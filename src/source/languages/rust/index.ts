import { readFacts } from '../tree-sitter/facts.js';
import { loadParser } from '../tree-sitter/parser.js';
import { readCommands } from './commands.js';
import { RUST } from './declarations.js';
import { readOutlines } from './outlines.js';
import { readShapes } from './shapes.js';
import { readValues } from './values.js';

export const load = () =>
  loadParser('rust', {
    facts: (root) => readFacts(root, RUST),
    values: readValues,
    shapes: readShapes,
    outlines: readOutlines,
    commands: readCommands,
  });
