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
import { recordOf } from '../attribution/records.js';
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
  const isWhole = folder !== '' && !foldersOfManuals(course).has(folder);
  return isWhole ? recordsAreDated({ folder }) : recordIsDated({ path: chapter.path, day });
}

/** Whether head has left a series, by the manifests of the packages that are named like the source, or by its tags. */
async function hasLeft(source: Source, series: Series): Promise<boolean> {
  const { head, names } = source;
  const isLater = (version = '') => isPast(version.split('.', 2).map(Number), series);
  const { packages } = await manifestsOf(head);
  for (const folder of new Set(['', ...names.flatMap((name) => packages.get(name) ?? [])])) {
    for (const path of await manifestsIn(head, folder))
      if (isLater(versionIn((await head.read(path)) ?? ''))) return true;
  }
  return isLater((await lastRelease(source))?.version);
}

/** The versions that the product keeps side by side, as an API's `v1/` and `v2/`. */
const livingVersions = memoByObject(async (head: Snapshot): Promise<Set<string>> => {
  const paths = [...(await head.entries()).keys()].filter((path) => isProgramFile(path) && !isSidePath(path));
  return new Set(paths.flatMap((path) => path.match(/(?<=^|\/)v\d+(?=\/)/g) ?? []));
});

async function olderDocs(context: Context): Promise<Note | undefined> {
  const { source } = context;
  const version = await supersededVersion(context);
  if (!version || (await livingVersions(source.head)).has(version.label.toLowerCase())) return undefined;
  return (await hasLeft(source, version.series)) ? docsAreOlder({ path: version.parent || '.' }) : undefined;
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
