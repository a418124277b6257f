import { WORKTREE } from '../model/commit.js';
import type { Quote } from '../model/judgement.js';
import type { Snapshot } from '../model/source.js';
import { ABOUT_COMMENT, ABOUT_DOCS } from '../phrases/judging.js';
import type { Session, SessionSource } from '../session/session.js';
import { isCodeOrConfig } from '../source/file-kinds.js';
import { type Found, findQuote } from './find-quote.js';
import type { Subject } from './subject.js';

/** A quote that was found in the source, at the lines where it stands now. */
export interface PlacedQuote extends Found {
  path: string;
  source: SessionSource;
  snapshot: Snapshot;
}

const squeezed = (text: string): string => text.replace(/\s+/g, '');

export const sourceNamed = ({ sources }: Session, label: string | undefined): SessionSource | undefined =>
  label === undefined ? sources[0] : sources.find((source) => source.label === label);

/** Where a quote stands in one source, nearest to its stated line first. Undefined when there is no such file. */
export async function placeQuote(
  source: SessionSource,
  quote: Omit<Quote, 'endLine'>,
  options?: { reformatted: boolean },
): Promise<PlacedQuote[] | undefined> {
  const { commit, path } = quote;
  const named = commit === 'base' ? source.base : commit && commit !== WORKTREE && (await source.at(commit));
  const snapshot = commit === undefined || commit === source.head.commit ? source.head : named;
  if (!snapshot) return undefined;
  return (await findQuote(snapshot, quote, options))?.map((found) => ({ ...found, path, source, snapshot }));
}

/** Comments and the source's own docs often repeat a mistake, so they decide only a statement about that very text. */
export function canDecide(
  { path, hasCode, text }: PlacedQuote,
  { parsed, doc, role, text: written }: Subject,
): boolean {
  const isDocs = !isCodeOrConfig(path);
  if (!isDocs && hasCode) return true;
  if (!/[\p{L}\p{N}]/u.test(text) || `/${path}`.endsWith(`/${doc.path}`)) return false;
  const isCopy = squeezed(parsed.words).includes(squeezed(text)) && text.length * 2 >= parsed.words.length;
  if (role === 'code') return isCopy;
  if (!isDocs) return ABOUT_COMMENT.test(parsed.words);
  return ABOUT_DOCS.test(parsed.words) || written.includes(path.slice(path.lastIndexOf('/') + 1));
}

export function toQuote({ path, line, endLine, text, source, snapshot }: PlacedQuote, { sources }: Session): Quote {
  return {
    path,
    line,
    endLine,
    text,
    ...(snapshot.commit !== source.head.commit && { commit: snapshot.commit }),
    ...(sources.length > 1 && { source: source.label }),
  };
}
