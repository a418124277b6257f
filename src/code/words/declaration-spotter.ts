import type { Scanner } from '../../lexer/scanner.js';

/** What a word does to those after it. */
export const Role = {
  none: 0,
  declares: 1,
  opensFields: 2,
  opensVariants: 3,
  modifier: 4,
  self: 5,
  imports: 6,
} as const;

const ROLE_WORDS: [number, string][] = [
  [
    Role.declares,
    'function class type const let var def fn func mod module namespace trait static mut macro_rules record',
  ],
  [Role.opensFields, 'struct interface union'],
  [Role.opensVariants, 'enum'],
  [Role.modifier, 'public private protected readonly async get set abstract override declare pub accessor'],
  [Role.self, 'this self cls exports prototype'],
  [Role.imports, 'import use export'],
];

export const KEYWORDS = ROLE_WORDS.flatMap(([role, words]) => words.split(' ').map((word) => ({ word, role })));

/** What an open bracket holds. */
const Inside = { block: 0, list: 1, fields: 2, imports: 3, pattern: 4 } as const;

const code = (character: string) => character.charCodeAt(0);
const [OPEN_PAREN, CLOSE_PAREN, OPEN_SQUARE, CLOSE_SQUARE] = [code('('), code(')'), code('['), code(']')];
const [OPEN_BRACE, CLOSE_BRACE, COMMA, SEMICOLON] = [code('{'), code('}'), code(','), code(';')];
const [COLON, EQUALS, DOT, LESS, STAR] = [code(':'), code('='), code('.'), code('<'), code('*')];
const [QUESTION, BANG, HASH] = [code('?'), code('!'), code('#')];
const NONE = -1;

/**
 * Guesses from the tokens around a word whether it is being declared, in any language.
 * A wrong yes costs one needless parse and a wrong no hides a declaration, so it leans to yes.
 */
export class DeclarationSpotter {
  private inside: number = Inside.block;
  private readonly outer: number[] = [];
  /** For each open bracket, the word before it that may be a method's name. */
  private readonly callees: number[] = [];
  /** The last word, if it stands where a member's name can. */
  private candidate = NONE;
  /** The name before the parameter list that just closed. */
  private signature = NONE;
  private role: number = Role.none;
  private operator = SEMICOLON;
  private bodyAhead = false;
  private readonly isConfig: boolean;
  private readonly isGo: boolean;
  private readonly isScript: boolean;

  constructor(
    private readonly scanner: Scanner,
    family: string | undefined,
    private readonly mark: (word: number) => void,
  ) {
    this.isConfig = family === 'json' || family === 'yaml' || family === 'toml';
    this.isGo = family === 'go';
    this.isScript = family === 'typescript';
  }

  /** A name, or a string by its last word. */
  word(word: number, role: number): void {
    const { operator, role: before, inside } = this;
    const { startsLine } = this.scanner;
    if (startsLine) this.endMember();
    const begins = startsLine || operator === OPEN_BRACE || operator === COMMA || operator === SEMICOLON;
    const named = before >= Role.declares && before <= Role.opensVariants;
    if (inside === Inside.imports) this.candidate = NONE;
    else if (named || inside === Inside.pattern || (inside === Inside.fields && this.isField(begins))) this.mark(word);
    else if (this.isConfig || before === Role.modifier || (before === Role.self && operator === DOT))
      this.candidate = word;
    else if (this.isGo && operator === CLOSE_PAREN) this.candidate = word;
    else
      this.candidate =
        inside === Inside.block && (begins || operator === CLOSE_BRACE || operator === STAR || operator === HASH)
          ? word
          : NONE;
    if (role === Role.opensVariants || (role === Role.opensFields && !this.isScript)) this.bodyAhead = true;
    // `import type {` still opens a list of imports.
    this.role =
      before === Role.imports && role === Role.declares && this.nextIs('{') && !this.isBinding() ? before : role;
    this.operator = 0;
    this.signature = NONE;
  }

  /** A number, or a string with no word. */
  literal(): void {
    this.candidate = NONE;
    this.signature = NONE;
    this.role = Role.none;
    this.operator = 0;
  }

  punctuation(): void {
    const { text, start, end } = this.scanner;
    const operator = end - start === 1 ? text.charCodeAt(start) : 0;
    if (operator === 0 && text.startsWith(':=', start) && this.candidate !== NONE) this.mark(this.candidate);
    if (this.signature !== NONE && (this.isGo || operator === OPEN_BRACE || operator === COLON))
      this.mark(this.signature);
    this.signature = NONE;
    if (this.candidate !== NONE && this.confirms(operator)) this.mark(this.candidate);
    if (operator === OPEN_PAREN || operator === OPEN_SQUARE || operator === OPEN_BRACE) this.open(operator);
    else if (operator === CLOSE_PAREN || operator === CLOSE_SQUARE || operator === CLOSE_BRACE) this.close();
    else if (operator === SEMICOLON) this.bodyAhead = false;
    if (operator !== QUESTION && operator !== BANG) this.candidate = NONE;
    const passesRole =
      this.role === Role.self ? operator === DOT : operator === STAR || operator === BANG || operator === HASH;
    if (!passesRole) this.role = Role.none;
    this.operator = operator;
  }

  private isField(begins: boolean): boolean {
    return (
      begins ||
      this.isGo ||
      this.operator === CLOSE_SQUARE ||
      this.operator === CLOSE_PAREN ||
      this.role === Role.modifier
    );
  }

  private isBinding(): boolean {
    return !this.scanner.text.startsWith('type', this.scanner.start);
  }

  private nextIs(character: string): boolean {
    return this.scanner.text.startsWith(` ${character}`, this.scanner.end);
  }

  /** A field may end with its line. */
  private endMember(): void {
    if (this.isGo && this.signature !== NONE) this.mark(this.signature);
  }

  private confirms(operator: number): boolean {
    if (operator === COLON || operator === EQUALS || operator === LESS) return true;
    if (this.isConfig) return operator === DOT || operator === CLOSE_SQUARE;
    if (this.isGo) return operator === OPEN_PAREN && !this.scanner.startsLine && this.receiverBefore();
    return operator === COMMA || operator === CLOSE_BRACE || operator === SEMICOLON;
  }

  private receiverBefore(): boolean {
    return this.outer.length === 0;
  }

  private open(bracket: number): void {
    this.outer.push(this.inside);
    this.callees.push(bracket === OPEN_PAREN && this.isScript ? this.candidate : NONE);
    this.inside = this.contentsOf(bracket);
    if (bracket === OPEN_BRACE) this.bodyAhead = false;
  }

  private contentsOf(bracket: number): number {
    if (this.inside === Inside.imports || (this.role === Role.imports && bracket === OPEN_BRACE)) return Inside.imports;
    if (this.role === Role.declares) {
      if (this.isGo) return bracket === OPEN_PAREN ? Inside.fields : Inside.list;
      if (bracket !== OPEN_PAREN) return Inside.pattern;
    }
    if (this.inside === Inside.pattern) return Inside.pattern;
    if (bracket === OPEN_BRACE) return this.bodyAhead || this.inside === Inside.fields ? Inside.fields : Inside.block;
    return Inside.list;
  }

  private close(): void {
    this.inside = this.outer.pop() ?? Inside.block;
    this.signature = this.callees.pop() ?? NONE;
  }
}
