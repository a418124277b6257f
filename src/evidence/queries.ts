import { isDistinctive, isKeyword } from '../document/mentions/names/shape.js';
import type { Chapter, Mention } from '../model/chapter.js';
import type { Diagram } from '../model/diagram.js';
import { allMatches } from '../model/matches.js';
import type { Statement } from '../model/statement.js';
import { blockAt, cellsAround, headingsOver, leadInsOf } from '../resolve/names/layout.js';
import { characterPairs, lineTerm, MARKS, spellingOf, stemsOf, WORD } from './terms.js';
import { translationsIn } from './translate.js';
import { WEIGHTS } from './weights.js';

/** Terms to look for, each with its weight. */
export type Query = Map<string, number>;

const FENCE_LINES_A_QUERY = 2;
const NEAR_LINES = 3;
const LEAST_CLAUSE_WORDS = 4;
const MOST_QUERIES_A_FENCE = 32;
const MOST_CLAUSES = 6;
const CLAUSE_END = /[，；：]|——|[,;:|—] /;
const PATH = /(?<![\w./-])[\w./-]{0,200}\/[\w.-]{1,80}\.[a-z]{1,4}\b(?::[\d,-]+)?/g;

export const mentionsOf = ({ passages }: Chapter, statement: Statement): Mention[] =>
  statement.passages.flatMap((index) => passages[index]?.mentions ?? []);

/** The words of a text that can only be code, and those that it writes as calls. */
export function namesIn(text: string): string[] {
  return allMatches(text, WORD).flatMap(({ 0: word, index }) =>
    !isKeyword(word) && (isDistinctive(word) || (word.length > 2 && text[index + word.length] === '(')) ? word : [],
  );
}

function addText(query: Query, written: string, weight: number, named: ReadonlySet<string>): void {
  const add = (term: string, own: number) => query.set(term, Math.max(query.get(term) ?? 0, own * weight));
  const addStem = (stem: string, own: number) => {
    add(stem, own);
    add(MARKS.ownerWord + stem, own * WEIGHTS.ownerWord);
  };
  // A path says which file, which the scope has seen to, and a list's numbers say nothing.
  const text = written.replace(PATH, ' ').replace(/(?<![\w.])\d{1,2}[.)]\s/g, ' ');
  const names = new Set(namesIn(text));
  const isChinese = /\p{Script=Han}/u.test(text);
  for (const word of new Set(text.match(WORD))) {
    for (const stem of stemsOf(word)) addStem(stem, WEIGHTS.word);
    // A capital, or a Latin word among Chinese ones, often marks a name that has no backticks.
    const certainty =
      names.has(word) || named.has(word) ? 1 : isChinese || /^[A-Z]/.test(word) ? WEIGHTS.likelyName : 0;
    if (certainty === 0 || stemsOf(word).length === 0) continue;
    for (const kind of ['identifier', 'call', 'declares', 'inside'] as const)
      add(MARKS[kind] + spellingOf(word), certainty * WEIGHTS[kind]);
  }
  for (const stems of translationsIn(text))
    for (const stem of stems) addStem(stem, WEIGHTS.translated / Math.sqrt(stems.length));
  for (const pair of characterPairs(text)) add(pair, WEIGHTS.word / 2);
}

/** An edge says most by its label and, outside a sequence, by where it leads. A call is written in its sender. */
function addEdges(query: Query, { type, nodes, edges }: Diagram, own: readonly number[], named: ReadonlySet<string>) {
  const labelOf = (id: string) => nodes.find((node) => node.id === id)?.label.text ?? id;
  const isMessage = type === 'sequence';
  for (const { from, to, label } of own.flatMap((index) => edges[index] ?? [])) {
    addText(query, labelOf(from), isMessage ? WEIGHTS.participant : WEIGHTS.edgeStart, named);
    addText(query, labelOf(to), isMessage ? WEIGHTS.participant : WEIGHTS.edgeEnd, named);
    addText(query, label?.text ?? '', 1, named);
    for (const name of isMessage ? (labelOf(from).match(WORD) ?? []) : [])
      query.set(MARKS.inside + spellingOf(name), WEIGHTS.sender);
  }
}

/** A fence makes a claim with every line, so it is looked for a few lines at a time. */
function fenceQueries(text: string, around: Query, named: ReadonlySet<string>): Query[] {
  const lines = text.split('\n').filter((line) => /\p{L}/u.test(line));
  const step = Math.max(FENCE_LINES_A_QUERY, Math.ceil(lines.length / MOST_QUERIES_A_FENCE));
  const queries: Query[] = [];
  for (let from = 0; from < lines.length; from += step) {
    const query = new Map(around);
    const own = lines.slice(from, from + step);
    addText(
      query,
      lines.slice(Math.max(0, from - NEAR_LINES), from + step + NEAR_LINES).join('\n'),
      WEIGHTS.nearLines,
      named,
    );
    addText(query, own.join('\n'), 1, named);
    for (const term of own.map(lineTerm)) if (term) query.set(term, WEIGHTS.line);
    queries.push(query);
  }
  return queries;
}

/** A long sentence or row is looked for whole, and then clause by clause, since each may be decided elsewhere. */
function proseQueries(text: string, around: Query, named: ReadonlySet<string>): Query[] {
  const clauses = text
    .split(CLAUSE_END)
    .filter((clause) => (clause.match(/\w+|\p{L}{2}/gu) ?? []).length >= LEAST_CLAUSE_WORDS);
  return [text, ...(clauses.length > 1 ? clauses.slice(0, MOST_CLAUSES) : [])].map((part) => {
    const query = new Map(around);
    addText(query, text, WEIGHTS.restOfSentence, named);
    addText(query, part, 1, named);
    return query;
  });
}

export function queriesFor(chapter: Chapter, statement: Statement): Query[] {
  const { block } = statement;
  const named = new Set(mentionsOf(chapter, statement).flatMap((each) => (each.type === 'name' ? each.parts : [])));
  const textOf = (blocks: readonly number[]) =>
    blocks.map((at) => blockAt(chapter, at).prose.text.slice(-300)).join('\n');

  const query: Query = new Map();
  addText(query, textOf(headingsOver(chapter, block).slice(0, 2)), WEIGHTS.heading, named);
  const introduction = textOf([...leadInsOf(chapter, block).slice(0, 1), ...cellsAround(chapter, block).header]);
  addText(query, introduction, WEIGHTS.surroundings, named);
  if (statement.role === 'code') return fenceQueries(statement.words, query, named);
  const found = blockAt(chapter, block);
  if (found.type === 'diagram' && statement.edges) addEdges(query, found.diagram, statement.edges, named);
  else return proseQueries(statement.words, query, named);
  return [query];
}
