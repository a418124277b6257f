import { makesNoClaim } from '../document/no-claim.js';
import type { Chapter } from '../model/chapter.js';
import type { LineRange } from '../model/position.js';
import type { Result } from '../model/report.js';
import type { Statement } from '../model/statement.js';
import { blockAt } from '../resolve/names/layout.js';
import { type Query, queriesFor } from './queries.js';

export interface SourceLines extends LineRange {
  commit: string;
  path: string;
}

/** A statement as the search sees it. It holds no state, so that a judgement changes no packet's excerpts. */
export interface Subject {
  statement: Statement;
  section: number;
  /** None for a statement that makes no claim. */
  queries: Query[];
  results: readonly Result[];
  /** The code that the rules showed for it. */
  pointers: (SourceLines & { result: Pick<Result, 'kind' | 'rule' | 'status'> })[];
}

export function subjectOf(chapter: Chapter, statement: Statement, results: readonly Result[]): Subject {
  const isIdle = results.length === 0 && makesNoClaim(chapter, statement);
  return {
    statement,
    section: blockAt(chapter, statement.block).section,
    queries: isIdle ? [] : queriesFor(chapter, statement),
    results,
    pointers: results.flatMap(({ evidence, kind, rule, status }) =>
      evidence.map(({ commit, path, line, endLine }) => ({
        commit,
        path,
        line,
        endLine,
        result: { kind, rule, status },
      })),
    ),
  };
}
