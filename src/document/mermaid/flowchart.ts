import {
  type FlowEdge,
  type FlowModel,
  type FlowNodeStmt,
  type FlowStatementNode,
  parseFlowchart,
} from '@mermaid-js/diagram-flowchart/language';
import type { DiagramBuilder, Reader } from './builder.js';

const DECISIONS = new Set(['diamond', 'diam', 'decision', 'question']);
const DATA_LABEL = /\blabel\s{0,9}:\s{0,9}(?:("[^"]*")|'([^']*)'|([^,}\n]*))/d;

function build(builder: DiagramBuilder, statements: FlowStatementNode[], model: FlowModel): void {
  const shapes = new Map(model.vertices.map(({ id, type }) => [id, type ?? '']));
  const links = new Map(model.edges.map((edge) => [edge.ast, edge]));
  const subgraphs = new Set(model.subgraphs.map(({ id }) => id));
  const owners = new Map(model.subgraphs.flatMap(({ id, nodes }) => nodes.map((node) => [node, id])));
  const groups = new Map<string | undefined, number>();

  const addNode = ({ name, nameRange, range, label, dataRange }: FlowNodeStmt) => {
    if (subgraphs.has(name) || !shapes.has(name)) return;
    const node = builder.node(name, nameRange, groups.get(owners.get(name)));
    builder.relabel(node, range, builder.label((dataRange && builder.find(DATA_LABEL, dataRange)) ?? label?.range));
    if (DECISIONS.has(shapes.get(name) ?? '')) node.shape = 'decision';
  };
  const addEdge = ({ id, from, to, range, label }: FlowEdge, group?: number) => {
    const { type = '', stroke } = links.get(id) ?? {};
    // A cross at its end says that the work does not go there.
    const directed = type !== 'arrow_open' && type !== 'arrow_cross' && !type.startsWith('double_');
    const invisible = stroke === 'invisible' || undefined;
    builder.edge(range, {
      from,
      to,
      label: builder.label(label?.range),
      dashed: stroke === 'dotted',
      directed,
      invisible,
      group,
    });
  };
  const visit = (statement: FlowStatementNode, parent?: number) => {
    if (statement.type === 'Subgraph') {
      const { name, range, title, children } = statement;
      const group = builder.group(range, { type: 'subgraph', id: name, label: builder.label(title?.range), parent });
      groups.set(name, group);
      for (const child of children) visit(child, group);
    } else if (statement.type === 'Embed') {
      builder.relabel(
        builder.node(statement.name, statement.nameRange, parent),
        statement.range,
        builder.label(statement.title?.range),
      );
    } else if (statement.type === 'Chain') {
      for (const part of statement.children) {
        if (part.type === 'Node') addNode(part);
        else addEdge(part, parent);
      }
    }
  };
  for (const statement of statements) visit(statement);
}

export const read: Reader = (text, limits) => {
  const { diagnostics, ast, model } = parseFlowchart(text, limits);
  return { diagnostics, build: (builder) => build(builder, ast.children, model) };
};
