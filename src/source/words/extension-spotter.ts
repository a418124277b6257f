import type { Family } from '../families.js';
import type { Scanner } from '../lexer/scanner.js';

/** For each language: what begins a header that names the types being extended, and the punctuation that ends it. */
const HEADERS: Partial<Record<Family, { begins: RegExp; ends: string }>> = {
  typescript: { begins: /extends |implements /y, ends: '{;?' },
  python: { begins: /class /y, ends: ':' },
  rust: { begins: /impl\b|trait /y, ends: '{;' },
  go: { begins: /func \(/y, ends: ')' },
};
const AUGMENTATION = /declare (?:module|global)\b/y;

export const HEADER_KEYWORDS = [
  'extends',
  'implements',
  'class',
  'impl',
  'trait',
  'func',
  'declare',
  'interface',
  'namespace',
];

/** Guesses which types a file subclasses, implements, gives methods to or augments. It leans to yes. */
export class ExtensionSpotter {
  /** Whether the words met now name such types. */
  active = false;
  private augments = false;
  private readonly header;

  constructor(
    private readonly scanner: Scanner,
    family: Family | undefined,
  ) {
    this.header = family && HEADERS[family];
  }

  keyword(): void {
    const { text, start } = this.scanner;
    const isHere = (pattern: RegExp) => {
      pattern.lastIndex = start;
      return pattern.test(text);
    };
    if (!this.header) return;
    this.augments ||= isHere(AUGMENTATION);
    const isAugmented = this.augments && (text.startsWith('interface ', start) || text.startsWith('namespace ', start));
    this.active ||= isAugmented || isHere(this.header.begins);
  }

  punctuation(): void {
    const { text, start, end } = this.scanner;
    if (this.active && end - start === 1 && this.header?.ends.includes(text.charAt(start))) this.active = false;
  }
}
