import type { Passage, Reading } from '../model/chapter.js';
import type { Diagram } from '../model/diagram.js';
import type { Block, CodeBlock, Document } from '../model/document.js';
import { allMatches } from '../model/matches.js';
import { type Mark, type Prose, type Stretch, spanOf, splitProse } from '../model/prose.js';
import { tokenize } from '../source/lexer/index.js';
import { resolveContinuations } from './mentions/files/index.js';
import { findMentions } from './mentions/index.js';
import { bounded, sentencesOf } from './sentences.js';
import { isUnwritten, readStatements } from './statements.js';

const PLAIN_FENCES = new Set(['', 'text', 'txt', 'plain', 'plaintext', 'tree', 'ascii']);
const COMMENT_OPENER = /^\s{0,200}(?:\/\/[/!]?|\/\*{1,2}|\*(?!\/)|#{1,3}|--|<!--|"""|''')?/;
const COMMENT_CLOSER = /(?:\*\/|-->|"""|''')\s{0,20}$/;
/** A line of a stack trace is the output of some run, often a made-up one. */
const STACK_FRAME = /^\s{1,40}at (?:async |new )?\S{1,200} \(\S{1,400}:\d+:\d+\)\s{0,4}$/;

type Piece = Pick<Passage, 'role' | 'prose'>;

/** Markdown does not read backticks in fences and labels, but authors mean the same by them. */
function withCodeMarks(prose: Prose): Prose {
  const marks = allMatches(prose.text, /`[^`\n]{1,300}`/g).map(
    ({ 0: found, index }): Mark => ({ type: 'code', from: index + 1, to: index + found.length - 1 }),
  );
  return marks.length > 0 ? { ...prose, marks: [...prose.marks, ...marks] } : prose;
}

const cut = (role: Passage['role'], prose: Prose, stretches: Stretch[]): Piece[] =>
  splitProse(prose, stretches).map((piece) => ({ role, prose: piece }));

const whole = (role: Passage['role'], prose: Prose): Piece[] =>
  cut(role, prose, bounded(prose.text, 0, prose.text.length));

function linesOf(text: string, offset = 0): (Stretch & { text: string })[] {
  return allMatches(text, /[^\n]+/g).map(({ 0: line, index }) => ({
    text: line,
    from: offset + index,
    to: offset + index + line.length,
  }));
}

function fencePieces({ prose, info, language }: CodeBlock): Piece[] {
  const title = info.text.trim().toLowerCase() === language && /^[\w+#-]*$/.test(language) ? [] : whole('info', info);
  if (PLAIN_FENCES.has(language)) {
    const lines = linesOf(prose.text).flatMap(({ text, from, to }) =>
      STACK_FRAME.test(text) ? [] : bounded(prose.text, from, to),
    );
    return [...title, ...cut('line', prose, lines)];
  }
  const marked = tokenize(prose.text, language)
    .filter((token) => token.type === 'comment')
    .flatMap((token) => linesOf(token.text, token.start));
  // Authors head a fence with `// path` whatever its language.
  const label = marked[0]?.from === 0 ? [] : linesOf(/^\/\/ \S{1,400}\.\w.*/.exec(prose.text)?.[0] ?? '');
  const comments = [...label, ...marked.filter(({ from }) => from >= (label[0]?.to ?? 0))].flatMap(
    ({ text, from, to }) => {
      const length = (marker: RegExp) => marker.exec(text)?.[0].length ?? 0;
      return bounded(prose.text, from + length(COMMENT_OPENER), to - length(COMMENT_CLOSER));
    },
  );
  return [...title, ...cut('comment', prose, comments)];
}

function labelPieces({ nodes, edges, groups, notes }: Diagram): Piece[] {
  return [...nodes, ...edges, ...groups, ...notes]
    .flatMap((part) => [part.label, ...(('members' in part && part.members) || [])])
    .flatMap((label) => (label ? whole('label', label) : []))
    .sort((a, b) => spanOf(a.prose).start - spanOf(b.prose).start);
}

function piecesOf(block: Block): Piece[] {
  if (block.type === 'code' || block.type === 'diagram') {
    const pieces = block.type === 'code' ? fencePieces(block) : labelPieces(block.diagram);
    return pieces.map(({ role, prose }) => ({ role, prose: withCodeMarks(prose) }));
  }
  if (block.type === 'paragraph') return cut('sentence', block.prose, sentencesOf(block.prose));
  return isUnwritten(block) ? [] : whole(block.type, block.prose);
}

/** Cuts a document into passages and statements, and finds what each one mentions. */
export function readPassages(document: Document): Reading {
  const passages: Passage[] = [];
  const passagesOf = document.blocks.map((block, index) =>
    piecesOf(block).map(({ role, prose }) => {
      const passage: Passage = { role, prose, block: index, span: spanOf(prose), mentions: [] };
      passage.mentions = findMentions(passage);
      return passages.push(passage) - 1;
    }),
  );
  resolveContinuations(passages, document);
  const reading = { document, passages, passagesOf };
  return { ...reading, statements: readStatements(reading) };
}
