import { JUDGED_RULE, type JudgementStore, type StatementJudgement } from '../model/judgement.js';
import { groupBy } from '../model/lists.js';
import { memoByObject } from '../model/memo.js';
import { isOpenFinding, type Reopened, type Report, type Result } from '../model/report.js';
import type { CheckedStatement, StatementState } from '../model/statement.js';
import { withoutOlderFindings } from '../session/changed/select.js';
import { ChapterText } from '../session/run/chapter-text.js';
import type { RunChapter } from '../session/run/chapters.js';
import { type Run, summariesOf } from '../session/run/check.js';
import { setAside, suppressFurther } from '../session/run/suppress.js';
import { verdictOf } from '../session/run/verdict.js';
import type { Session } from '../session/session.js';
import { hashOf } from '../text/hash.js';
import { clip } from '../text/slices.js';
import { judgementsFile } from './file.js';
import { isConfirmed, recheck } from './holds.js';
import { overruled } from './messages.js';
import { judgedResult } from './result.js';
import { resultsOf, type Subject, subjectsOf } from './subject.js';

const LONGEST_QUOTE = 200;

export interface JudgedSettings {
  /** Whether an open statement blocks too. */
  requireJudged?: boolean;
}

export type JudgedChapter = RunChapter & { reopened?: Reopened[] };

const byChapter = memoByObject((judgements: readonly StatementJudgement[]) => groupBy(judgements, ({ doc }) => doc));

const placeOf = ({ id, doc, text }: CheckedStatement) => ({ id, doc, quote: clip(text, LONGEST_QUOTE) });

const overrules = ({ by, overrules = [] }: StatementJudgement, { id }: Result): boolean =>
  by.kind === 'person' && overrules.includes(id);

/** Only a person clears what a rule found. */
function stateOf(subject: Subject, judgement: StatementJudgement): StatementState {
  const { status } = judgement;
  if (resultsOf(subject).some((result) => result.status === 'contradicted' && !overrules(judgement, result)))
    return 'contradicted';
  if (status === 'undecided' || (status === 'no-claim' && !isConfirmed(judgement))) return subject.state;
  return status;
}

/** A checked chapter with the judgements that still hold for it. `judgements` may hold those of other chapters too. */
export async function judgeChapter(
  session: Session,
  checked: RunChapter,
  judgements: readonly StatementJudgement[],
): Promise<JudgedChapter> {
  const own = new Map(
    byChapter(judgements)
      .get(checked.summary.path)
      ?.map((each) => [each.statement, each]),
  );
  const subjects = own.size > 0 ? await subjectsOf(session, checked) : [];
  const [first] = subjects;
  if (!first) return checked;
  const wording = { text: new ChapterText(first.chapter), language: session.lang };
  const statements = [...checked.statements];
  const reopened: Reopened[] = [];
  const added: Result[] = [];
  let { results } = checked;
  for (const [index, subject] of subjects.entries()) {
    const judgement = own.get(subject.id);
    if (!judgement) continue;
    const held = await recheck(session, subject, judgement);
    if ('change' in held) {
      if (judgement.status !== 'undecided' && ['open', 'contradicted'].includes(subject.state))
        reopened.push({ ...placeOf(subject), was: judgement.status, reason: held.change[session.lang] });
      continue;
    }
    const state = stateOf(subject, judgement);
    const result = state === judgement.status ? await judgedResult(session, subject, held, wording) : undefined;
    if (result) added.push(result);
    statements[index] = {
      ...(statements[index] as CheckedStatement),
      state,
      results: [...subject.results, ...(result ? [result.id] : [])],
    };
    if (!judgement.overrules) continue;
    const reason = overruled({ by: judgement.by.name, why: judgement.why })[session.lang];
    results = results.map((each) =>
      isOpenFinding(each) && overrules(judgement, each) ? setAside(each, reason) : each,
    );
  }
  const shown = session.config.rules?.[JUDGED_RULE] === 'off' ? added.filter((each) => !isOpenFinding(each)) : added;
  results = suppressFurther(results, shown, first.chapter, wording);
  results.sort((a, b) => a.doc.line - b.doc.line || a.doc.column - b.doc.column);
  return { ...checked, statements, results, reopened };
}

/** For `runCheck`, so that `changed` also selects the chapters whose judgements the source's change reopens. */
export const withJudgements = async (session: Session, chapter: RunChapter): Promise<RunChapter> =>
  judgeChapter(session, chapter, await judgementsFile(session).read());

/** Verifying reads every quoted file, so the outcome is cached by all that it depends on. */
async function cachedChapter(
  session: Session,
  checked: RunChapter,
  judgements: readonly StatementJudgement[],
  sourceKey: string,
) {
  const { input, results, statements, summary } = checked;
  const own = byChapter(judgements).get(summary.path);
  if (!own || !input) return checked;
  const key = hashOf(sourceKey, input.key, results, statements, own, session.config, session.lang);
  const judged = await session.store.remember(`judged:${key}`, async () => {
    const { results, statements, reopened } = await judgeChapter(session, checked, judgements);
    return { results, statements, reopened };
  });
  return { ...checked, ...judged };
}

/** A run of the rules, with what readers have judged: by default, in the project's file. */
export async function applyJudgements(
  session: Session,
  run: Run,
  { requireJudged, store = judgementsFile(session) }: JudgedSettings & { store?: Pick<JudgementStore, 'read'> } = {},
): Promise<Run> {
  const judgements = await store.read();
  if (judgements.length === 0 && !requireJudged) return run;
  const sourceKey = hashOf(await Promise.all(session.sources.map((source) => source.fingerprint())));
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
