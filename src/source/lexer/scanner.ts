import type { Token } from '../../model/facts/tokens.js';
import { matchAt } from '../../model/matches.js';
import { memoByObject } from '../../model/memo.js';
import { classOf, codesOf, DIGIT, IDEOGRAPH, isWordAt, LETTER, SPACE, wordEnd } from './characters.js';
import type { Syntax } from './syntax.js';

const NEWLINE = 10;
const BLANK = 32;
const HASH = 35;
const DOLLAR = 36;
const SLASH = 47;
const COLON = 58;
const BACKSLASH = 92;
const BACKTICK = 96;
const OPEN_BRACE = 123;
const CLOSE_BRACE = 125;

// `>>` is left as two tokens, since it mostly closes two lists of type arguments.
const OPERATOR =
  /\.\.[.=]?|[=!]==?|=>|->|:[:=]|\?\.(?!\d)|(?:\?\?|&&|\|\||\*\*|<<)=?|\+\+|--|[-+*/%&|^<>]=|[\ud800-\udbff][\udc00-\udfff]|./sy;
const NUMBER = /0[box]\w+|\d[\d_]*(?:\.\d[\d_]*)?(?:e[+-]?\d+)?\w*/iy;
const RUST_CHARACTER = /'(?:[^\\'\n]|\\[^\n][^'\n]{0,8})'/uy;
const RUST_RAW_OPENING = /[bc]?r(#{0,32})"/y;
const REGEX_LITERAL = /\/(?![*>])(?:[^\\/[\n]|\\.|\[(?:[^\\\]\n]|\\.){0,200}\]){1,400}\/[a-z]{0,8}/y;
const BEFORE_EXPRESSION = /^(?:return|typeof|case|in|of|yield|await|else|[^\w)\]}<'"`$]+)$/;
const REST_OF_STATEMENT = /[ \t]*(?:[#\r\n]|$)/y;

/** The characters that can be an operator's second. Any beyond ASCII may be half of a pair. */
const CONTINUES = new Uint8Array(0x10000).fill(1, 128);
for (const character of '.=>:?&|*<+-') CONTINUES[character.charCodeAt(0)] = 1;

const BEGINS_WORD = 1;
const BEGINS_OPERATOR = 2;
const SOLITARY = 3;
/** A brace that may close a template's `${`. */
const COUNTED_BRACE = 4;
const OPENS_COMMENT = 5;
const OPENS_STRING = 6;

/** What each ASCII character may begin, so that most need no further test. */
const rolesOf = memoByObject((syntax: Syntax) => {
  const roles = Uint8Array.from({ length: 128 }, (_, code) => (classOf(code) === LETTER ? BEGINS_WORD : 0));
  const give = (characters: Iterable<string>, role: number) => {
    for (const text of characters) roles[text.charCodeAt(0)] = role;
  };
  give('.=<>:?!&|*+-', BEGINS_OPERATOR);
  give('()[]{},;', SOLITARY);
  if (syntax.script) give('{}', COUNTED_BRACE);
  give([...syntax.lineComments, ...syntax.blockComments.map(([open]) => open)], OPENS_COMMENT);
  give(syntax.quotes + syntax.longQuotes, OPENS_STRING);
  return roles;
});

/** A cursor over a text's tokens. It makes no object for a token, as it runs over whole repositories. */
export class Scanner {
  type: Token['type'] = 'comment';
  start = 0;
  end = 0;
  /** Whether the token is the first on its line. */
  startsLine = true;
  readonly codes: Uint16Array;

  private readonly roles: Uint8Array;
  private lastStart = 0;
  private lastEnd = 0;
  private depth = 0;
  /** The bracket depth at each open `${`. */
  private readonly templates: number[] = [];
  /** For each quote, the offset before which it is known to close no string. This keeps a long line linear. */
  private readonly unclosedUntil = new Map<string, number>();

  constructor(
    readonly text: string,
    private readonly syntax: Syntax,
  ) {
    this.codes = codesOf(text);
    this.roles = rolesOf(syntax);
  }

  /** Moves to the next token; false at the end. */
  next(): boolean {
    const { codes } = this;
    if (this.type !== 'comment') {
      this.lastStart = this.start;
      this.lastEnd = this.end;
    }
    let at = this.end;
    let startsLine = at === 0;
    let code = codes[at] as number;
    for (; code === BLANK || ((code < BLANK || code >= 128) && classOf(code) === SPACE); code = codes[++at] as number) {
      if (code !== NEWLINE) continue;
      if (at === codes.length - 1) return false;
      startsLine = true;
    }
    this.start = at;
    this.startsLine = startsLine;
    const role = code < 128 ? (this.roles[code] as number) : 0;
    if (role === BEGINS_WORD) return this.word();
    if (role === SOLITARY || (role === BEGINS_OPERATOR && CONTINUES[codes[at + 1] as number] === 0))
      return this.take('operator', at + 1);
    const kind = classOf(code);
    if (kind === LETTER) return this.word();
    if (kind === DIGIT) return this.take('number', this.matchEnd(NUMBER, at));
    if (kind !== IDEOGRAPH) return this.punctuation(code, role);
    while (this.classAt(at) === IDEOGRAPH) at++;
    return this.take('word', at);
  }

  private classAt(at: number): number {
    return classOf(this.codes[at] as number);
  }

  /** Takes the token that ends at `end`; false when there is none. */
  private take(type: Token['type'], end: number): boolean {
    if (end < 0) return false;
    this.type = type;
    this.end = end;
    return true;
  }

  private matchEnd(pattern: RegExp, at: number): number {
    pattern.lastIndex = at;
    return pattern.test(this.text) ? pattern.lastIndex : -1;
  }

  private after(closing: string, from: number): number {
    const at = this.text.indexOf(closing, from);
    return at < 0 ? this.text.length : at + closing.length;
  }

  private word(): boolean {
    const end = wordEnd(this.codes, this.start + 1);
    return (end - this.start <= 2 && this.prefixedString(end)) || this.take('word', end);
  }

  private prefixedString(end: number): boolean {
    const { text, start, syntax } = this;
    const next = this.codes[end] as number;
    const quoted = next < 128 && this.roles[next] === OPENS_STRING;
    if (!syntax.stringPrefix || (!quoted && next !== HASH)) return false;
    const raw = syntax.rust && matchAt(RUST_RAW_OPENING, text, start);
    if (raw) return this.take('string', this.after(`"${raw[1]}`, start + raw[0].length));
    return quoted && syntax.stringPrefix.test(text.slice(start, end)) && this.string(end);
  }

  private punctuation(code: number, role: number): boolean {
    if (role === COUNTED_BRACE) return this.brace(code);
    if (role === OPENS_COMMENT && this.take('comment', this.commentEnd())) return true;
    if (role === OPENS_STRING && this.string(this.start)) return true;
    if (this.syntax.script) {
      if (code === BACKTICK) return this.templatePart();
      if (code === SLASH && this.regularExpression()) return true;
    }
    const next = this.codes[this.start + 1] as number;
    if (code === COLON && next === COLON) return this.take('operator', this.start + 2);
    const alone = CONTINUES[next] === 0;
    return this.take('operator', alone ? this.start + 1 : this.matchEnd(OPERATOR, this.start));
  }

  private brace(code: number): boolean {
    if (code === CLOSE_BRACE && this.templates.length > 0 && this.templates.at(-1) === this.depth) {
      this.templates.pop();
      return this.templatePart();
    }
    this.depth += code === OPEN_BRACE ? 1 : -1;
    return this.take('operator', this.start + 1);
  }

  private commentEnd(): number {
    const { text, start, syntax } = this;
    for (const [open, close] of syntax.blockComments) {
      if (!text.startsWith(open, start)) continue;
      return syntax.nestedComments ? this.nestedCommentEnd(open, close) : this.after(close, start + 2);
    }
    if (syntax.spacedComments && start > 0 && this.classAt(start - 1) !== SPACE) return -1;
    if (!syntax.lineComments.some((marker) => text.startsWith(marker, start))) return -1;
    const end = text.indexOf('\n', start);
    if (end < 0) return text.length;
    return text[end - 1] === '\r' ? end - 1 : end;
  }

  private nestedCommentEnd(open: string, close: string): number {
    const { text } = this;
    let at = this.start + open.length;
    for (let depth = 1; depth > 0 && at < text.length; ) {
      const step = Number(text.startsWith(open, at)) - Number(text.startsWith(close, at));
      depth += step;
      at += step === 0 ? 1 : close.length;
    }
    return at;
  }

  /** A quote that nothing closes is no string: in a fragment or in JSX it is mostly an apostrophe. */
  private string(opening: number): boolean {
    const { text, syntax } = this;
    const quote = text.charAt(opening);
    if (syntax.rust && quote === "'") return this.take('string', this.matchEnd(RUST_CHARACTER, opening));
    if (syntax.apostrophes && quote === "'" && isWordAt(text, opening - 1)) return false;
    const triple = syntax.tripleQuotes && text.startsWith(quote.repeat(3), opening);
    const end = this.stringEnd(opening, triple ? quote.repeat(3) : quote, triple || !syntax.quotes.includes(quote));
    if (triple && end < 0) return this.take(this.isDocstring(text.length) ? 'comment' : 'string', text.length);
    return this.take(triple && this.isDocstring(end) ? 'comment' : 'string', end);
  }

  private stringEnd(opening: number, quote: string, spansLines: boolean): number {
    const { text } = this;
    if (this.unclosedUntil.size > 0 && opening < (this.unclosedUntil.get(quote) ?? 0)) return -1;
    const escapes = !this.syntax.rawQuotes.includes(quote.charAt(0));
    const first = quote.charCodeAt(0);
    let at = opening + quote.length;
    for (; at < text.length; at++) {
      const code = this.codes[at];
      if (code === first && text.startsWith(quote, at)) return at + quote.length;
      if (code === BACKSLASH && escapes) at += text.startsWith('\r\n', at + 1) ? 2 : 1;
      else if (code === NEWLINE && !spansLines) break;
    }
    this.unclosedUntil.set(quote, at);
    return -1;
  }

  /** A string that is a whole statement. After an opening bracket, a comma or an operator it is a value. */
  private isDocstring(end: number): boolean {
    if (!this.syntax.docstrings || !this.startsLine || this.matchEnd(REST_OF_STATEMENT, end) < 0) return false;
    return !/[([{,=+%\\]/.test(this.text.charAt(this.lastEnd - 1));
  }

  /** From a backtick or the `}` of a substitution to the next `${` or backtick. */
  private templatePart(): boolean {
    const { text } = this;
    for (let at = this.start + 1; at < text.length; at++) {
      const code = this.codes[at];
      if (code === BACKTICK) return this.take('string', at + 1);
      if (code === BACKSLASH) at++;
      else if (code === DOLLAR && this.codes[at + 1] === OPEN_BRACE) {
        this.templates.push(this.depth);
        return this.take('string', at + 2);
      }
    }
    return this.take('string', text.length);
  }

  private regularExpression(): boolean {
    const before = this.text.slice(this.lastStart, this.lastEnd);
    if (before && !before.endsWith('${') && !BEFORE_EXPRESSION.test(before)) return false;
    return this.take('string', this.matchEnd(REGEX_LITERAL, this.start));
  }
}
