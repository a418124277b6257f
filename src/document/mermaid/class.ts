import {
  type ClassMemberNode,
  type ClassRelationStmt,
  type ClassStatementNode,
  parseClass,
} from '@mermaid-js/diagram-class/language';
import type { DiagramEdge, DiagramNode } from '../../model/diagram.js';
import type { DiagramBuilder, Range, Reader } from './builder.js';

/** For each kind of arrow head, its relation, and the end that makes the right-hand class the subject. */
const HEADS: [head: RegExp, relation: DiagramEdge['relation'], reversed: RegExp][] = [
  [/\||\(\)/, 'inherits', /^(?:<\||\(\))/],
  [/[*o]/, 'has', /^[^*o]/],
  [/[<>]/, 'uses', /^<.*[^>]$/],
];

function addClass(builder: DiagramBuilder, name: string, at: Range, group?: number): DiagramNode {
  const id = name.replace(/~.*/s, '');
  const start = at.start + Math.max(0, builder.text(at).indexOf(id));
  return builder.node(id, { start, end: Math.min(at.end, start + id.length) }, group);
}

function addMembers(builder: DiagramBuilder, node: DiagramNode, members: ClassMemberNode[]): void {
  for (const { range } of members.filter(({ text }) => !text.startsWith('<<'))) {
    node.members ??= [];
    node.members.push(builder.verbatim(builder.find(/^:?([\s\S]*)/d, range) ?? range));
  }
}

function addRelation(builder: DiagramBuilder, { children, arrowRange, label, range }: ClassRelationStmt): void {
  const [left, right] = children.map(({ name, range: at }) => addClass(builder, name, at).id) as [string, string];
  const arrow = builder.text(arrowRange).trim();
  const [, relation, reversed] = HEADS.find(([head]) => head.test(arrow)) ?? [];
  builder.edge(range, {
    ...(reversed?.test(arrow) ? { from: right, to: left } : { from: left, to: right }),
    label: builder.label(label && builder.find(/^\s*:?([\s\S]*)/d, label.range)),
    dashed: arrow.includes('..'),
    directed: relation !== undefined && !/^<.*>$/.test(arrow),
    relation,
  });
}

function addAll(builder: DiagramBuilder, statements: ClassStatementNode[], group?: number): void {
  for (const statement of statements) {
    const { range } = statement;
    if (statement.type === 'Relation') addRelation(builder, statement);
    else if (statement.type === 'ClassRef') addClass(builder, statement.name, range, group);
    else if (statement.type === 'Class') {
      const node = addClass(builder, statement.name, statement.nameRange, group);
      builder.relabel(node, range, builder.label(statement.label?.range));
      addMembers(builder, node, statement.children);
    } else if (statement.type === 'MemberStatement') {
      const [owner, ...members] = statement.children;
      addMembers(builder, addClass(builder, owner.name, owner.range), members);
    } else if (statement.type === 'Note') {
      builder.note(
        range,
        statement.text.range,
        statement.children.map(({ classId }) => classId),
        group,
      );
    } else if (statement.type === 'Namespace') {
      const label = builder.label(statement.label?.range ?? builder.find(/^namespace\s+([^\s{]+)/d, range));
      addAll(
        builder,
        statement.children,
        builder.group(range, { type: 'subgraph', id: statement.name, label, parent: group }),
      );
    }
  }
}

export const read: Reader = (text, limits) => {
  const { diagnostics, ast } = parseClass(text, limits);
  return { diagnostics, build: (builder) => addAll(builder, ast.children) };
};
