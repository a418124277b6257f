import type { Diagram } from '../../model/diagram.js';

const KEYWORD =
  '(?:loop|alt|opt|par|and|else|end|rect|box|note|break|critical|option|actor|links?|title|create|destroy)';
const ARROW = '(?:--?>>?|--?[x)])[+-]?';
/** A participant whose id is a keyword, where it is declared, sends, receives, or has a note or an activation. */
const KEYWORD_AS_PARTICIPANT = new RegExp(
  `(?<=^[ \\t]{0,80}(?:participant|actor|activate|deactivate) {1,9})${KEYWORD}\\b` +
    `|(?<=^[ \\t]{0,80})${KEYWORD}(?= {0,9}${ARROW})` +
    `|(?<=^[^:\\n]{1,200}(?:${ARROW}|over|of|,) {0,9})${KEYWORD}(?= {0,9}[:,])`,
  'gim',
);
/** A node's or an edge's label that has no quotes. */
const BARE_LABEL =
  /(?<=\w\[)[^"[\]\n(/\\][^[\]\n]{0,300}(?=\])|(?<=\w\{)[^"{}\n][^{}\n]{0,300}(?=\})|(?<=[>-]\|)[^"|\n][^|\n]{0,300}(?=\|)/g;

/**
 * A diagram's text with its commonest slips covered up, so that the rest of it can still be checked. Every character
 * keeps its place, and labels are read from the text as written.
 */
export function masked(text: string, type: Diagram['type']): string {
  if (type === 'sequence') return text.replace(KEYWORD_AS_PARTICIPANT, (id) => `_${id.slice(1)}`);
  return type === 'flowchart' ? text.replace(BARE_LABEL, (label) => label.replace(/[(){}"|@]/g, '_')) : text;
}
