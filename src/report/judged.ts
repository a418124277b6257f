import type { Report, Result } from '../model/report.js';
import { docReference } from './references.js';
import type { Labels } from './wording/labels.js';

const MOST_LISTED = 20;

export type JudgedFields = Pick<Result, 'judgedBy' | 'judgedAs' | 'confirmedBy' | 'reason'>;

/** Who judged a result, and what its second reading found. Undefined for a rule's result. */
export function judgedByText({ judgedBy, judgedAs = 'model', confirmedBy, reason }: JudgedFields, { judged }: Labels) {
  if (judgedBy === undefined) return undefined;
  return `${judged.who(judgedBy, judgedAs)}${confirmedBy ? judged.confirmed(confirmedBy) : (reason ?? '')}`.trim();
}

/** The statements that a change opened, and the first of those that block for being open. */
export function openLists(
  { reopened = [], unjudged = [] }: Report,
  labels: Labels,
): { title: string; list: string[] }[] {
  const firstOf = (items: string[]) =>
    items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), labels.andMore(items.length - MOST_LISTED)] : items;
  // A finding that lapses no longer blocks, so it must not be the one that is left out.
  const lapsed = reopened.toSorted((a, b) => Number(b.was === 'contradicted') - Number(a.was === 'contradicted'));
  return [
    {
      title: labels.judged.reopened,
      list: firstOf(
        lapsed.map(
          ({ doc, was, reason }) => `\`${docReference(doc)}\`${labels.colon}${labels.judged.was[was]}${reason}`,
        ),
      ),
    },
    {
      title: labels.judged.unjudged,
      list: firstOf(unjudged.map(({ doc, quote }) => `\`${docReference(doc)}\`${labels.colon}${quote}`)),
    },
  ];
}
