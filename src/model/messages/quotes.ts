export type QuoteProblem = never;

export type QuoteNote = never;
