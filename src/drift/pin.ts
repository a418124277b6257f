import { readFrontMatter } from '../document/markdown/front-matter.js';
import { lineEndOf, withLineFeeds } from '../text/line-ends.js';

const commentFor = (path: string, ref: string): string =>
  /\.mdx$/i.test(path) ? `{/* crossreview: snapshot=${ref} */}` : `<!-- crossreview: snapshot=${ref} -->`;

/** Where a chapter's pin stands, and its text with the blank line after it. */
async function placeOfPin(path: string, text: string, ref: string) {
  const lines = withLineFeeds(text);
  const { data, end } = await readFrontMatter(lines);
  const at = end === 0 || lines[end - 1] === '\n' ? end : lines.indexOf('\n', end) + 1 || text.length;
  const pin = commentFor(path, ref) + lineEndOf(text).repeat(2);
  return { at, pin, isThere: text.startsWith(pin, at), hasOwn: Object(data.crossreview).snapshot !== undefined };
}

export const canBePinned = (path: string): boolean => !/\.(?:mmd|mermaid)$/i.test(path);

/** Pins a whole chapter to a ref. An author's own pin stays in force. */
export async function withPin(path: string, text: string, ref: string): Promise<string> {
  const { at, pin, isThere, hasOwn } = await placeOfPin(path, text, ref);
  return isThere || hasOwn || !canBePinned(path) ? text : text.slice(0, at) + pin + text.slice(at);
}

/** Takes out what `withPin` put in. With `keepLines`, every other word stays on its line. */
export async function withoutPin(path: string, text: string, ref: string, keepLines = false): Promise<string> {
  const { at, pin, isThere } = await placeOfPin(path, text, ref);
  return isThere
    ? text.slice(0, at) + (keepLines ? pin.slice(pin.trimEnd().length) : '') + text.slice(at + pin.length)
    : text;
}
