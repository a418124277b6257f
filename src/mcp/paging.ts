import { z } from 'zod';
import { clip } from '../text/slices.js';

const DEFAULT_LIMIT = 25;
/** Clients refuse results above about 25,000 tokens, and each result is sent twice: as text and as data. */
const PAGE_BYTES = 28_000;
const CHARACTERS_FOR_AN_ENTRY = 40;

export const pageInput = {
  cursor: z
    .string()
    .regex(/^\d{1,9}$/)
    .optional()
    .describe('The nextCursor of the page before.'),
  limit: z.number().int().min(1).max(200).optional().describe(`The most items on a page. Default: ${DEFAULT_LIMIT}.`),
};

export const pageOutput = {
  items: z.array(z.looseObject({})),
  total: z.number().int(),
  nextCursor: z.string().optional(),
};

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

function clipped(value: unknown, most: number): unknown {
  if (typeof value === 'string') return clip(value, most * CHARACTERS_FOR_AN_ENTRY);
  if (Array.isArray(value)) return value.slice(0, most).map((each) => clipped(each, most));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, clipped(each, most)]));
}

/** With room for the fields that number a part. */
export const fitsPage = (item: object): boolean => bytesOf(item) <= PAGE_BYTES - 100;

/** Cuts the longest texts and lists of a value until it fits, and marks it as `clipped`. */
export function clipToFit<T extends object>(value: T, bytes = PAGE_BYTES): T & { clipped?: true } {
  let fitted = value;
  for (let most = 256; most >= 1 && bytesOf(fitted) > bytes; most /= 2)
    fitted = { ...(clipped(value, most) as T), clipped: true };
  return fitted;
}

/** Makes one item of a list, or several when it would not fit on a page. */
export function inParts<Entry, Item extends object>(list: readonly Entry[], itemOf: (part: Entry[]) => Item): Item[] {
  const item = itemOf([...list]);
  if (list.length < 2 || fitsPage(item)) return [item];
  const half = Math.ceil(list.length / 2);
  return [...inParts(list.slice(0, half), itemOf), ...inParts(list.slice(half), itemOf)];
}

interface Paging {
  cursor?: string;
  limit?: number;
}

/** The items that a page may hold, before their size is known. */
export const candidatesFor = <T>(all: readonly T[], { cursor = '0', limit = DEFAULT_LIMIT }: Paging): T[] =>
  all.slice(Number(cursor), Number(cursor) + limit);

/** A page ends at its `limit` or at its size in bytes, whichever comes first. */
export function page<T extends object>(all: readonly T[], paging: Paging, candidates = candidatesFor(all, paging)) {
  const items: T[] = [];
  let bytes = 0;
  for (const candidate of candidates) {
    const item = clipToFit(candidate);
    bytes += bytesOf(item);
    if (bytes > PAGE_BYTES && items.length > 0) break;
    items.push(item);
  }
  const end = Number(paging.cursor ?? 0) + items.length;
  return { items, total: all.length, ...(end < all.length && { nextCursor: String(end) }) };
}

/** Older clients read only the text. */
export const toolResult = (structuredContent: Record<string, unknown>) => ({
  content: [{ type: 'text' as const, text: JSON.stringify(structuredContent) }],
  structuredContent,
});
