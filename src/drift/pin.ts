import { readFrontMatter } from '../document/markdown/front-matter.js';
import type { Move } from '../model/drift.js';
import { lineEndOf, withLineFeeds } from '../text/line-ends.js';

const commentFor = (path: string, ref: string): string =>
  /\.mdx$/i.test(path) ? `{/* crossreview: snapshot=${ref} */}` : `<!-- crossreview: snapshot=${ref} -->`;

/** Where a chapter's pin goes, and the one that is there with its blank line, wherever a formatter has put that. */
async function placeOfPin(path: string, text: string, ref: string) {
  const lines = withLineFeeds(text);
  const { data, end } = await readFrontMatter(lines);
  const at = end === 0 || lines[end - 1] === '\n' ? end : lines.indexOf('\n', end) + 1 || text.length;
  const [written = '', comment] = /^\s*(\S.*)(?:\r?\n){0,2}/.exec(lines.slice(at)) ?? [];
  const found = comment?.trimEnd() === commentFor(path, ref) ? text.slice(at, at + written.length) : undefined;
  return { at, found, hasOwn: Object(data.crossreview).snapshot !== undefined };
}

export function whyNoPin(path: string, { ofOtherSources }: Move): string | undefined {
  if (/\.(?:mmd|mermaid)$/i.test(path)) return "a diagram's file can hold no pin";
  return ofOtherSources?.includes(path) ? 'a pin in it would speak of another source' : undefined;
}

/** Pins a whole chapter to a ref. An author's own pin stays in force, and front matter alone needs none. */
export async function withPin(path: string, text: string, ref: string): Promise<string> {
  const { at, found, hasOwn } = await placeOfPin(path, text, ref);
  if (found || hasOwn || !text.slice(at).trim()) return text;
  return text.slice(0, at) + commentFor(path, ref) + lineEndOf(text).repeat(2) + text.slice(at);
}

/** Takes out what `withPin` put in. With `keepLines`, every other word stays on its line. */
export async function withoutPin(path: string, text: string, ref: string, keepLines = false): Promise<string> {
  const { at, found } = await placeOfPin(path, text, ref);
  if (!found) return text;
  const kept = keepLines ? found.replace(commentFor(path, ref), '') : found.slice(0, found.search(/\S/));
  return text.slice(0, at) + kept + text.slice(at + found.length);
}
