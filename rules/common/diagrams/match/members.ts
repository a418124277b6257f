import { allMatches } from '../../../../src/model/matches.js';
import type { Stretch } from '../../../../src/model/prose.js';

const VISIBILITY = /^\s{0,20}[+#~-]?\s{0,20}/;
/** Its first tilde is no mark of visibility. */
const TYPE_PARAMETERS = /^\s{0,20}~[^~]{1,200}~\s{0,20}$/;
const WORD = /[A-Za-z_$][\w$]{0,99}/g;
const LONGEST_MEMBER = 300;

/**
 * Where the name stands in a class diagram's member line: `+run(job) Result`, `+name: string` or `+string name`.
 * Two bare words may be in either order, so both are given, the likelier first.
 */
export function memberNamesIn(line: string): Stretch[] {
  if (TYPE_PARAMETERS.test(line)) return [];
  const start = VISIBILITY.exec(line)?.[0].length ?? 0;
  const head = /^[^(:=]*/.exec(line.slice(start, LONGEST_MEMBER))?.[0] ?? '';
  if (/[^\x20-\x7e]|\.\.\.|_\*/.test(head)) return [];
  const bare = head.replace(/~.*~|\[.*\]|<.*>/, (generics) => ' '.repeat(generics.length));
  const words = allMatches(bare, WORD).map(({ 0: word, index }) => ({
    from: start + index,
    to: start + index + word.length,
  }));
  const isOpenEnded = start + head.length >= line.length;
  return isOpenEnded && words.length === 2 ? words.reverse() : words.slice(-1);
}
