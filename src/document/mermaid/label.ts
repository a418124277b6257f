import { decodeString } from 'micromark-util-decode-string';
import type { Prose } from '../../model/prose.js';
import { readBoldAndStruck } from '../markdown/inline.js';
import { readLiterals } from '../markdown/literals.js';
import { Markup } from '../markdown/markup.js';

const QUOTED = /^"`[^`]*`"$|^"[^"]*"$/;
/** Mermaid writes `&quot;` as `#quot;` and `&#35;` as `#35;`. */
const ENTITY = /(?<!&)#(\d{1,7}|[A-Za-z]{2,32});/g;
const LINE_BREAK = /[ \t]{0,80}(?:\\n|\n|<br ?\/?>)\s{0,200}/gi;
const UNSEEN = /\bfa[bklrs]?:fa-[\w-]{1,60} ?|^:?(?:no)?wrap:/g;

/** What a reader sees of a label, given as written. */
export function readLabel(raw: Prose): Prose {
  const markup = new Markup(raw);
  const { text } = raw;
  if (QUOTED.test(text)) {
    const quote = /^"`[^`]*`"$/.test(text) ? 2 : 1;
    markup.unwrap({ from: 0, to: text.length }, { from: quote, to: text.length - quote });
    markup.endPass();
  }
  markup.each(LINE_BREAK, (_, { from, to }) => markup.cut(from, to, '\n'));
  markup.each(UNSEEN, (_, { from, to }) => markup.cut(from, to));
  markup.each(ENTITY, ([, name = ''], { from, to }) => {
    const character = decodeString(/^\d/.test(name) ? `&#${name};` : `&${name};`);
    if (!character.endsWith(';') || character === ';') markup.cut(from, to, character);
  });
  readLiterals(markup, []);
  readBoldAndStruck(markup);
  return markup.prose();
}
