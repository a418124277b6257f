import { readFacts } from '../tree-sitter/facts.js';
import { loadParser } from '../tree-sitter/parser.js';
import { readCommands } from './commands.js';
import { PYTHON } from './declarations.js';
import { readOutlines } from './outlines.js';
import { readShapes } from './shapes.js';
import { readValues } from './values.js';

export const load = () =>
  loadParser('python', {
    facts: (root) => readFacts(root, PYTHON),
    values: readValues,
    shapes: readShapes,
    outlines: readOutlines,
    commands: readCommands,
  });
