import { allMatches } from '../../model/matches.js';
import { type Prose, sliceProse } from '../../model/prose.js';

/** A title, in front matter or on a line of its own; a box of participants; a class's annotation. */
const CAPTION = /^[ \t]{0,200}(?:title(?::| (?![-=.&]))|box (?![-=.&]))[ \t]{0,9}(\S.*)|<<([\w ]{1,80})>>/dgm;

/** The words that a diagram shows beside its nodes, edges, groups and notes. */
export function captionsOf(source: Prose): Prose[] {
  return allMatches(source.text, CAPTION).flatMap(({ indices }) => {
    const range = indices?.[1] ?? indices?.[2];
    return range ? sliceProse(source, ...range) : [];
  });
}
