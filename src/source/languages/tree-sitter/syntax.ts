import type { Node } from 'web-tree-sitter';
import type { LineRange } from '../../../model/position.js';
import { type OutlineScope, oneLine, type Use } from '../../outline-parts.js';

/** Reads any node into a scope. */
export type Read = (node: Node | null | undefined, scope: OutlineScope, use?: Use) => void;

export const childrenOf = (node: Node | null | undefined): Node[] =>
  node?.namedChildren.filter(({ type }) => !type.endsWith('comment')) ?? [];

export const linesOf = (node: Node, from: Node = node): LineRange => ({
  line: from.startPosition.row + 1,
  endLine: node.endPosition.row + 1,
});

export const textOf = (node: Node | null | undefined): string => oneLine(node?.text ?? '');
