import {
  parseSequence,
  type SequenceFragmentStmt,
  type SequenceMessageStmt,
  type SequenceStatementNode,
} from '@mermaid-js/diagram-sequence/language';
import type { DiagramBuilder, Range, Reader } from './builder.js';

/** What follows the keyword of `loop`, `alt`, `else` and the like. A semicolon ends it, unless it ends an entity. */
const BRANCH_LABEL = /^\w+((?:#\w{1,32};|[^\n;#])*)/d;

function addMessage(
  builder: DiagramBuilder,
  { from, to, arrow, range, children }: SequenceMessageStmt,
  group?: number,
): void {
  for (const { name, range: at } of children) builder.node(name, at);
  builder.edge(range, {
    ...(arrow.includes('reverse') ? { from: to, to: from } : { from, to }),
    label: builder.label(builder.afterColon(children.at(-1)?.range.end ?? range.start, range)),
    dashed: arrow.includes('dotted'),
    directed: !arrow.startsWith('bidirectional'),
    group,
  });
}

/** Each branch of a block is a group. The first ends where the second begins. */
function addFragment(
  builder: DiagramBuilder,
  { fragment, range, children }: SequenceFragmentStmt,
  parent?: number,
): void {
  const type = fragment === 'par_over' ? 'par' : fragment;
  const addBranch = (branch: Range, alternativeTo?: number) =>
    builder.group(branch, { type, label: builder.label(builder.find(BRANCH_LABEL, branch)), parent, alternativeTo });
  const second = children.find((child) => child.type === 'Section');
  const first = addBranch({ start: range.start, end: second?.range.start ?? range.end });
  for (const child of children) {
    if (child.type === 'Section') addAll(builder, child.children, addBranch(child.range, first));
    else addAll(builder, [child], first);
  }
}

function addAll(builder: DiagramBuilder, statements: SequenceStatementNode[], group?: number): void {
  for (const statement of statements) {
    const { range } = statement;
    if (statement.type === 'Message') addMessage(builder, statement, group);
    else if (statement.type === 'Fragment') addFragment(builder, statement, group);
    else if (statement.type === 'Box') addAll(builder, statement.children, group);
    else if (statement.type === 'Rect')
      addAll(builder, statement.children, builder.group(range, { type: 'rect', parent: group }));
    else if (statement.type === 'Participant') {
      const node = builder.node(statement.name, statement.nameRange);
      builder.relabel(node, range, builder.label(statement.alias?.range));
      if (statement.keyword === 'actor') node.shape = 'actor';
    } else if (statement.type === 'Note') {
      const nodes = statement.children.map(({ name, range: at }) => builder.node(name, at).id);
      builder.note(range, builder.afterColon(statement.children.at(-1)?.range.end ?? range.start, range), nodes, group);
    }
  }
}

export const read: Reader = (text, limits) => {
  const { diagnostics, ast } = parseSequence(text, limits);
  return { diagnostics, build: (builder) => addAll(builder, ast.children) };
};
