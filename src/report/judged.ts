import type { DocPosition, Report, Result } from '../model/report.js';
import { docReference, firstFew } from './references.js';
import type { Labels } from './wording/labels.js';

const MOST_LISTED = 20;

export type JudgedFields = Pick<Result, 'judgedBy' | 'judgedAs' | 'confirmedBy' | 'reason'>;

/** Who judged a result, and what its second reading found. Undefined for a rule's result. */
export function judgedByText({ judgedBy, judgedAs = 'model', confirmedBy, reason }: JudgedFields, { judged }: Labels) {
  if (judgedBy === undefined) return undefined;
  return `${judged.who(judgedBy, judgedAs)}${confirmedBy ? judged.confirmed(confirmedBy) : (reason ?? '')}`.trim();
}

/** Two lists: the statements whose judgement lapsed, and the open ones that block under `--require-judged`. */
export function openLists(
  { reopened = [], unjudged = [] }: Report,
  labels: Labels,
): { title: string; list: string[] }[] {
  // Lapsed findings come first, since they no longer block and the list may be cut short.
  const lapsed = reopened.toSorted((a, b) => Number(b.was === 'contradicted') - Number(a.was === 'contradicted'));
  const item = (doc: DocPosition, text: string) => `\`${docReference(doc)}\`${labels.colon}${text}`;
  const titled = (title: string, items: string[]) => ({ title, list: firstFew(items, MOST_LISTED, labels) });
  const reasons = lapsed.map(({ doc, was, reason }) => item(doc, labels.judged.was[was] + reason));
  const quotes = unjudged.map(({ doc, quote }) => item(doc, quote));
  return [titled(labels.judged.reopened, reasons), titled(labels.judged.unjudged, quotes)];
}
