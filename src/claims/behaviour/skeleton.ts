import type { Passage } from '../../model/chapter.js';
import type { NameMention } from '../../model/claims/names.js';
import type { Span } from '../../model/position.js';
import { type Stretch, spanOf } from '../../model/prose.js';

/**
 * A passage as phrase tables read it: each name is `§`, each file `¤`, any other code `¢`, and what stands in
 * brackets is a skeleton of its own.
 */
export interface Skeleton {
  passage: Passage;
  text: string;
  /** For each character, what it stands for in the passage's prose. */
  units: (Stretch & { name?: NameMention })[];
  aside: boolean;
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

export function skeletonsOf(passage: Passage): Skeleton[] {
  const { text } = passage.prose;
  const tokens = tokensOf(passage);
  const begin = (aside: boolean): Skeleton => ({ passage, text: '', units: [], aside });
  const all = [begin(false)];
  const open = [...all];
  for (let at = 0; at < text.length; ) {
    const character = text.charAt(at);
    const token = tokens.get(at) ?? { from: at, to: at + 1, mark: /[§¤¢\n`]/.test(character) ? ' ' : character };
    at = Math.max(token.to, at + 1);
    const current = open.at(-1) as Skeleton;
    if (token.mark === '(' || token.mark === '（') {
      open.push(begin(true));
      all.push(open.at(-1) as Skeleton);
    } else if ((token.mark === ')' || token.mark === '）') && open.length > 1) open.pop();
    else if (token.mark !== ' ' || !current.text.endsWith(' ')) {
      current.text += token.mark;
      current.units.push(token);
    }
  }
  return all;
}

export function namesIn({ units }: Skeleton, from: number, to: number): NameMention[] {
  return units.slice(from, to).flatMap(({ name }) => name ?? []);
}

function stretchOf({ units }: Skeleton, from: number, to: number): Stretch {
  return { from: units[from]?.from ?? 0, to: units[to - 1]?.to ?? 0 };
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
