import { JUDGED_RULE, type StatementJudgement } from '../model/judgement.js';
import { groupBy } from '../model/lists.js';
import { memoByObject } from '../model/memo.js';
import { isOpenFinding, type Reopened, type Result } from '../model/report.js';
import type { CheckedStatement, StatementState } from '../model/statement.js';
import { ChapterText } from '../session/run/chapter-text.js';
import type { RunChapter } from '../session/run/chapters.js';
import { setAside, suppressFurther } from '../session/run/suppress.js';
import type { Session } from '../session/session.js';
import { hashOf } from '../text/hash.js';
import { clip } from '../text/slices.js';
import { isConfirmed, recheck } from './holds.js';
import { overruled } from './messages.js';
import { judgedResult } from './result.js';
import { resultsOf, type Subject, subjectsOf } from './subject.js';

export type JudgedChapter = RunChapter & { reopened?: Reopened[] };

const LONGEST_QUOTE = 200;

export const byChapter = memoByObject((judgements: readonly StatementJudgement[]) =>
  groupBy(judgements, ({ doc }) => doc),
);

export const placeOf = ({ id, doc, text }: CheckedStatement) => ({ id, doc, quote: clip(text, LONGEST_QUOTE) });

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
async function judgeChapter(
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

/** A number stands for that result of the rules. */
interface Changes {
  results: (Result | number)[];
  statements: Pick<CheckedStatement, 'state' | 'results'>[];
  reopened?: Reopened[];
}

/** Verifying reads every quoted file, so the outcome is cached by all that it depends on. */
export async function cachedChapter(
  session: Session,
  checked: RunChapter,
  judgements: readonly StatementJudgement[],
  sourceKey: string,
): Promise<JudgedChapter> {
  const { input, results, statements, summary } = checked;
  const own = byChapter(judgements).get(summary.path);
  if (!own || !input) return checked;
  const outcomes = results.map((each) => (each.status === 'contradicted' ? each : each.id + each.status));
  const states = statements.map(({ state }) => state);
  const key = hashOf(sourceKey, input.key, outcomes, states, own, session.config, session.lang);
  // Only what judging adds is kept, and as JSON, which is read faster.
  const json = await session.store.remember(`judged:${key}`, async () => {
    const judged = await judgeChapter(session, checked, judgements);
    const places = new Map(results.map((each, at) => [each, at]));
    return JSON.stringify({
      results: judged.results.map((each) => places.get(each) ?? each),
      statements: judged.statements.map(({ state, results }) => ({ state, results })),
      reopened: judged.reopened,
    });
  });
  const judged: Changes = JSON.parse(json);
  return {
    ...checked,
    results: judged.results.map((each) => (typeof each === 'number' ? (results[each] as Result) : each)),
    statements: statements.map((each, at) => ({ ...each, ...judged.statements[at] })),
    reopened: judged.reopened,
  };
}
