// A finding's id holds its chapter's path, so a baseline's entries need new ids when their chapter is renamed.
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { groupBy } from '../../model/lists.js';
import { memoByObject, once, remembered } from '../../model/memo.js';
import type { Report } from '../../model/report.js';
import { pastFiles } from '../../source/git/past-files.js';
import { decodeLeniently } from '../../text/encoding.js';
import { chapterOnDisk, chaptersIfAny, textOrEmpty } from '../chapters.js';
import { withGitIfAny } from '../optional-git.js';
import { type Session, sourceOfChapter } from '../session.js';
import { pathWithin, realPath } from '../walk.js';
import type { Run } from './check.js';
import { idsByOld } from './old-ids.js';

export type Accepted = NonNullable<Report['fixedSinceBaseline']>[number];

/** A long quote was cut short. */
const lettersOf = (text: string): string => text.replace(/\s+|…$/g, '');

/** An editor asks on every keystroke, so a session lists and reads the chapters once. */
const savedIn = memoByObject((session: Session) => {
  const texts = new Map<string, Promise<string>>();
  const read = (path: string) => textOrEmpty(chapterOnDisk(session, path), session.config.encoding).then(lettersOf);
  return {
    histories: new Map<string, Promise<string[]>>(),
    paths: once(() => chaptersIfAny(session).map(({ path }) => path)),
    async countIn(path: string, quotes: readonly string[]): Promise<number> {
      const text = await remembered(texts, path, read);
      return quotes.filter((quote) => text.includes(quote)).length;
    },
  };
});

/** Each committed text of a chapter, newest first. */
const pastTexts = ({ folder, config }: Session, path: string): Promise<string[]> =>
  withGitIfAny(folder, async (git) => {
    const file = git && pathWithin(git.root, resolve(realPath(folder), path));
    if (!git || !file) return [];
    const objects = await Promise.all((await pastFiles(git, file)).map(({ blob }) => git.object(blob)));
    return objects.flatMap((each) => (each?.bytes ? decodeLeniently(each.bytes, config.encoding) : []));
  });

/** One sentence may only have been written again, so most of the chapter that git last saw it in must have come along. */
async function cameWithChapter(session: Session, quote: string, from: string, to: string): Promise<boolean> {
  const { histories, countIn } = savedIn(session);
  const texts = await remembered(histories, from, () => pastTexts(session, from));
  const text = texts.find((each) => lettersOf(each).includes(quote)) ?? '';
  const lines = text.split('\n').map(lettersOf).filter(Boolean);
  return (await countIn(to, lines)) * 2 > lines.length;
}

/**
 * For each chapter that is gone, the one that now holds most of its accepted sentences. It reads every chapter,
 * and not only those of a run, so that no entry can serve two.
 */
export async function renamedChapters(session: Session, entries: readonly Accepted[]): Promise<Map<string, string>> {
  const accepted = groupBy(entries, ({ path }) => path);
  const quotesOf = (path: string) => [...new Set(accepted.get(path)?.map(({ quote }) => lettersOf(quote)))];
  const { paths, countIn } = savedIn(session);
  const gone = [...accepted.keys()].filter((path) => !existsSync(resolve(session.folder, path)));
  const free = gone.length > 0 ? paths().filter((path) => !accepted.has(path)) : [];
  const renamed = new Map<string, string>();
  for (const from of gone) {
    const quotes = quotesOf(from);
    const heirs: { path: string; score: number }[] = [];
    for (const path of free.filter((each) => sourceOfChapter(session, each) === sourceOfChapter(session, from))) {
      const count = await countIn(path, quotes);
      if (count * 2 > quotes.length) heirs.push({ path, score: count * 2 + Number(basename(path) === basename(from)) });
    }
    const [best, next] = heirs.sort((a, b) => b.score - a.score);
    if (!best || best.score === next?.score) continue;
    if (quotes.length > 1 || (await cameWithChapter(session, quotes[0] as string, from, best.path)))
      renamed.set(from, best.path);
  }
  return renamed;
}

/** The entries, under new paths and ids where their chapters were renamed. `unchecked` are those whose new chapter the run left out. */
export async function followRenames(session: Session, { chapters }: Run, entries: readonly Accepted[]) {
  const moved = new Map<Accepted, Accepted>();
  const unchecked = new Set<Accepted>();
  for (const [from, path] of await renamedChapters(session, entries)) {
    const chapter = chapters.find(({ summary }) => summary.path === path);
    const ids = chapter && (await idsByOld(session, chapter, from));
    for (const entry of entries.filter((each) => each.path === from)) {
      if (ids) moved.set(entry, { ...entry, id: ids.get(entry.id) ?? entry.id, path });
      else unchecked.add(entry);
    }
  }
  return { followed: entries.map((entry) => moved.get(entry) ?? entry), unchecked };
}
