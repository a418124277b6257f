import type { Reading } from '../../src/model/chapter.js';
import type { Block, Document } from '../../src/model/document.js';
import { allMatches } from '../../src/model/matches.js';
import type { Place } from '../../src/model/place.js';
import { spanOf } from '../../src/model/prose.js';

/** A change is told with the number of its pull request. Binding finds the release that it is credited to. */
export interface PullRequestClaim extends Place {
  kind: 'version';
  number: number;
  /** The other numbers in its paragraph, any of which may be the change that is meant. */
  others: number[];
}

const NUMBER = /#(\d{1,7})\b/g;
/** A number that stands as a change's own. One within its words may be the change that it mends. */
const OWN_NUMBER = /(?<=^|[(（](?:PR ?)?|@[\w[\]-]{1,40} in )#(\d{1,7})(?=$|[)）.]|[,，、] ?#| (?:by|[\da-f]{7})\b)/;

/** A revert goes by the title and number of what it undoes. */
function isOfRevert({ blocks, sections }: Document, block: number): boolean {
  const heading = sections[blocks[block]?.section ?? -1]?.heading ?? -1;
  return [block, heading].some((index) => /\brevert|回[退滚]|撤销/i.test(blocks[index]?.prose.text ?? ''));
}

const numbersIn = (block?: Block): Set<number> =>
  new Set(allMatches(block?.prose.text ?? '', NUMBER).map((each) => Number(each[1])));

/** One for each paragraph that gives a pull request's number. */
export function pullRequestClaims({ passages, document }: Reading): PullRequestClaim[] {
  const claims = new Map<number, PullRequestClaim>();
  for (const [index, { role, prose, block }] of passages.entries()) {
    const match = (role === 'sentence' || role === 'cell') && prose.text.includes('#') && OWN_NUMBER.exec(prose.text);
    if (!match || claims.has(block) || isOfRevert(document, block)) continue;
    const number = Number(match[1]);
    const span = spanOf(prose, match.index, match.index + match[0].length);
    const others = [...numbersIn(document.blocks[block])].filter((each) => each !== number);
    claims.set(block, { kind: 'version', block, passage: index, span, number, others });
  }
  return [...claims.values()];
}
