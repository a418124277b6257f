import type { DiagramBlock } from '../model/document.js';
import type { DiagramMarks } from '../model/rule.js';
import type { Say } from './wording/catalogue.js';

export function markDiagram(block: DiagramBlock, _marks: DiagramMarks, _say: Say): string {
  return block.prose.text;
}
