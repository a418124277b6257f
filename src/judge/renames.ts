// A statement's id holds its chapter's path, so its judgement must be moved along when it goes to another chapter.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { StatementJudgement } from '../model/judgement.js';
import { groupBy } from '../model/lists.js';
import { memoByObject, once, remembered } from '../model/memo.js';
import { type ChapterFile, chaptersIfAny, textOrEmpty } from '../session/chapters.js';
import { ChapterText } from '../session/run/chapter-text.js';
import { checkChapters, type RunChapter } from '../session/run/chapters.js';
import { sourceKeyOf } from '../session/run/check.js';
import { idsByOld } from '../session/run/old-ids.js';
import { chapterInput } from '../session/run/read-chapter.js';
import { parsedChapter } from '../session/run/reader.js';
import type { Session } from '../session/session.js';
import { decode } from '../text/encoding.js';
import { hashOf, sha256 } from '../text/hash.js';
import { contextOf, labelOf, otherSourceOf, titlesOf } from './context.js';
import { settle, weakestFirst } from './rivals.js';

const WORD = /[A-Za-z]+|[^\P{L}A-Za-z]+/gu;
/** What may stand within a run of Chinese in the file, and not in its statement. */
const MARKUP = /\]\([^)\n]{0,500}\)|<[^<>\n]{1,200}>|[*_`~[\]\r\n]/g;

/** What a judgement records of each statement in a chapter's saved text, with the headings over it, and the pinned snapshots. */
export function placesIn(session: Session, path: string, saved: Uint8Array) {
  const { config, store } = session;
  const input = chapterInput(path, decode(saved, config.encoding).text);
  const about = otherSourceOf(session, path);
  return store.remember(`places:${hashOf(input.key, about)}`, async () => {
    const chapter = await parsedChapter(input, store);
    const text = new ChapterText(chapter);
    const places = chapter.statements.map((parsed) => ({
      doc: path,
      statement: text.statementId(parsed),
      text: labelOf(parsed),
      context: contextOf({ chapter, parsed, about }),
    }));
    const titles = chapter.statements.map((parsed) => String(titlesOf({ chapter, parsed })));
    return { places, titles, pins: JSON.stringify(chapter.pins.map(({ snapshot }) => snapshot)) };
  });
}

type Places = Awaited<ReturnType<typeof placesIn>>;

function savedChapter(session: Session, file: ChapterFile) {
  const read = once(() => textOrEmpty(file, session.config.encoding));
  const hash = once(async () => sha256(await read()));
  const letters = once(async () => {
    const text = await read();
    // In code, such signs are no markup.
    const saved = `${text}\n${text.replace(MARKUP, '')}`;
    return { saved, words: new Set(saved.match(WORD)) };
  });
  return {
    file,
    /** A guess at how many of these statements it holds, so that most chapters need not be parsed. */
    async mayHold(judgements: readonly StatementJudgement[]): Promise<number> {
      const texts = judgements.map(({ text }) => text);
      return session.store.remember(`may hold:${hashOf(await hash(), texts)}`, async () => {
        const { saved, words } = await letters();
        const isThere = (word: string) => words.has(word) || saved.includes(word);
        return texts.filter((text) => (text.match(WORD) ?? []).every(isThere)).length;
      });
    },
    /** Undefined when it cannot be read, which the check reports. */
    parsed: once(async () =>
      file
        .read()
        .then((bytes) => placesIn(session, file.path, bytes))
        .catch(() => undefined),
    ),
  };
}

/** A run asks after every reply, so a session reads each chapter once. */
const savedIn = memoByObject((_: Session) => new Map<string, ReturnType<typeof savedChapter>>());

function chapterAt(session: Session, path: string) {
  const file = resolve(session.folder, path);
  const read = async () => (existsSync(file) ? readFileSync(file) : new Uint8Array());
  return remembered(savedIn(session), path, () => savedChapter(session, { path, read }));
}

/** Has the session look for statements in a chapter's earlier text. */
export function assumeText(session: Session, path: string, bytes: Uint8Array): void {
  savedIn(session).set(path, savedChapter(session, { path, read: async () => bytes }));
}

/** A chapter whose judgements do not all fit the text that is now at its path. */
interface Origin {
  path: string;
  own: StatementJudgement[];
  /** Those whose statements have left it. */
  lost: StatementJudgement[];
  /** The headings that it has now, and how many of its judged statements. */
  titles: Set<string>;
  stayed: number;
}

function countIn({ places }: Places, judgements: readonly StatementJudgement[]): number {
  const texts = new Set(places.map(({ text }) => text));
  return judgements.filter(({ text }) => texts.has(text)).length;
}

async function originsOf(session: Session, judgements: readonly StatementJudgement[]): Promise<Origin[]> {
  const origins: Origin[] = [];
  for (const [path, own] of groupBy(judgements, ({ doc }) => doc)) {
    const { mayHold, parsed } = chapterAt(session, path);
    // The words of a statement that has left may stand in others, and an error must not be lost on a guess.
    const hasError = own.some(({ status }) => status === 'contradicted');
    const now = (hasError || (await mayHold(own)) < own.length) && (await parsed());
    if (!now) continue;
    const present = new Set(now.places.map(({ statement }) => statement));
    const lost = own.filter(({ statement }) => !present.has(statement));
    if (lost.length > 0) origins.push({ path, own, lost, titles: new Set(now.titles), stayed: countIn(now, own) });
  }
  return origins;
}

/**
 * The judgements that another chapter takes over: all that it has the words of, if it has become the origin; else those of
 * a section that has gone to it. One that has lapsed on the way, as under a new title, is then shown as reopened.
 */
function movesTo(chapter: Places, { own, lost, titles, stayed }: Origin) {
  const isSuccessor = countIn(chapter, own) > Math.max(stayed, own.length / 2);
  const offered = weakestFirst(isSuccessor ? own : lost);
  const byStatement = groupBy(offered, ({ statement }) => statement);
  const byContext = new Map(offered.map((each) => [each.context, each]));
  const byText = new Map(
    offered.filter(({ status }) => isSuccessor || status === 'contradicted').map((each) => [each.text, each]),
  );
  return chapter.places.flatMap((place, at) => {
    const fitting = byContext.get(place.context) ?? byText.get(place.text);
    // An origin that still has the section was only edited, and this is its twin.
    if (!fitting || (!isSuccessor && titles.has(chapter.titles[at] as string))) return [];
    // A merge may have left several for that statement.
    const all = byStatement.get(fitting.statement) ?? [];
    return all.map((from) => ({ from, moved: { ...from, ...place, context: from.context } }));
  });
}

/** The findings that a person overruled have new ids too. */
async function withNewFindings(session: Session, { from, moved }: ReturnType<typeof movesTo>[number]) {
  if (!from.overrules) return moved;
  const [chapter] = await checkChapters([chapterAt(session, moved.doc).file], { session }, await sourceKeyOf(session));
  const ids = await idsByOld(session, chapter as RunChapter, from.doc);
  return { ...moved, overrules: from.overrules.map((id) => ids?.get(id) ?? id) };
}

/** The context that a judgement's statement has in its saved chapter. */
async function contextNow(session: Session, { doc, statement }: StatementJudgement): Promise<string | undefined> {
  return (await chapterAt(session, doc).parsed())?.places.find((place) => place.statement === statement)?.context;
}

/** Gives the judgements that a chapter has lost to the chapters that now hold their statements, and leaves one for each. */
export async function followRenames(
  session: Session,
  judgements: readonly StatementJudgement[],
): Promise<readonly StatementJudgement[]> {
  const origins = await originsOf(session, judgements);
  const moves: ReturnType<typeof movesTo> = [];
  for (const { path } of origins.length > 0 ? chaptersIfAny(session) : []) {
    const { mayHold, parsed } = chapterAt(session, path);
    for (const origin of origins) {
      const chapter = origin.path !== path && (await mayHold(origin.lost)) > 0 && (await parsed());
      if (chapter) moves.push(...movesTo(chapter, origin));
    }
  }
  const lost = new Set(origins.flatMap(({ lost }) => lost.map(({ statement }) => statement)));
  const gone = new Set(moves.flatMap(({ from }) => (lost.has(from.statement) ? from.statement : [])));
  const moved = new Map<StatementJudgement, StatementJudgement>();
  for (const move of moves) moved.set(await withNewFindings(session, move), move.from);
  const all = [...moved.keys(), ...judgements.filter(({ statement }) => !gone.has(statement))];
  const placed: StatementJudgement[] = [];
  for (const rivals of groupBy(all, ({ statement }) => statement).values()) {
    const [first] = rivals as [StatementJudgement];
    placed.push(rivals.length > 1 ? await settle(session, rivals, await contextNow(session, first), moved) : first);
  }
  return placed;
}
