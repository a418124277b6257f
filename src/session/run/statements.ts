import { makesNoClaim } from '../../document/no-claim.js';
import type { Chapter } from '../../model/chapter.js';
import { covers, lastAtOrBefore, type Span } from '../../model/position.js';
import type { Result } from '../../model/report.js';
import type { CheckedStatement, Statement, StatementState } from '../../model/statement.js';
import type { ChapterText } from './chapter-text.js';

export interface PlacedResult {
  result: Result;
  span: Span;
  /** Whether its rule proved all that the statement says. */
  provesStatement: boolean;
}

/** The first statement that a span touches. A fence's own first line is in none, so it goes with what follows. */
function statementAt(statements: readonly Statement[], { start, end }: Span): number | undefined {
  const before = lastAtOrBefore(statements, start, ({ span }) => span.start);
  return [before, before + 1].find((index) => {
    const span = statements[index]?.span;
    return span && span.start < Math.max(end, start + 1) && start < span.end;
  });
}

function stateOf(chapter: Chapter, statement: Statement, placed: readonly PlacedResult[]): StatementState {
  if (placed.some(({ result }) => result.status === 'contradicted')) return 'contradicted';
  // What is said of a whole diagram decides nothing about its first edge.
  const block = chapter.document.blocks[statement.block];
  const own = statement.edges && block ? placed.filter(({ span }) => !covers(span, block.span)) : placed;
  const proved = own.some(({ provesStatement }) => provesStatement);
  if (proved && own.every(({ result }) => result.status === 'supported')) return 'supported';
  return placed.length === 0 && makesNoClaim(chapter, statement) ? 'no-claim' : 'open';
}

/** Gives each statement its id, its results and the state that follows from them. */
export function checkStatements(
  chapter: Chapter,
  results: readonly PlacedResult[],
  text: ChapterText,
): CheckedStatement[] {
  const { statements } = chapter;
  const placed = statements.map((): PlacedResult[] => []);
  for (const each of results) placed[statementAt(statements, each.span) ?? -1]?.push(each);
  return statements.map((statement, index) => {
    const own = placed[index] ?? [];
    return {
      id: text.statementId(statement),
      role: statement.role,
      doc: { path: chapter.path, ...text.range(statement.span) },
      text: text.whole(statement.span),
      state: stateOf(chapter, statement, own),
      results: own.map(({ result }) => result.id),
    };
  });
}
