// Pages that nobody would rewrite to follow the code.
import type { Context, Course } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Snapshot, Source } from '../../model/source.js';
import { isFiledAsRecord, isTemplate } from '../../phrases/records.js';
import { PAGE } from '../../source/conventions.js';
import { isProgramFile, isSidePath } from '../../source/file-kinds.js';
import { manifestsOf } from '../../source/manifests.js';
import { manifestsIn, versionIn } from '../../source/package-versions.js';
import { plannedBy, recordOf } from '../attribution/records.js';
import { folderOf } from '../files/path-index.js';
import { docsAreOlder, pageIsTemplate, recordIsDated, recordsAreDated } from './messages.js';
import { lastRelease } from './releases.js';
import { isPast, type Series, supersededVersion } from './site-versions.js';

/** Its day may end later where the author lives than where the commit was made. */
const GRACE_SECONDS = 2 * 24 * 60 * 60;

/** The folders with a page that is not filed as a record, other than their index. */
const foldersOfManuals = memoByObject(
  ({ files }: Course) =>
    new Set(
      files
        .filter((path) => PAGE.test(path) && !/(?:^|\/)(?:readme|index)\.\w+$/i.test(path) && !isFiledAsRecord(path))
        .map(folderOf),
    ),
);

async function datedRecord(context: Context): Promise<Note | undefined> {
  const { chapter, course, source } = context;
  const record = await recordOf(context);
  if (!record) return undefined;
  const { day } = record;
  if (day && !((await source.history.compareTime(source.head.commit, Date.parse(day) / 1000 + GRACE_SECONDS)) > 0))
    return undefined;
  // A project may keep hundreds, and the report's limits list each different note.
  const folder = folderOf(chapter.path);
  const isWhole = folder !== '' && (plannedBy(context)?.endsWith('/') || !foldersOfManuals(course).has(folder));
  return isWhole ? recordsAreDated({ folder }) : recordIsDated({ path: chapter.path, day });
}

/** Head's versions, by the manifests of the packages that are named like the source, and by its tags. */
async function versionsOf(source: Source): Promise<Series[]> {
  const { head, names } = source;
  const { packages } = await manifestsOf(head);
  const written = [(await lastRelease(source))?.version];
  for (const folder of new Set(['', ...names.flatMap((name) => packages.get(name) ?? [])]))
    for (const path of await manifestsIn(head, folder)) written.push(versionIn((await head.read(path)) ?? ''));
  return written.flatMap((each) => (each ? [each.split('.', 2).map(Number)] : []));
}

/** The versions that the product keeps side by side, as an API's `v1/` and `v2/`. */
const livingVersions = memoByObject(async (head: Snapshot): Promise<Set<string>> => {
  const paths = [...(await head.entries()).keys()].filter((path) => isProgramFile(path) && !isSidePath(path));
  return new Set(paths.flatMap((path) => path.match(/(?<=^|\/)v\d+(?=\/)/g) ?? []));
});

async function olderDocs(context: Context): Promise<Note | undefined> {
  const { source } = context;
  const version = await supersededVersion(context);
  if (!version) return undefined;
  const { label, series, parent } = version;
  const [versions, living] = [await versionsOf(source), await livingVersions(source.head)];
  // A site that has gone past a version which the product has not reached numbers its editions by itself.
  const isEdition = versions.length > 0 && versions.every((each) => isPast(series, each.slice(0, series.length)));
  // There a `v1` in the code is the docs' own only beside a `v2`.
  const isLiving = living.has(label.toLowerCase()) && (!isEdition || living.has(`v${(series[0] ?? 0) + 1}`));
  const isOlder = !isLiving && (isEdition || versions.some((each) => isPast(each, series)));
  return isOlder ? docsAreOlder({ path: parent || '.' }) : undefined;
}

function template({ chapter: { path, document } }: Context): Note | undefined {
  const texts = () => document.blocks.flatMap(({ type, prose }) => (type === 'code' ? [] : prose.text));
  return isTemplate(path, texts) ? pageIsTemplate({ path }) : undefined;
}

/** Why head cannot answer for a page: it is a template, a plan, report or review of an earlier day, or of an older version's docs. */
export const outlivedBy = memoByObject(async (context: Context): Promise<Note | undefined> => {
  const why = template(context) ?? (await datedRecord(context)) ?? (await olderDocs(context));
  if (why) context.limit(why);
  return why;
});
