export interface Token {
  type: 'word' | 'number' | 'string' | 'operator' | 'comment';
  /** As written, with a string's quotes and a comment's markers. */
  text: string;
  /** Offset in the text. */
  start: number;
  /** 1-based. */
  line: number;
}
