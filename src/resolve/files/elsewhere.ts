import { isPlaceholder, isSampleTest } from '../../document/mentions/names/shape.js';
import type { FileMention } from '../../model/claims/files.js';
import type { Context, Course } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Snapshot } from '../../model/source.js';
import { isCompiledFile, isMarkdownFile } from '../../source/conventions.js';
import { matchIn } from '../path-match.js';
import { isGenerated } from './generated.js';
import {
  fileAtRunTime,
  fileInSubmodule,
  fileIsCheckout,
  fileOfCourse,
  fileOutside,
  filePlaceholder,
} from './messages.js';
import { folderOf, indexPaths, nameOf, pathIndexOf, segmentsOf } from './path-index.js';
import { matchesPattern } from './path-pattern.js';

const OFF_THE_TREE = /^(?:[~$%/]|[A-Za-z]:\/|[<{][^/,]*[>}]\/)/;
const SLOT = /[<$]|\{[^,]*\}|path\/to\/|XX|YYYY|yyyy|(?<![A-Za-z])N+(?![A-Za-z])|\/X\.\w+$/;
const SAMPLE_NAME =
  /^(?:[a-z]|hello|demo|example|sample|file\d?)\.[\w.]+$|(?:^|\/)(?:my(?!sql)|your)[\w-]*(?:\.\w+|\/)$|\/custom\/(?:__init__|index|mod)\./i;

export const isOffTheTree = (path: string): boolean => OFF_THE_TREE.test(path);

/** Where the files of made-up examples lie, whatever folders the source has. */
const USUAL_PLACE =
  /^(?:src|lib|app|tests?)\/(?:(?:utils|lib|helpers|components|pages|routes|api|auth|models|services)\/)?[^/]+$/;

export const isUsualPlace = (path: string): boolean => USUAL_PLACE.test(path);

export const courseIndexOf = memoByObject((course: Course) => indexPaths(course.files));

/** A path as seen from the chapter's folder. It begins with `../` when it leaves the project. */
export function besideChapter(chapter: string, path: string): string {
  const segments: string[] = [];
  for (const segment of segmentsOf(path.startsWith('/') ? path : folderOf(chapter) + path)) {
    if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..') segments.pop();
    else if (segment !== '.') segments.push(segment);
  }
  return segments.join('/');
}

/** The docs' own file at a path from the chapter's folder. */
export function fileBeside(context: Context, path: string, cited = false): Note | undefined {
  const beside = besideChapter(context.chapter.path, path);
  const found = [beside, `${beside}/`].find((candidate) => courseIndexOf(context.course).all.has(candidate));
  // Among the source's files only the chapters are the docs' own, and those need not be committed yet.
  const isOwn = found !== undefined && (!context.course.insideSource || (!cited && isMarkdownFile(found)));
  return isOwn ? fileOfCourse({ path: found }) : undefined;
}

/** The docs' own file that a path can mean. Code in a deep folder that the source has too is a copy of the source's. */
export async function ownFile(context: Context, written: string, snapshot: Snapshot): Promise<Note | undefined> {
  if (context.course.insideSource) return undefined;
  const { all } = await pathIndexOf(snapshot);
  const isCopy = (path: string) =>
    !isMarkdownFile(path) && segmentsOf(path).length > 3 && all.has(`${segmentsOf(path).slice(0, 3).join('/')}/`);
  const { files, folders } = matchIn(courseIndexOf(context.course), written);
  const path = [...files, ...folders].find((each) => !isCopy(each));
  return fileBeside(context, written) ?? (path === undefined ? undefined : fileOfCourse({ path }));
}

export function listedAsOutside({ outsideNames }: Context, { path }: FileMention): Note | undefined {
  const covers = (name: string) => [name, `${name}/**`].some((pattern) => matchesPattern(segmentsOf(pattern))(path));
  return outsideNames.some(covers) ? fileOutside({ path }) : undefined;
}

export async function behindLink(snapshot: Snapshot, path: string): Promise<Note | undefined> {
  const entries = await snapshot.entries();
  for (let folder = folderOf(path); folder !== ''; folder = folderOf(folder)) {
    const type = entries.get(folder.slice(0, -1))?.type;
    if (type === 'submodule' || type === 'symlink') return fileInSubmodule({ folder });
  }
  return undefined;
}

/** Why the source need not have a path that it lacks. */
export async function whyNotInSource(
  context: Context,
  { path, lines }: FileMention,
  snapshot: Snapshot,
): Promise<Note | undefined> {
  if (context.source.names.includes(nameOf(path).toLowerCase())) return fileIsCheckout({ path });
  if (isOffTheTree(path) || isCompiledFile(path) || (await isGenerated(path, snapshot))) return fileAtRunTime({ path });
  if (SLOT.test(path) || (lines.length === 0 && (SAMPLE_NAME.test(path) || isPlaceholder(path) || isSampleTest(path))))
    return filePlaceholder({ path });
  return (await ownFile(context, path, snapshot)) ?? behindLink(snapshot, path);
}
