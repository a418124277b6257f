import { remembered } from '../../src/model/memo.js';
import type { Stretch } from '../../src/model/prose.js';
import type { Pointer } from '../../src/model/rule.js';
import type { Comparison, Pair } from './comparison.js';
import type { Fault } from './faults.js';
import { isTelling } from './terms.js';

const MOST_LINES = 8;
const LONGEST_PIECE = 120;

export const shortened = (text: string): string =>
  text.length > LONGEST_PIECE || text.includes('\n') ? `${text.split('\n', 1)[0]?.slice(0, LONGEST_PIECE)}…` : text;

/** The code of a pair's line, as a stretch of the quote. */
export function lineAround(code: string, comparison: Comparison, pair: Pair): Stretch {
  const end = code.indexOf('\n', pair.term.start);
  return { from: comparison.lineOf(pair)[0]?.term.start ?? 0, to: end < 0 ? code.length : end };
}

/** The faulty lines, marked as `git diff --word-diff` does: `[-source-]{+quote+}`. */
export function tokenDiff(code: string, comparison: Comparison, faults: readonly Fault[]): string {
  const lines = new Map<number, Fault[]>();
  for (const fault of faults) remembered(lines, fault.pair.term.line, () => []).push(fault);
  const marked = [...lines.values()].slice(0, MOST_LINES).map((onLine) => {
    const { from, to } = lineAround(code, comparison, (onLine[0] as Fault).pair);
    let text = '';
    let done = from;
    for (const { pair, actual } of onLine.sort((a, b) => a.pair.index - b.pair.index)) {
      const added = pair.is === 'same' ? '' : pair.term.text;
      text +=
        code.slice(done, pair.term.start).slice(-LONGEST_PIECE) +
        (actual && `[-${shortened(actual)}-]`) +
        (added && `{+${shortened(added)}+}`);
      done = pair.term.start + added.length;
    }
    return text + shortened(code.slice(done, Math.max(done, to)));
  });
  return marked.join('\n');
}

/** The source's lines that the quote follows, or those nearest to one of its terms. */
export function sourceOf({ origin, pairs }: Comparison, near?: Pair): Pointer {
  const matched = pairs.filter(({ is, term }) => is === 'same' && isTelling(term));
  const nearest = near && (near.source ? near : (matched.findLast(({ index }) => index < near.index) ?? matched[0]));
  const lines = (nearest ? [nearest] : matched).map(({ source }) => source?.line ?? 1).sort((a, b) => a - b);
  const [line = origin.lines[0]?.line ?? 1] = lines;
  return { commit: origin.snapshot.commit, path: origin.path, line, endLine: lines.at(-1) ?? line };
}
