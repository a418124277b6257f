import type { Token } from '../../model/facts/tokens.js';
import type { Evidence } from '../../model/report.js';
import { tokenize } from '../../source/lexer/index.js';
import { escapeMarkup } from '../escape.js';

const KEYWORDS = new Set(
  `as async await break case catch class const continue def defer elif else enum except export extends false finally fn
  for from func function if impl implements import in interface let match new None not null pub raise readonly return
  self struct switch this throw trait true True False try type undefined var while with yield`.split(/\s+/),
);

function classOf({ type, text }: Token): string | undefined {
  if (type === 'word') return KEYWORDS.has(text) ? 'keyword' : undefined;
  return type === 'operator' ? undefined : type;
}

/** An excerpt as numbered lines of coloured code, with the lines marked that its `counterpart` lacks. */
export function highlight({ excerpt, path, line }: Evidence, counterpart?: Evidence): string {
  let html = '';
  let done = 0;
  for (const token of tokenize(excerpt, path.split('.').at(-1) ?? '')) {
    const name = classOf(token);
    if (!name || token.start < done) continue;
    const pieces = token.text.split('\n').map((piece) => `<span class="${name}">${escapeMarkup(piece)}</span>`);
    html += escapeMarkup(excerpt.slice(done, token.start)) + pieces.join('\n');
    done = token.start + token.text.length;
  }
  const lines = (html + escapeMarkup(excerpt.slice(done))).split('\n');
  const other = counterpart?.excerpt.split('\n');
  const rows = excerpt.split('\n').map((text, index) => {
    const changed = other && !other.includes(text) ? ' class="changed"' : '';
    return `<span data-line="${line + index}"${changed}>${lines[index]}\n</span>`;
  });
  return `<pre class="code">${rows.join('')}</pre>`;
}
