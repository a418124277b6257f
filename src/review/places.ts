import type { DocPosition } from '../model/report.js';
import type { Finding, Round } from '../model/round.js';
import type { Settings } from '../session/settings.js';
import { withLineFeeds } from '../text/line-ends.js';
import { type AuthoredChapter, savedText } from './chapters.js';

type Quoted = Pick<Finding, 'doc' | 'quote'>;

const withPlainLines = (text: string): string => withLineFeeds(text).replaceAll('\r\n', '\n');

/** Where a quote now stands in a chapter, nearest to its old line. A long quote was cut short with an ellipsis. */
function placeIn(chapter: Pick<AuthoredChapter, 'path' | 'text'>, { doc, quote }: Quoted): DocPosition | undefined {
  const words = withPlainLines(quote).replace(/…$/, '');
  const breaks = (text: string) => text.split('\n').length - 1;
  let next = 1;
  const lines = withPlainLines(chapter.text)
    .split(words)
    .slice(0, -1)
    .map((before) => {
      const line = next + breaks(before);
      next = line + breaks(words);
      return line;
    });
  const [line] = lines.sort((a, b) => Math.abs(a - doc.line) - Math.abs(b - doc.line));
  return line ? { ...doc, path: chapter.path, line, endLine: line + doc.endLine - doc.line } : undefined;
}

/** The chapters that a finding's words may have gone to, by a rename, a split or a move. */
export const changedSince = (round: Round, chapters: readonly AuthoredChapter[]): AuthoredChapter[] =>
  chapters.filter(({ path, hash }) => !round.chapters.some((each) => each.path === path && each.hash === hash));

/** Where the words that a round quoted now stand: in their own chapter, else in one that has changed since. */
export function placeNow(quoted: Quoted, round: Round, chapters: readonly AuthoredChapter[]): DocPosition | undefined {
  const own = chapters.filter(({ path }) => path === quoted.doc.path);
  for (const chapter of [...own, ...changedSince(round, chapters)]) {
    const place = placeIn(chapter, quoted);
    if (place) return place;
  }
  return undefined;
}

/** Whether a finding's words have left the file at its path for one of these chapters. */
export function hasMovedInto(chapters: readonly AuthoredChapter[], finding: Quoted, round: Round, settings: Settings) {
  const { path } = finding.doc;
  return Boolean(placeNow(finding, round, chapters)) && !placeIn({ path, text: savedText(path, settings) }, finding);
}
