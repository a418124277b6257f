import { numberOf } from '../../../model/arithmetic.js';
import type { Token } from '../../../model/facts/tokens.js';
import { remembered } from '../../../model/memo.js';
import type { Nest } from '../../declaration-list.js';
import { tokenize } from '../../lexer/index.js';
import { type AddKey, keyReader } from './keys.js';

/** TOML parsers give no positions, so the keys are read from tokens. */
class TomlKeys {
  private at = 0;
  private readonly tables = new Map<string, Nest>();

  constructor(
    private readonly tokens: Token[],
    private readonly addKey: AddKey,
  ) {}

  read(): void {
    let table: Nest = {};
    while (this.at < this.tokens.length) {
      if (this.peek() === '[') table = this.header();
      else this.pair(table);
    }
  }

  private peek(): string | undefined {
    return this.tokens[this.at]?.text;
  }

  private header(): Nest {
    const start = this.tokens[this.at]?.start ?? 0;
    while (this.peek() === '[') this.at++;
    const path = this.path();
    while (this.peek() === ']') this.at++;
    return this.declare({}, path, start);
  }

  private pair(table: Nest): void {
    const start = this.tokens[this.at]?.start ?? 0;
    const path = this.path();
    const assigns = this.peek() === '=';
    if (assigns || path.length === 0) this.at++;
    if (assigns) this.value(this.declare(table, path, start, this.scalar()));
  }

  /** The number, boolean or one-line string that comes next. */
  private scalar(): unknown {
    const isNegative = this.peek() === '-';
    const [token, next] = this.tokens.slice(this.at + Number(isNegative), this.at + Number(isNegative) + 2);
    if (!token || (next?.line === token.line && !/^[,}]$/.test(next.text))) return undefined;
    if (token.type === 'string') return /^(?:"""|''')/.test(token.text) ? undefined : token.text.slice(1, -1);
    return /^(?:true|false)$/.test(token.text)
      ? token.text === 'true'
      : numberOf(`${isNegative ? '-' : ''}${token.text}`);
  }

  /** The parts of a dotted key, up to its `=` or `]`. */
  private path(): string[] {
    const line = this.tokens[this.at]?.line;
    const parts: string[] = [];
    let continues = false;
    for (let token = this.tokens[this.at]; token && token.line === line; token = this.tokens[++this.at]) {
      if (/^[=[\]{},]$/.test(token.text)) break;
      const text = token.type === 'string' ? token.text.slice(1, -1) : token.text;
      if (token.text !== '.') parts.push(continues ? parts.pop() + text : text);
      continues = token.text !== '.';
    }
    return parts;
  }

  private declare(table: Nest, path: string[], start: number, data?: unknown): Nest {
    return path.reduce((nest, name, index) => {
      const key = `${nest.parent}.${name}`;
      if (index === path.length - 1) this.tables.delete(key);
      return remembered(this.tables, key, () =>
        this.addKey(nest, name, start, start, index === path.length - 1 ? data : undefined),
      );
    }, table);
  }

  private value(nest: Nest): void {
    const first = this.tokens[this.at++];
    const closing = first?.text === '[' ? ']' : first?.text === '{' ? '}' : undefined;
    if (!closing) {
      while (first && this.tokens[this.at]?.line === first.line && !/^[,\]}]$/.test(this.peek() ?? '')) this.at++;
      return;
    }
    while (this.at < this.tokens.length && this.peek() !== closing) {
      if (this.peek() === ',') this.at++;
      else if (closing === ']') this.value(nest);
      else this.pair(nest);
    }
    this.at++;
  }
}

export const parse = keyReader((text, addKey) => {
  new TomlKeys(
    tokenize(text, 'toml').filter((token) => token.type !== 'comment'),
    addKey,
  ).read();
  return { broken: false };
});
