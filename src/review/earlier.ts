import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { memoByObject } from '../model/memo.js';
import type { Report } from '../model/report.js';
import type { EarlierFinding, Finding, Round } from '../model/round.js';
import { blocks } from '../model/round-state.js';
import { findChapters, pathMatcher } from '../session/chapters.js';
import type { Session } from '../session/session.js';
import type { AuthoredChapter } from './chapters.js';
import { changedSince, hasMovedInto, placeNow } from './places.js';
import { evidenceMover, sameSnapshots } from './snapshots.js';

export interface FindingInRound {
  finding: Finding & Pick<EarlierFinding, 'recovered'>;
  /** The round that last stated it. */
  round: Round;
}

const configuredChapters = memoByObject((session: Session) => new Set(findChapters(session).map(({ path }) => path)));

/** The findings of a review that no later round has closed. */
export function unclosedFindings(rounds: readonly Round[]): FindingInRound[] {
  const unclosed = new Map<string, FindingInRound>();
  for (const round of rounds) {
    if (!round.seal) continue;
    for (const { number = '' } of round.earlier) unclosed.delete(number);
    for (const finding of round.seal.findings) unclosed.set(finding.number ?? '', { finding, round });
  }
  return [...unclosed.values()];
}

/** Whether a round's chapter has since been deleted or renamed, or the config no longer takes it. */
export function hasLeftTheDocs(session: Session, round: Round, path: string): boolean {
  if (!existsSync(join(session.folder, path)) || pathMatcher(session.exclude)(path)) return true;
  return round.request.docs.length === 0 && !configuredChapters(session).has(path);
}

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

/** What became of the earlier findings that are now in these chapters, and in chapters that have left the docs. */
export async function earlierFindings(
  session: Session,
  unclosed: readonly FindingInRound[],
  now: Report,
  chapters: readonly AuthoredChapter[],
): Promise<EarlierFinding[]> {
  const taken = new Set(unclosed.map(({ finding }) => finding.id));
  const chapterAt = (path: string) => chapters.find((chapter) => chapter.path === path);

  /** A finding that is gone although nothing was changed, or because its rule is off, was not fixed. */
  async function ofTool({ finding, round }: FindingInRound): Promise<EarlierFinding> {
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
  async function ofReviewer({ finding, round }: FindingInRound): Promise<EarlierFinding> {
    const doc = placeNow(finding, round, chapters) ?? finding.doc;
    const isInPlace = doc.path === finding.doc.path && isUnedited(finding, round);
    const evidence = isInPlace && (await evidenceMover(session, round.check, now)(finding.evidence));
    return evidence ? { ...finding, doc, evidence, state: 'open' } : { ...finding, doc, state: 'to-judge' };
  }

  const isUnedited = (finding: Finding, round: Round) =>
    [finding, ...(finding.against ?? [])].every((quoted) => placeNow(quoted, round, chapters));

  const earlier: EarlierFinding[] = [];
  for (const each of unclosed) {
    const { doc, origin } = each.finding;
    // Leaving a chapter out fixes none of the tool's findings in it.
    const isGone = () =>
      origin === 'tool' ? !existsSync(join(session.folder, doc.path)) : hasLeftTheDocs(session, each.round, doc.path);
    if (!chapterAt(doc.path) && !isGone() && !hasMovedInto(chapters, each.finding, each.round, session)) continue;
    const finding = await (origin === 'tool' ? ofTool(each) : ofReviewer(each));
    earlier.push(
      finding.state === 'to-judge' && isUnedited(finding, each.round) ? { ...finding, unedited: true } : finding,
    );
  }
  return earlier;
}
