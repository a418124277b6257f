interface Misquote {
  path: string;
  quoted: string;
  /** How many more faults the quote has. */
  more: number;
}

export type QuoteProblem =
  | ({ id: 'quote-changed'; actual: string } & Misquote)
  | ({ id: 'quote-adds' } & Misquote)
  /** `quoted` is what the source has and the quote drops. */
  | ({ id: 'quote-drops' } & Misquote)
  | ({ id: 'quote-invents'; declares: boolean } & Misquote)
  | { id: 'quote-from-elsewhere'; cited: string; path: string };

export type QuoteNote =
  | { id: 'quote-agrees'; path: string }
  | { id: 'quote-loose-lines'; count: number }
  | { id: 'quote-paraphrased'; path: string }
  | { id: 'quote-origin'; path: string; tie: 'label' | 'text' | 'name' | 'type' | 'content' };
