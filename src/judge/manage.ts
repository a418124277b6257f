import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError, refuseUnless } from '../model/errors.js';
import {
  ANSWER_STATUSES,
  type AnswerStatus,
  isNamedBy,
  type Quote,
  type StatementJudgement,
} from '../model/judgement.js';
import { pathMatcher } from '../session/chapters.js';
import { runCheck } from '../session/run/check.js';
import type { Session } from '../session/session.js';
import { relativePath } from '../session/walk.js';
import { parseLines } from '../text/file-lines.js';
import { judgementsFile } from './file.js';
import { recheck } from './holds.js';
import { openJudging } from './judging.js';
import { statementGone } from './messages.js';
import { entriesFor } from './rivals.js';
import { subjectsOf } from './subject.js';

export interface JudgementFilter {
  /** Ids or their starts, and files, folders or globs of chapters. Default: all. */
  select?: readonly string[];
  status?: AnswerStatus;
  /** The name of who gave them. */
  by?: string;
  /** Only those that no longer hold. */
  stale?: boolean;
}

export type ListedJudgement = StatementJudgement & {
  /** Where its statement is now. */
  line?: number;
  /** Why it no longer holds. */
  stale?: string;
};

function selected(session: Session, all: readonly StatementJudgement[], select: readonly string[]) {
  const chosen = select.flatMap((written) => {
    // An empty variable in a script would stand for this folder, and so for every judgement.
    if (!written.trim()) throw new InputError('an id or chapter is empty; give one, or leave it out');
    const isChapter = pathMatcher([relativePath(session.folder, resolve(session.cwd, written))]);
    const inChapters = all.filter(({ doc }) => isChapter(doc));
    if (inChapters.length > 0 || existsSync(resolve(session.cwd, written))) return inChapters;
    const byId = all.filter(({ statement }) => isNamedBy(statement, written));
    if (byId.length === 1) return byId;
    throw new InputError(
      byId.length > 0 ? `several ids begin with "${written}"` : `no judgement has the id or chapter "${written}"`,
    );
  });
  return select.length > 0 ? [...new Set(chosen)] : all;
}

/** The stored judgements in reading order, each with whether it still holds. */
export async function listJudgements(session: Session, filter: JudgementFilter): Promise<ListedJudgement[]> {
  refuseUnless('status', filter.status, ANSWER_STATUSES);
  const chosen = selected(session, await judgementsFile(session).read(), filter.select ?? [])
    .flatMap(entriesFor)
    .filter(({ status, by }) => status === (filter.status ?? status) && by.name === (filter.by ?? by.name));
  const docs = [...new Set(chosen.map(({ doc }) => resolve(session.folder, doc)))].filter(existsSync);
  // A chapter that is left out of checks for now still holds its statements.
  const chapters = docs.length > 0 ? (await runCheck({ ...session, exclude: [] }, { docs })).chapters : [];
  const unread = chapters.find(({ summary }) => summary.error)?.summary;
  if (unread) throw new InputError(`${unread.path} was not checked: ${unread.error}`);
  const subjects = (await Promise.all(chapters.map((chapter) => subjectsOf(session, chapter)))).flat();
  const byId = new Map(subjects.map((subject) => [subject.id, subject]));
  const listed: ListedJudgement[] = [];
  for (const judgement of chosen) {
    const subject = byId.get(judgement.statement);
    const held = subject ? await recheck(session, subject, judgement) : { change: statementGone() };
    if ('change' in held) listed.push({ ...judgement, line: subject?.doc.line, stale: held.change[session.lang] });
    else if (!filter.stale) listed.push({ ...judgement, line: subject?.doc.line });
  }
  return listed.sort((a, b) => (a.doc === b.doc ? (a.line ?? 0) - (b.line ?? 0) : a.doc < b.doc ? -1 : 1));
}

/** Removes judgements, so that their statements are asked again. Gives those that it removed. */
export async function dropJudgements(session: Session, filter: JudgementFilter): Promise<ListedJudgement[]> {
  if (!filter.select?.length && !filter.status && !filter.by && !filter.stale)
    throw new InputError('say which to drop: ids or chapters, --status, --by or --stale');
  const dropped = await listJudgements(session, filter);
  const keyOf = ({ statement, context, by, status, why }: StatementJudgement) =>
    JSON.stringify([statement, context, by, status, why]);
  const keys = new Set(dropped.map(keyOf));
  await judgementsFile(session).update(async (kept) =>
    kept.flatMap(entriesFor).filter((each) => !keys.has(keyOf(each))),
  );
  return dropped;
}

export interface Overruling {
  /** A statement's or a finding's id, or the start of one. */
  id: string;
  status: AnswerStatus;
  why: string;
  fix?: string;
  /** The person's name. */
  by: string;
  /** Each as `PATH:LINES`, at head. */
  evidence?: readonly string[];
  /** Where to look for the id. Default: the config's docs, else the whole project folder. */
  docs?: readonly string[];
}

async function quoteOf({ sources }: Session, written: string): Promise<Quote> {
  const { path = '', line = 0, endLine = 0 } = parseLines(written) ?? {};
  for (const { head, label } of sources) {
    const lines = (await head.read(path))?.split(/\r?\n/) ?? [];
    if (line >= 1 && line <= endLine && endLine <= lines.length)
      return { path, line, endLine, text: lines.slice(line - 1, endLine).join('\n'), source: label };
  }
  throw new InputError(`evidence "${written}" names no lines of the source; write it like src/a.ts:12-30`);
}

/** Records a person's word, which no model can change. Gives the statement's id. */
export async function overrule(session: Session, { by, evidence = [], docs, ...answer }: Overruling): Promise<string> {
  refuseUnless('status', answer.status ?? '', ANSWER_STATUSES);
  if (!by?.trim()) throw new InputError('--by is empty; give your name');
  const quotes = await Promise.all(evidence.map((each) => quoteOf(session, each)));
  const { id, status, why, fix } = answer;
  const judging = openJudging(session, await runCheck(session, { docs }));
  return judging.overrule({ id, status, why, fix, quotes }, { kind: 'person', name: by.trim() });
}
