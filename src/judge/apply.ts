import { JUDGEMENTS_FILE, type JudgementStore } from '../model/judgement.js';
import type { Report } from '../model/report.js';
import { type Checker, withoutOlderFindings } from '../session/changed/select.js';
import { type Run, sourceKeyOf, summariesOf } from '../session/run/check.js';
import { verdictOf } from '../session/run/verdict.js';
import type { Session } from '../session/session.js';
import type { JudgedChapter } from './chapter.js';
import { inPlace, judgementsFile, parseJudgements } from './file.js';

/** A project with no judgements never needs the code that verifies them. */
const loadJudging = () => import('./chapter.js');

export interface JudgedSettings {
  /** Whether an open statement blocks too. */
  requireJudged?: boolean;
}

/** For `runCheck`, so that `changed` also selects the chapters whose judgements the source's change reopens. */
export const withJudgements: Checker['complete'] = async (session, saved) => {
  // An earlier file that cannot be read had no judgements, so that no finding seems older on its account.
  const earlier = saved?.length ? await parseJudgements(saved, JUDGEMENTS_FILE, session.store).catch(() => []) : [];
  const judgements = await (saved ? inPlace(session)(earlier) : judgementsFile(session).read());
  if (judgements.length === 0) return undefined;
  const [{ byChapter, cachedChapter }, sourceKey] = await Promise.all([loadJudging(), sourceKeyOf(session)]);
  return {
    of: (path) => byChapter(judgements).get(path),
    add: (chapter) => cachedChapter(session, chapter, judgements, sourceKey),
  };
};

/** A run of the rules, with what readers have judged: by default, in the project's file. */
export async function applyJudgements(
  session: Session,
  run: Run,
  { requireJudged, store = judgementsFile(session) }: JudgedSettings & { store?: Pick<JudgementStore, 'read'> } = {},
): Promise<Run> {
  const judgements = await store.read();
  if (judgements.length === 0 && !requireJudged) return run;
  const { cachedChapter, placeOf } = await loadJudging();
  const sourceKey = await sourceKeyOf(session);
  const chapters: JudgedChapter[] = await Promise.all(
    run.chapters.map(async (chapter) =>
      withoutOlderFindings(await cachedChapter(session, chapter, judgements, sourceKey), session),
    ),
  );
  const statements = chapters.flatMap((chapter) => chapter.statements);
  const reopened = chapters.flatMap((chapter) => chapter.reopened ?? []);
  const results = chapters.flatMap((chapter) => chapter.results);
  const report: Report = {
    ...run.report,
    ...summariesOf(chapters),
    results,
    limits: run.report.limits.filter(({ code }) => code !== 'no-claims' || results.length === 0),
    ...(reopened.length > 0 && { reopened }),
    ...(requireJudged && { unjudged: statements.filter(({ state }) => state === 'open').map(placeOf) }),
  };
  return { ...run, report: { ...report, verdict: verdictOf(results, report.strict, report.unjudged) }, chapters };
}
