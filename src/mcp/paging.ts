import { z } from 'zod';

const DEFAULT_LIMIT = 25;

export const pageInput = {
  cursor: z
    .string()
    .regex(/^\d{1,9}$/)
    .optional()
    .describe('The nextCursor of the page before.'),
  limit: z.number().int().min(1).max(200).optional().describe(`Items on a page. Default: ${DEFAULT_LIMIT}.`),
};

export const pageOutput = {
  items: z.array(z.looseObject({})),
  total: z.number().int(),
  nextCursor: z.string().optional(),
};

export function page<T>(all: readonly T[], { cursor, limit = DEFAULT_LIMIT }: { cursor?: string; limit?: number }) {
  const end = Number(cursor ?? 0) + limit;
  return {
    items: all.slice(end - limit, end),
    total: all.length,
    ...(end < all.length && { nextCursor: String(end) }),
  };
}

/** Older clients read only the text. */
export const answer = (structuredContent: Record<string, unknown>) => ({
  content: [{ type: 'text' as const, text: JSON.stringify(structuredContent) }],
  structuredContent,
});
