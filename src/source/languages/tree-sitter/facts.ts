import type { Node } from 'web-tree-sitter';
import type { DeclarationKind, FileFacts, Import } from '../../../model/facts/declarations.js';
import { DeclarationList, type Details, type Nest } from '../../declaration-list.js';

/** What a node sets up for the nodes inside it. */
export interface Frame {
  nest: Nest;
  /** The class that `self` is. */
  self?: Nest;
  /** The id of the node that is this declaration's value. */
  value?: number;
  /** The case in which its members are serialised. */
  renameRule?: string;
}

/** One node of interest, and the means to record what it declares. */
export interface Visit {
  node: Node;
  frame: Frame;
  list: DeclarationList;
  imports: Import[];
  /** The comments, attributes and decorators just above it. */
  leading: string[];
  declare(name: string, kind: DeclarationKind, details?: Partial<Details>, nest?: Nest): Nest;
}

/** How one language's declarations are read. */
export interface Grammar {
  /** The node types that belong to the declaration below them. */
  leading: string[];
  /** By node type. A handler that returns nothing leaves the frame as it is. */
  handlers: Record<string, (visit: Visit) => Frame | undefined>;
}

export const field = (node: Node, name: string): Node | undefined => node.childForFieldName(name) ?? undefined;
export const fieldText = (node: Node, name: string): string | undefined => field(node, name)?.text;
export const bodyOf = (nest: Nest): Nest => ({ parent: nest.parent, local: true });

/** What may stand between a comment and the node that it documents: one line end, and in Go a keyword. */
const TOUCHING = /^[ \t]*\n?[ \t]*(?:(?:type|const|var) )?$/;

/** Follows the run of comments and attributes that may lead the next declaration. */
class Leading {
  private nodes: Node[] = [];

  constructor(
    private readonly root: Node,
    private readonly text = root.text,
  ) {}

  add(node: Node): void {
    if (node.startIndex < (this.nodes.at(-1)?.endIndex ?? 0)) return;
    if (this.before(node).length > 0) this.nodes.push(node);
    else this.nodes = this.trailsCode(node) ? [] : [node];
  }

  before(node: Node): Node[] {
    const last = this.nodes.at(-1);
    if (!last || last.endIndex > node.startIndex) return [];
    const endsLine = this.between(last.endIndex - 1, last.endIndex) === '\n';
    return TOUCHING.test(this.between(last.endIndex - Number(endsLine), node.startIndex)) ? this.nodes : [];
  }

  private trailsCode(node: Node): boolean {
    const { startIndex, startPosition } = node;
    return node.type.endsWith('comment') && /\S/.test(this.between(startIndex - startPosition.column, startIndex));
  }

  private between(start: number, end: number): string {
    return this.text.slice(Math.max(0, start - this.root.startIndex), end - this.root.startIndex);
  }
}

/** Tree-sitter finds the nodes of interest itself, which is many times faster than a walk from JavaScript. */
export function readFacts(root: Node, grammar: Grammar): FileFacts {
  const list = new DeclarationList();
  const imports: Import[] = [];
  const run = new Leading(root);
  const open: { frame: Frame; end: number }[] = [];
  for (const node of root.descendantsOfType([...grammar.leading, ...Object.keys(grammar.handlers)])) {
    const handler = grammar.handlers[node.type];
    if (!handler) {
      run.add(node);
      continue;
    }
    while ((open.at(-1)?.end ?? Infinity) <= node.startIndex) open.pop();
    const frame = open.at(-1)?.frame ?? { nest: {} };
    const above = run.before(node);
    const declare: Visit['declare'] = (name, kind, details, nest = frame.nest) => {
      const [line, docLine] = [node, above[0] ?? node].map((each) => each.startPosition.row + 1) as [number, number];
      const { row, column } = node.endPosition;
      return list.add(nest, {
        name,
        kind,
        line,
        endLine: Math.max(line, column === 0 ? row : row + 1),
        docLine,
        ...details,
      });
    };
    const inner = handler({ node, frame, list, imports, leading: above.map((each) => each.text), declare });
    if (inner) open.push({ frame: inner, end: node.endIndex });
  }
  return { declarations: list.declarations, imports, broken: root.hasError };
}
