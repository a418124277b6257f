import {
  parseState,
  type StateCompositeStmt,
  type StateNoteStmt,
  type StateRegionNode,
  type StateStatementNode,
  type StateStmt,
} from '@mermaid-js/diagram-state/language';
import type { DiagramBuilder, Range, Reader } from './builder.js';

const QUOTED = /("[^"]*")/d;
const NOTE_TEXT = /^note\s+(?:("[^"]*")|[^:\n]*\n([\s\S]*)end note\s*$|[^:]*:([\s\S]*))/di;

class StateReader {
  /** A state may be described in several statements, each of which adds a line. */
  private readonly descriptions = new Map<string, { name: Range; statement: Range; lines: (Range | undefined)[] }>();

  constructor(private readonly builder: DiagramBuilder) {}

  read(statements: StateStatementNode[]): void {
    for (const statement of statements) this.visit(statement);
    for (const [id, { name, statement, lines }] of this.descriptions) {
      this.builder.relabel(this.builder.node(id, name), statement, this.builder.label(...lines));
    }
  }

  private visit(statement: StateStatementNode | StateRegionNode, group?: number): void {
    if (statement.type === 'State') this.state(statement, group);
    else if (statement.type === 'Composite') this.composite(statement, group);
    else if (statement.type === 'Note') this.note(statement, group);
    else if (statement.type === 'Region') for (const child of statement.children) this.visit(child, group);
    else if (statement.type === 'Transition') {
      const { range, children } = statement;
      const from = this.state(children[0], group, 'start');
      const to = this.state(children[1], group, 'end');
      const label = this.builder.label(this.builder.afterColon(children[1].range.end, range));
      this.builder.edge(range, { from, to, label, dashed: false, directed: true, group });
    }
  }

  /** Gives the state's id. Each composite state has a start and an end of its own. */
  private state(
    { name, nameRange, range, pseudo, description }: StateStmt,
    group?: number,
    side: 'start' | 'end' = 'start',
  ): string {
    const id = name === '[*]' ? `[*]${side}${group ?? ''}` : name;
    const node = this.builder.node(id, nameRange, group);
    if (name === '[*]') node.shape = side;
    if (pseudo === 'choice') node.shape = 'decision';
    if (description) {
      const described = this.descriptions.get(id) ?? { name: nameRange, statement: range, lines: [] };
      described.lines.push(this.alias(range, nameRange), this.builder.afterColon(nameRange.end, range));
      this.descriptions.set(id, described);
    }
    return id;
  }

  /** The text of `state "text" as name`. */
  private alias(statement: Range, name: Range): Range | undefined {
    return this.builder.find(QUOTED, { start: statement.start, end: name.start });
  }

  /** A composite state is a node, since transitions lead to it, and also a group. */
  private composite({ name, nameRange, range, children }: StateCompositeStmt, parent?: number): void {
    const label = this.builder.label(this.alias(range, nameRange));
    this.builder.relabel(this.builder.node(name, nameRange, parent), { start: range.start, end: nameRange.end }, label);
    const group = this.builder.group(range, {
      type: 'state',
      id: name,
      label: label ?? this.builder.verbatim(nameRange),
      parent,
    });
    for (const child of children) this.visit(child, group);
  }

  private note({ range, target, floating }: StateNoteStmt, group?: number): void {
    this.builder.note(range, this.builder.find(NOTE_TEXT, range), floating ? [] : [target], group);
  }
}

export const read: Reader = (text, limits) => {
  const { diagnostics, ast } = parseState(text, limits);
  return { diagnostics, build: (builder) => new StateReader(builder).read(ast.children) };
};
