// A statement's id holds its chapter's path, so its judgement must be moved along when the chapter is renamed.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { StatementJudgement } from '../model/judgement.js';
import { groupBy } from '../model/lists.js';
import { type ChapterFile, findChapters } from '../session/chapters.js';
import { ChapterText } from '../session/run/chapter-text.js';
import { chapterInput } from '../session/run/read-chapter.js';
import { parsedChapter } from '../session/run/reader.js';
import type { Session } from '../session/session.js';
import { decode } from '../text/encoding.js';
import { contextOf, headingsOf, labelOf, otherSourceOf } from './context.js';
import { weakestFirst, weightOf } from './weight.js';

/** What a judgement records of each statement in a chapter's saved text, the headings over each, and the pinned snapshots. */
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
  const headings = chapter.statements.map((parsed) => headingsOf({ chapter, parsed }).join('\n'));
  return { places, headings, pins: JSON.stringify(chapter.pins.map(({ snapshot }) => snapshot)) };
}

/** Undefined for a chapter that cannot be read, which the check reports. */
async function placesIfReadable(session: Session, { path, read }: Pick<ChapterFile, 'path' | 'read'>) {
  try {
    return await placesIn(session, path, await read());
  } catch {
    return undefined;
  }
}

/** The judgements on these chapters whose statements have left them, each with the headings that its chapter has now. */
async function lostFrom(session: Session, paths: readonly string[], judgements: readonly StatementJudgement[]) {
  const byChapter = groupBy(judgements, ({ doc }) => doc);
  const lost = new Map<StatementJudgement, ReadonlySet<string>>();
  for (const path of paths) {
    const file = resolve(session.folder, path);
    const read = async () => (existsSync(file) ? readFileSync(file) : new Uint8Array());
    const now = await placesIfReadable(session, { path, read });
    if (!now) continue;
    const [held, headings] = [new Set(now.places.map(({ statement }) => statement)), new Set(now.headings)];
    for (const each of byChapter.get(path) ?? []) if (!held.has(each.statement)) lost.set(each, headings);
  }
  return lost;
}

/** Gives each judgement that one of `paths` has lost to the statements with its words and context, and no weightier one. */
export async function followRenames(
  session: Session,
  judgements: readonly StatementJudgement[],
  paths: readonly string[],
): Promise<readonly StatementJudgement[]> {
  const lost = await lostFrom(session, paths, judgements);
  if (lost.size === 0) return judgements;
  const byContext = new Map(weakestFirst([...lost.keys()]).map((each) => [each.context, each]));
  const judged = new Map(judgements.map((each) => [each.statement, each]));
  const moved: StatementJudgement[] = [];
  const found = new Set<string>();
  for (const file of findChapters(session)) {
    const { places = [], headings = [] } = (await placesIfReadable(session, file)) ?? {};
    for (const [at, place] of places.entries()) {
      const judgement = byContext.get(place.context);
      const rival = judged.get(place.statement);
      if (!judgement || (rival && weightOf(rival) >= weightOf(judgement))) continue;
      // A chapter that still has the section was only edited, and this is its twin.
      if (lost.get(judgement)?.has(headings[at] as string)) continue;
      moved.push({ ...judgement, ...place });
      found.add(place.context);
    }
  }
  const replaced = new Set(moved.map(({ statement }) => statement));
  const hasLeft = (each: StatementJudgement) => lost.has(each) && found.has(each.context);
  return [...judgements.filter((each) => !hasLeft(each) && !replaced.has(each.statement)), ...moved];
}
