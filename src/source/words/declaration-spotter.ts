import type { Family } from '../families.js';
import type { Scanner } from '../lexer/scanner.js';

/** What a keyword does to the word or bracket after it. */
export type Role = 'none' | 'declares' | 'opensFields' | 'modifier' | 'self' | 'imports';

const ROLES: [Role, string][] = [
  ['declares', 'function class type const let var def fn func mod module namespace trait static using macro_rules'],
  ['opensFields', 'struct interface union enum'],
  ['modifier', 'public private protected readonly async get set abstract override declare pub accessor'],
  ['self', 'this self cls exports prototype'],
  ['imports', 'import export'],
];

export const KEYWORD_ROLES = new Map(
  ROLES.flatMap(([role, words]) => words.split(' ').map((word) => [word, role] as const)),
);

/** What an open bracket holds. Every word in a pattern is declared, and none in a list of imports. */
type Inside = 'block' | 'list' | 'fields' | 'imports' | 'pattern';

/** The punctuation after which a word that begins a statement or a member is taken as declared. */
const CONFIRMING: Record<Family, string> = {
  typescript: ':=<,};',
  python: ':=,',
  rust: '',
  go: ',',
  json: ':',
  yaml: ':',
  toml: '=.]',
};

const NONE = -1;

/**
 * Guesses from the tokens around a word whether it is being declared.
 * A wrong yes costs one needless parse and a wrong no hides a declaration, so it leans to yes.
 */
export class DeclarationSpotter {
  private inside: Inside = 'block';
  /** For each open bracket: what is around it, and the word before it if that may be a method's name. */
  private readonly outer: Inside[] = [];
  private readonly callees: number[] = [];
  /** The last word, if it stands where a declared name can. */
  private candidate = NONE;
  /** The name before the parameter list that just closed. */
  private signature = NONE;
  /** The last token's role, and the token itself if it was punctuation. */
  private role: Role = 'none';
  private operator = ';';
  private fieldsAhead = false;
  private readonly confirming: string;
  private readonly isConfig: boolean;

  constructor(
    private readonly scanner: Scanner,
    private readonly family: Family | undefined,
    private readonly mark: (word: number) => void,
  ) {
    this.confirming = CONFIRMING[family ?? 'typescript'];
    this.isConfig = family === 'json' || family === 'yaml' || family === 'toml';
  }

  /** A name, or a string by its last word. */
  word(word: number, role: Role): void {
    if (this.isDeclared()) this.mark(word);
    this.candidate = this.mayBeDeclared() ? word : NONE;
    const { text, start } = this.scanner;
    if (role === 'opensFields' && (this.family !== 'typescript' || text.startsWith('enum', start)))
      this.fieldsAhead = true;
    const passesRole = this.role !== 'none' && (text.startsWith('type {', start) || text.startsWith('mut ', start));
    if (!passesRole) this.role = role;
    this.operator = '';
    this.signature = NONE;
  }

  /** A string with no word. */
  literal(): void {
    this.candidate = NONE;
    this.signature = NONE;
    this.role = 'none';
    this.operator = '';
  }

  punctuation(): void {
    const { text, start, end } = this.scanner;
    // Of the longer operators only one matters, so the others need no text of their own.
    const operator = end - start === 1 ? text.charAt(start) : text.startsWith(':=', start) ? ':=' : 'longer';
    if (this.signature !== NONE && (operator === '{' || operator === ':')) this.mark(this.signature);
    this.signature = NONE;
    if (this.candidate !== NONE && this.confirms(operator)) this.mark(this.candidate);
    if (operator === '(' || operator === '[' || operator === '{') this.open(operator);
    else if (operator === ')' || operator === ']' || operator === '}') this.close();
    else if (operator === ';') this.fieldsAhead = false;
    if (operator !== '?' && operator !== '!') this.candidate = NONE;
    // As in `this.name`, `function* name`, `macro_rules! name` and `static #name`.
    const passesRole =
      this.role === 'self' ? operator === '.' : operator === '*' || operator === '!' || operator === '#';
    if (!passesRole) this.role = 'none';
    this.operator = operator;
  }

  private beginsMember(): boolean {
    const { operator } = this;
    return this.scanner.startsLine || operator === '{' || operator === ',' || operator === ';';
  }

  private isDeclared(): boolean {
    const { inside, role, operator } = this;
    if (inside === 'imports') return false;
    if (role === 'declares' || role === 'opensFields' || inside === 'pattern') return true;
    return (
      inside === 'fields' &&
      (this.beginsMember() || role === 'modifier' || operator === ']' || operator === ')' || this.family === 'go')
    );
  }

  private mayBeDeclared(): boolean {
    const { inside, role, operator } = this;
    if (this.isConfig || role === 'modifier' || (role === 'self' && operator === '.')) return true;
    if (this.family === 'go') return inside === 'block';
    return inside === 'block' && (this.beginsMember() || operator === '}' || operator === '*' || operator === '#');
  }

  private confirms(operator: string): boolean {
    // Outside every bracket, a Go name before a parenthesis is a function's or a method's.
    if (this.family === 'go' && (operator === ':=' || (operator === '(' && this.outer.length === 0))) return true;
    return operator.length === 1 && this.confirming.includes(operator);
  }

  private open(bracket: string): void {
    this.outer.push(this.inside);
    this.callees.push(bracket === '(' && (this.family ?? 'typescript') === 'typescript' ? this.candidate : NONE);
    this.inside = this.contentsOf(bracket);
    if (bracket === '{') this.fieldsAhead = false;
  }

  private contentsOf(bracket: string): Inside {
    const { inside, role, family } = this;
    if (role === 'imports' && bracket === '{') return 'imports';
    if (role === 'declares' && bracket === '(' && family === 'go' && this.operator === '' && !this.afterFunc())
      return 'fields';
    if (bracket !== '(' && family === 'typescript' && (role === 'declares' || inside === 'pattern')) return 'pattern';
    if (bracket !== '{') return 'list';
    return this.fieldsAhead || inside === 'fields' ? 'fields' : 'block';
  }

  private afterFunc(): boolean {
    const { text, start } = this.scanner;
    return text.slice(Math.max(0, start - 5), start).includes('func');
  }

  private close(): void {
    this.inside = this.outer.pop() ?? 'block';
    this.signature = this.callees.pop() ?? NONE;
  }
}
