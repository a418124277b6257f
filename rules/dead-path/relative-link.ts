import { hasExtension } from '../../src/document/mentions/files/path-syntax.js';
import { folderOf, nameOf, segmentsOf } from '../../src/resolve/files/path-index.js';
import { isReal } from '../../src/resolve/path-match.js';
import { isDataFile, isMarkdownFile } from '../../src/source/conventions.js';
import { fateOf } from './former-path.js';
import { type Grounds, inHistory } from './grounds.js';
import { fileFolderKnown, fileLikeSource } from './messages.js';
import type { Missing } from './missing.js';

const TRANSLATION = /\/[a-z]{2}(?:[-_][A-Za-z]{2,4})?\//;
/** Their links lead on from the page that includes them. */
const PARTS_OF_PAGES = /^_?(?:snippets|partials|includes)$/;

/** Whether a site may serve a page that no file has the path of. */
function mayBeServed({ context, claim, path, index }: Missing): boolean {
  const folders = segmentsOf(folderOf(context.pathInSource ?? context.chapter.path));
  const isFromSiteRoot = folders.some((_, at) =>
    index.all.has([...folders.slice(0, at + 1), claim.file.path].join('/')),
  );
  // A notebook becomes a page of its name, and a page with no translation is served in the original.
  const stem = path.replace(/\w+$/, '');
  const hasOtherForm = (index.byFolder.get(folderOf(path)) ?? []).some((each) => each.startsWith(stem));
  const namesakes = index.byName.get(nameOf(path)) ?? [];
  const isTranslated = namesakes.some((each) => TRANSLATION.test(path) || each.replace(TRANSLATION, '/') === path);
  const isFromIncluder = namesakes.length > 0 && folders.some((each) => PARTS_OF_PAGES.test(each));
  return isFromSiteRoot || hasOtherForm || isTranslated || isFromIncluder;
}

/** What shows a link between the files of a repository to be broken. One with no extension is a site's address. */
export async function groundsOfLink(missing: Missing): Promise<Grounds | undefined> {
  const { context, claim, path, snapshot, index } = missing;
  if (!hasExtension(path) || claim.file.path.startsWith('/')) return undefined;
  const isPage = isMarkdownFile(path);
  if (isPage && mayBeServed(missing)) return undefined;
  const fate = await fateOf(context.source, path, snapshot);
  if (fate?.from === path) return inHistory(fate, 'exact');
  // A page that the site's settings or scripts name is made by its build.
  if (isPage ? (await snapshot.occurrences(nameOf(path), { limit: 1, withTests: false })).length > 0 : isDataFile(path))
    return undefined;
  const folder = folderOf(path);
  if (index.byFolder.has(folder))
    return { certainty: isPage ? 'lexical' : 'exact', why: fileFolderKnown({ folder: folder.slice(0, -1) || '.' }) };
  return isReal(index, claim.file.path) ? { certainty: 'lexical', why: fileLikeSource() } : undefined;
}
