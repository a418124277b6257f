import { posix, resolve } from 'node:path';
import { isOpenFinding, type Result } from '../../model/report.js';
import { changedPaths } from '../../resolve/versions/gaps.js';
import { decodeLeniently } from '../../text/encoding.js';
import type { ChapterFile } from '../chapters.js';
import { olderThanChange } from '../messages.js';
import type { RunChapter } from '../run/chapters.js';
import { setAside } from '../run/suppress.js';
import type { Session } from '../session.js';
import { pathWithin, realPath } from '../walk.js';
import { isEdited, withMergeBase } from './docs.js';
import { earlierSession } from './sources.js';

export interface Checker {
  check(session: Session, files: readonly ChapterFile[]): Promise<RunChapter[]>;
  /** Adds to a checked chapter the results that the caller will add later, so that a change to them selects it too. */
  complete?(session: Session, chapter: RunChapter): Promise<RunChapter>;
}

const identity = ({ id, rule, status, severity }: Result): string => `${id} ${rule} ${status} ${severity}`;

async function changedFiles(earlier: Session, session: Session): Promise<Set<string>> {
  const lists = session.sources.map(({ head }, index) => {
    const before = earlier.sources[index]?.head ?? head;
    return before === head ? [] : changedPaths(before, head);
  });
  return new Set((await Promise.all(lists)).flat());
}

/** Any statement may rest on a file of the source. One that rests on another chapter names it, or its folder. */
function candidateTest(
  paths: readonly string[],
  files: readonly ChapterFile[],
  session: Session,
): (bytes: Uint8Array) => boolean {
  const onDisk = files.map(({ path }) => realPath(resolve(session.folder, path)));
  const chapters = new Set(session.sources.flatMap(({ root }) => onDisk.map((file) => pathWithin(root, file))));
  if (paths.some((path) => !chapters.has(path))) return () => true;
  const names = paths
    .flatMap((path) => [posix.parse(path).name, posix.basename(posix.dirname(path))])
    .filter((name) => name !== '.');
  return (bytes) => {
    const text = decodeLeniently(bytes, session.config.encoding);
    return names.some((name) => text.includes(name) || text.includes(encodeURI(name)));
  };
}

/** Whether a result or a statement's state changed, or a result cites a changed file. */
function isAffected(before: RunChapter, now: RunChapter, paths: ReadonlySet<string>): boolean {
  const outcomes = ({ results, statements }: RunChapter) =>
    String([results.map(identity).sort(), statements.map(({ state }) => state)]);
  const cites = ({ evidence }: Result) => evidence.some(({ path }) => paths.has(path));
  return outcomes(before) !== outcomes(now) || [before, now].some(({ results }) => results.some(cites));
}

/** Sets aside the findings that a chapter which was not edited already had at the merge base. */
export function withoutOlderFindings<Checked extends RunChapter>(chapter: Checked, { lang }: Session): Checked {
  const older = new Set(chapter.olderFindings);
  const results = chapter.results.map((each) =>
    older.has(identity(each)) ? setAside(each, olderThanChange()[lang]) : each,
  );
  return { ...chapter, results };
}

/**
 * Checks the chapters that were edited since the merge base with `ref`, and those that the source's change affects.
 * To find the latter it checks them against the source as it was too, which holds for every rule without knowing any.
 */
export function checkChanged(
  session: Session,
  files: readonly ChapterFile[],
  ref: string,
  checker: Checker,
): Promise<RunChapter[]> {
  const { check, complete = async (_, chapter) => chapter } = checker;
  return withMergeBase(session, ref, async (base) => {
    const earlier = await earlierSession(base, session);
    if (!earlier) return check(session, files);
    const paths = await changedFiles(earlier, session);
    const mayRestOnChange = candidateTest([...paths], files, session);
    const wanted: ChapterFile[] = [];
    const unedited: ChapterFile[] = [];
    for (const file of files) {
      const bytes = await file.read().catch(() => undefined);
      if (await isEdited(base, resolve(session.folder, file.path), bytes)) wanted.push(file);
      else if (bytes && mayRestOnChange(bytes)) {
        wanted.push(file);
        unedited.push(file);
      }
    }
    const chapters = await check(session, wanted);
    const before = new Map((await check(earlier, unedited)).map((chapter) => [chapter.summary.path, chapter]));
    const selected: RunChapter[] = [];
    for (const chapter of chapters) {
      const checked = before.get(chapter.summary.path);
      if (!checked || chapter.summary.error) {
        selected.push(chapter);
        continue;
      }
      const [old, now] = await Promise.all([complete(earlier, checked), complete(session, chapter)]);
      const olderFindings = old.results.filter(isOpenFinding).map(identity);
      if (isAffected(old, now, paths)) selected.push(withoutOlderFindings({ ...chapter, olderFindings }, session));
    }
    return selected;
  });
}
