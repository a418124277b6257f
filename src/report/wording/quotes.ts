import type { QuoteNote, QuoteProblem } from '../../model/messages/quotes.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

export const quoteProblems: ProblemWording<QuoteProblem> = {};

export const quoteNotes: NoteWording<QuoteNote> = {};
