// A statement's id holds its chapter's path, so its judgement must be moved along when the chapter is renamed.
import type { StatementJudgement } from '../model/judgement.js';
import { findChapters } from '../session/chapters.js';
import { ChapterText } from '../session/run/chapter-text.js';
import { chapterInput } from '../session/run/read-chapter.js';
import { parsedChapter } from '../session/run/reader.js';
import type { Session } from '../session/session.js';
import { decode } from '../text/encoding.js';
import { contextOf, labelOf, otherSourceOf } from './context.js';
import { weakestFirst, weightOf } from './weight.js';

/** What a judgement records of each statement in a chapter's saved text, and the snapshots that it pins. */
export async function placesIn(session: Session, path: string, saved: Uint8Array) {
  const { config, store } = session;
  const chapter = await parsedChapter(chapterInput(path, decode(saved, config.encoding).text), store);
  const text = new ChapterText(chapter);
  const places = chapter.statements.map((parsed) => ({
    doc: path,
    statement: text.statementId(parsed),
    text: labelOf(parsed),
    context: contextOf({ chapter, parsed, about: otherSourceOf(session, path) }),
  }));
  return { places, pins: JSON.stringify(chapter.pins.map(({ snapshot }) => snapshot)) };
}

/** Gives each of the `lost` judgements to the statements that have the same words in the same context, and no weightier one. */
export async function followRenames(
  session: Session,
  judgements: readonly StatementJudgement[],
  lost: readonly StatementJudgement[],
): Promise<StatementJudgement[]> {
  const byContext = new Map(weakestFirst(lost).map((each) => [each.context, each]));
  const isLost = new Set(lost);
  const judged = new Map(judgements.filter((each) => !isLost.has(each)).map((each) => [each.statement, each]));
  const moved: StatementJudgement[] = [];
  const found = new Set<string>();
  for (const { path, read } of findChapters(session)) {
    const places = async () => (await placesIn(session, path, await read())).places;
    // The check reports a chapter that cannot be read.
    for (const place of await places().catch(() => [])) {
      const judgement = byContext.get(place.context);
      const rival = judged.get(place.statement);
      if (!judgement || (rival && weightOf(rival) >= weightOf(judgement))) continue;
      moved.push({ ...judgement, ...place });
      found.add(place.context);
    }
  }
  const left = new Set(lost.filter(({ context }) => found.has(context)));
  const replaced = new Set(moved.map(({ statement }) => statement));
  return [...judgements.filter((each) => !left.has(each) && !replaced.has(each.statement)), ...moved];
}
