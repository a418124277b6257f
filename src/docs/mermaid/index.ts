import type { Diagram } from '../../model/diagram.js';
import type { Prose } from '../../model/prose.js';

export async function readDiagram(_source: Prose, _chapter: string): Promise<Diagram> {
  return { type: 'other', nodes: [], edges: [], groups: [], notes: [], comments: [] };
}
