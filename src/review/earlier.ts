import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { DocPosition, Report } from '../model/report.js';
import type { EarlierFinding, Finding, Round } from '../model/round.js';
import { blocks } from '../model/round-state.js';
import type { Session } from '../session/session.js';
import { withLineFeeds } from '../text/line-ends.js';
import type { AuthoredChapter } from './chapters.js';
import { evidenceMover, sameSnapshots } from './snapshots.js';

type Quoted = Pick<Finding, 'doc' | 'quote'>;

export interface SealedFinding {
  finding: Finding & Pick<EarlierFinding, 'recovered'>;
  /** The round that last stated it. */
  round: Round;
}

/** The findings of a review that no later round has closed. */
export function unclosedFindings(rounds: readonly Round[]): SealedFinding[] {
  const unclosed = new Map<string, SealedFinding>();
  for (const round of rounds) {
    if (!round.seal) continue;
    for (const { number = '' } of round.earlier) unclosed.delete(number);
    for (const finding of round.seal.findings) unclosed.set(finding.number ?? '', { finding, round });
  }
  return [...unclosed.values()];
}

const withPlainLines = (text: string): string => withLineFeeds(text).replaceAll('\r\n', '\n');

/** Where a quote now stands in a chapter, nearest to its old line. A long quote was cut short with an ellipsis. */
function placeIn(chapter: AuthoredChapter | undefined, { doc, quote }: Quoted): DocPosition | undefined {
  if (!chapter) return undefined;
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
const changedSince = (round: Round, chapters: readonly AuthoredChapter[]): AuthoredChapter[] =>
  chapters.filter(({ path, hash }) => !round.chapters.some((each) => each.path === path && each.hash === hash));

/** The result that now stands for a finding of the tool: also that of a reworded or moved sentence with the same mistake. */
function resultFor(finding: Finding, now: Report, taken: ReadonlySet<string>, changed: readonly AuthoredChapter[]) {
  const sameMistake = now.results.filter(
    ({ id, rule, message, severity }) =>
      severity && !taken.has(id) && rule === finding.rule && message === finding.message,
  );
  return (
    now.results.find(({ id }) => id === finding.id) ??
    sameMistake.find(({ doc }) => doc.path === finding.doc.path) ??
    sameMistake.find(({ doc, quote }) => quote === finding.quote && changed.some(({ path }) => path === doc.path))
  );
}

/** What became of the earlier findings in these chapters, and in chapters that have been removed or renamed. */
export async function earlierFindings(
  session: Session,
  unclosed: readonly SealedFinding[],
  now: Report,
  chapters: readonly AuthoredChapter[],
): Promise<EarlierFinding[]> {
  const taken = new Set(unclosed.map(({ finding }) => finding.id));
  const chapterAt = (path: string) => chapters.find((chapter) => chapter.path === path);

  /** A finding that is gone although nothing was changed, or because its rule is off, was not fixed. */
  async function ofTool({ finding, round }: SealedFinding): Promise<EarlierFinding> {
    const result = resultFor(finding, now, taken, changedSince(round, chapters));
    if (result && result.status !== 'supported') {
      taken.add(result.id);
      const state = blocks(result.severity, now.strict) ? 'open' : 'to-judge';
      return { ...finding, id: result.id, doc: result.doc, state };
    }
    const chapter = chapterAt(finding.doc.path);
    const ruleIsOff = session.config.rules?.[finding.rule ?? ''] === 'off';
    const sameText = round.chapters.some(({ path, hash }) => path === chapter?.path && hash === chapter.hash);
    const unexplained = ruleIsOff || (sameText && (await sameSnapshots(session, round, now)));
    return { ...finding, state: unexplained ? 'to-judge' : 'fixed' };
  }

  /** An edit alone never fixes a reviewer's finding: once its words, chapter or evidence change, a reviewer looks again. */
  async function ofReviewer({ finding, round }: SealedFinding): Promise<EarlierFinding> {
    const doc = placeOf(finding, round) ?? finding.doc;
    const isInPlace = doc.path === finding.doc.path && isUnedited(finding, round);
    const evidence = isInPlace && (await evidenceMover(session, round.check, now)(finding.evidence));
    return evidence ? { ...finding, doc, evidence, state: 'open' } : { ...finding, doc, state: 'to-judge' };
  }

  const placeOf = (quoted: Quoted, round: Round) =>
    placeIn(chapterAt(quoted.doc.path), quoted) ??
    changedSince(round, chapters).flatMap((chapter) => placeIn(chapter, quoted) ?? [])[0];

  const isUnedited = (finding: Finding, round: Round) =>
    [finding, ...(finding.against ?? [])].every((quoted) => placeOf(quoted, round));

  const earlier: EarlierFinding[] = [];
  for (const each of unclosed) {
    const { doc, origin } = each.finding;
    if (!chapterAt(doc.path) && existsSync(join(session.folder, doc.path))) continue;
    const finding = await (origin === 'tool' ? ofTool(each) : ofReviewer(each));
    earlier.push(
      finding.state === 'to-judge' && isUnedited(finding, each.round) ? { ...finding, unedited: true } : finding,
    );
  }
  return earlier;
}
