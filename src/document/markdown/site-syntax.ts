import { allMatches } from '../../model/matches.js';
import type { Prose } from '../../model/prose.js';
import { type Cut, rewrite } from '../rewrite.js';

// What the generators of doc sites make of a fence, where a reader sees something else than what is written.

/** As MkDocs and its plugins, mdBook, Jinja and Liquid write it. */
const INCLUDE =
  /^[ \t]{0,80}(?:-{1,9}8<-{1,9}(?:\s|$)|\{\{ ?#(?:rustdoc_include|include|playground) |\{%-? ?include|\{[!*]>? ?[\w./-]{1,200}\.\w)/m;
/** VitePress and Shiki show such a line, and with a count those after it, as removed or as a mistake. */
const STRUCK_LINE = /\[!code (?:--|error)(?::(\d{1,3}))?\]/g;
const LONE_URL = /^\s*https?:\/\/\S+\s*$/;

/** Whether some of a fence's text comes from another file when the site is built. */
export const hasInclude = (text: string): boolean => INCLUDE.test(text);

/** Whether a fence holds only the address of its code, as Docusaurus's `reference` fences do. */
export const isReference = (text: string): boolean => LONE_URL.test(text);

/** Whether a fence marks lines as added, and so shows a change. */
export const showsAddedLines = (text: string): boolean => text.includes('[!code ++');

/** A fence without the lines that it marks as no longer, or never, right. */
export function withoutStruckLines(body: Prose): Prose {
  const { text } = body;
  const cuts = allMatches(text, STRUCK_LINE).map(({ 1: count = '1', index }): Cut => {
    const from = text.lastIndexOf('\n', index) + 1;
    // A marker on a line of its own is for what follows.
    const isAlone = !/\w/.test(text.slice(from, index));
    const lines = text.slice(from).split('\n', Number(count) + Number(isAlone));
    return { from, to: from + lines.join('\n').length };
  });
  return cuts.length > 0 ? rewrite(body, cuts) : body;
}
