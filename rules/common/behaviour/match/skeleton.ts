import type { Passage } from '../../../../src/model/chapter.js';
import type { Assertion, Subject } from '../../../../src/model/claims/behaviour.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import { allMatches } from '../../../../src/model/matches.js';
import { lastAtOrBefore, type Span } from '../../../../src/model/position.js';
import { type Stretch, spanOf } from '../../../../src/model/prose.js';

/**
 * A passage as phrase tables read it: each name is `§`, each file `¤`, any other code `¢`, and what stands in
 * brackets is a skeleton of its own.
 */
export interface Skeleton {
  passage: Passage;
  text: string;
  /** From index `at` of the text on: a token, or a run of the passage's prose character for character. */
  pieces: (Stretch & { at: number; token: boolean; name?: NameMention })[];
  aside: boolean;
}

/** A statement, and the stretch of a skeleton that makes it, from its verb on. */
export interface Said extends Stretch {
  says: Assertion;
  /** Set when the phrase itself tells whose statement it is. */
  subject?: Subject;
}

/** Written as code, these are still the sentence's own words. */
const KEYWORD =
  /^(?:await|throws?|raises?|catch|except|emit|null|undefined|None|[Ff]alse|try ?[/-] ?(?:catch|except))$/;
const ARROW = /→|->|⇒/;

type Token = Stretch & { mark: string; name?: NameMention };

function tokensOf({ prose, mentions }: Passage): Map<number, Token> {
  const tokens = new Map<number, Token>();
  for (const mention of mentions.filter(({ type }) => type !== 'version')) {
    const name = mention.type === 'name' ? mention : undefined;
    const isWord = name ? KEYWORD.test(name.written) : mention.to === mention.from;
    if (!isWord) tokens.set(mention.from, { from: mention.from, to: mention.to, mark: name ? '§' : '¤', name });
  }
  for (const { type, from, to } of prose.marks) {
    const code = prose.text.slice(from, to);
    if (type !== 'code' || KEYWORD.test(code) || ARROW.test(code)) continue;
    const lead = /^(?:(?:await|new|throw|raise) ){0,2}/.exec(code)?.[0].length ?? 0;
    const first = tokens.get(from + lead);
    const isWhole = first && /^(?:\(.*\))?$/s.test(prose.text.slice(first.to, to));
    tokens.set(from, { ...(isWhole ? first : { mark: '¢' }), from, to });
  }
  return tokens;
}

const BRACKET = /[()（）]/g;

/** A name that stands alone in brackets, after plain words, is what those words mean: "stops the timer (`halt`)". */
function keepGlosses(text: string, tokens: Map<number, Token>): void {
  const ends = new Set([...tokens.values()].map(({ to }) => to));
  for (const token of [...tokens.values()]) {
    const { from, to, name } = token;
    const isAlone = /[(（]/.test(text.charAt(from - 1)) && /[)）]/.test(text.charAt(to));
    if (name && isAlone && !ends.has(from - 1) && !ends.has(from - 2))
      tokens.set(from - 1, { ...token, from: from - 1, to: to + 1 });
  }
}

export function skeletonsOf(passage: Passage): Skeleton[] {
  const { text } = passage.prose;
  const tokens = tokensOf(passage);
  keepGlosses(text, tokens);
  for (const { 0: mark, index: from } of allMatches(text, BRACKET)) {
    if (!tokens.has(from)) tokens.set(from, { from, to: from + 1, mark });
  }
  const begin = (aside: boolean): Skeleton => ({ passage, text: '', pieces: [], aside });
  const all = [begin(false)];
  const open = [...all];
  let done = 0;
  for (const { from, to, mark, name } of [...tokens.values()].sort((a, b) => a.from - b.from)) {
    if (from < done) continue;
    const current = open.at(-1) as Skeleton;
    addProse(current, done, from);
    done = to;
    if (mark === '(' || mark === '（') open.push(all[all.push(begin(true)) - 1] as Skeleton);
    else if (mark === ')' || mark === '）') open.length = Math.max(1, open.length - 1);
    else {
      current.pieces.push({ at: current.text.length, from, to, token: true, name });
      current.text += mark;
    }
  }
  addProse(open.at(-1) as Skeleton, done, text.length);
  return all;
}

function addProse(skeleton: Skeleton, start: number, to: number): void {
  const { text } = skeleton.passage.prose;
  const last = skeleton.pieces.at(-1);
  // An aside leaves a space on either side.
  const from = last && !last.token && text[last.to - 1] === ' ' && text[start] === ' ' ? start + 1 : start;
  if (from >= to) return;
  skeleton.pieces.push({ at: skeleton.text.length, from, to, token: false });
  skeleton.text += text.slice(from, to).replace(/[§¤¢\n`]/g, ' ');
}

const pieceAt = ({ pieces }: Skeleton, index: number): number => lastAtOrBefore(pieces, index, ({ at }) => at);

export function namesIn(skeleton: Skeleton, from: number, to: number): NameMention[] {
  const pieces = skeleton.pieces.slice(pieceAt(skeleton, from), pieceAt(skeleton, to) + 1);
  return pieces.flatMap(({ at, name }) => (name && from <= at && at < to ? [name] : []));
}

/** What one character of a skeleton stands for in the prose. */
function sourceOf(skeleton: Skeleton, index: number): Stretch {
  const { at = 0, from = 0, to = 0, token } = skeleton.pieces[pieceAt(skeleton, index)] ?? {};
  return token ? { from, to } : { from: from + index - at, to: from + index - at + 1 };
}

function stretchOf(skeleton: Skeleton, from: number, to: number): Stretch {
  return { from: sourceOf(skeleton, from).from, to: sourceOf(skeleton, to - 1).to };
}

export function wordsIn(skeleton: Skeleton, from: number, to: number): string {
  const stretch = stretchOf(skeleton, from, to);
  return skeleton.passage.prose.text.slice(stretch.from, stretch.to).trim();
}

export function spanIn(skeleton: Skeleton, from: number, to: number): Span {
  const piece = skeleton.text.slice(from, to);
  const stretch = stretchOf(skeleton, to - piece.trimStart().length, from + piece.trimEnd().length);
  return spanOf(skeleton.passage.prose, stretch.from, stretch.to);
}

const REACH = 160;

/** Where the run of text around an index begins and ends, between the given marks. */
function between(text: string, index: number, marks: RegExp): Stretch {
  let [from, to] = [index, index];
  while (from > 0 && index - from < REACH && !marks.test(text.charAt(from - 1))) from--;
  while (to < text.length && to - index < REACH && !marks.test(text.charAt(to))) to++;
  return { from, to };
}

export const clauseAround = ({ text }: Skeleton, index: number): Stretch => between(text, index, /[，,；;：:。—]/);

/** The clauses that share a subject and a condition. */
export const periodAround = ({ text }: Skeleton, index: number): Stretch => between(text, index, /[；;。]/);
