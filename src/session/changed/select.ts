import { posix, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../model/errors.js';
import { JUDGEMENTS_FILE } from '../../model/judgement.js';
import { once } from '../../model/memo.js';
import { isOpenFinding, type Result } from '../../model/report.js';
import { changedPaths } from '../../resolve/versions/gaps.js';
import { FRONT_PAGES } from '../../source/conventions.js';
import { isProgramOrScript } from '../../source/file-kinds.js';
import { decodeLeniently } from '../../text/encoding.js';
import type { ChapterFile } from '../chapters.js';
import { listCourse } from '../course.js';
import { nothingToCompare, olderThanChange } from '../messages.js';
import { entriesIn, entriesLost } from '../run/baseline.js';
import { renamedChapters } from '../run/baseline-renames.js';
import type { RunChapter } from '../run/chapters.js';
import { toLimits } from '../run/limits.js';
import { setAside } from '../run/suppress.js';
import type { Session } from '../session.js';
import { pathWithin, realPath } from '../walk.js';
import { bytesBefore, changesInDocs, isEdited, jsonBeforeAndNow, type MergeBase, withMergeBase } from './docs.js';
import { earlierSources } from './sources.js';

export interface Checker {
  /** The file of the baseline that the caller will apply. */
  baseline?: string;
  check(session: Session, files: readonly ChapterFile[]): Promise<RunChapter[]>;
  /**
   * The judgements that the caller will add later, if there are any, so that a change to them selects a chapter too.
   * With `saved`, those of that earlier text of their file.
   */
  complete?(session: Session, saved?: Uint8Array): Promise<Judgements | undefined>;
}

interface Judgements {
  of(path: string): unknown;
  add(chapter: RunChapter): Promise<RunChapter>;
}

const identity = ({ id, rule, status, severity }: Result): string => `${id} ${rule} ${status} ${severity}`;

/** A partial clone may lack the earlier folders, or the earlier code that a judgement rests on. */
const unlessLacking = <T>(earlier: Promise<T>): Promise<T | undefined> =>
  earlier.catch((error) => {
    if (error instanceof InputError) return undefined;
    throw error;
  });

async function changedFiles(earlier: Session, session: Session): Promise<Set<string>> {
  const lists = session.sources.map(({ head }, index) => {
    const before = earlier.sources[index]?.head ?? head;
    return before === head ? [] : changedPaths(before, head);
  });
  return new Set((await Promise.all(lists)).flat());
}

const FOLDER_PAGE = /(?:^|\/)(?:index|README)\.\w+$/;

/** Any statement may rest on a file of the source. One that rests on a file of the docs names it, or its folder. */
function candidateTest(
  inSource: readonly string[],
  inDocs: readonly string[],
  files: readonly ChapterFile[],
  session: Session,
): (bytes: Uint8Array) => boolean {
  const onDisk = files.map(({ path }) => realPath(resolve(session.folder, path)));
  const chapters = new Set(session.sources.flatMap(({ root }) => onDisk.map((file) => pathWithin(root, file))));
  // A link from a front page makes a manual of what looks like a record.
  const reachesAny = (path: string) => !chapters.has(path) || FRONT_PAGES.includes(path);
  if (inSource.some(reachesAny) || inDocs.some(isProgramOrScript)) return () => true;
  const names = [...inSource, ...inDocs]
    .flatMap((path) => [posix.parse(path).name, posix.basename(posix.dirname(path))])
    .filter((name) => name !== '.');
  // A link such as `../#setup` reaches a folder's own page without any name.
  if ([...inSource, ...inDocs].some((path) => FOLDER_PAGE.test(path))) names.push('/#', '.#');
  return (bytes) => {
    const text = decodeLeniently(bytes, session.config.encoding);
    return names.some((name) => text.includes(name) || text.includes(encodeURI(name)));
  };
}

/** The chapters that have lost a baseline's entry, which may have held back a finding, under its name or their new one. */
async function lostTheirEntries(base: MergeBase, session: Session, baseline: string | undefined): Promise<Set<string>> {
  const [before = [], now = []] = baseline ? (await jsonBeforeAndNow(base, session, baseline)).map(entriesIn) : [];
  const lost = entriesLost(before, now);
  const renamed = lost.length > 0 ? await renamedChapters(session, before) : undefined;
  return new Set(lost.map(({ path }) => renamed?.get(path) ?? path));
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
 * Checks the chapters that were edited since the merge base with `ref`, and those that any other change affects.
 * To find the latter it checks them with the source and the docs as they were too, which holds for every rule without knowing any.
 */
export function checkChanged(
  session: Session,
  files: readonly ChapterFile[],
  ref: string,
  checker: Checker,
): Promise<RunChapter[]> {
  const { check, complete } = checker;
  return withMergeBase(session, ref, async (base) => {
    const sources = await earlierSources(base, session);
    const inDocs = sources && (await unlessLacking(changesInDocs(base, session)));
    if (!inDocs) {
      const limits = toLimits([nothingToCompare({ ref })], session);
      return (await check(session, files)).map((chapter) => ({ ...chapter, limits: [...limits, ...chapter.limits] }));
    }
    const { filesBefore, links } = inDocs;
    const exposed = await lostTheirEntries(base, session, checker.baseline);
    const course = once(() => listCourse(session.folder, sources, session.config.encoding, filesBefore));
    const earlier = { ...session, sources, course };
    const paths = await changedFiles(earlier, session);
    const mayRestOnChange = candidateTest([...paths], [...filesBefore.keys()], files, session);
    const saved = (await bytesBefore(base, resolve(session.folder, JUDGEMENTS_FILE))) ?? new Uint8Array();
    const judgedNow = await complete?.(session);
    const judgedBefore = complete && (await unlessLacking(complete(earlier, saved)));
    const isJudgedAnew = (path: string) => !isDeepStrictEqual(judgedBefore?.of(path), judgedNow?.of(path));
    const wanted: ChapterFile[] = [];
    const unedited: ChapterFile[] = [];
    for (const file of files) {
      const bytes = await file.read().catch(() => undefined);
      const countsAsNew = exposed.has(file.path) || links.some((link) => `${file.path}/`.startsWith(`${link}/`));
      if (countsAsNew || (await isEdited(base, resolve(session.folder, file.path), bytes))) wanted.push(file);
      else if ((bytes && mayRestOnChange(bytes)) || isJudgedAnew(file.path)) {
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
      const old = (judgedBefore && (await unlessLacking(judgedBefore.add(checked)))) ?? checked;
      const now = (await judgedNow?.add(chapter)) ?? chapter;
      const olderFindings = old.results.filter(isOpenFinding).map(identity);
      if (isAffected(old, now, paths)) selected.push(withoutOlderFindings({ ...chapter, olderFindings }, session));
    }
    return selected;
  });
}
