import type { FileBinding } from '../model/binding.js';
import type { FileMention, Permalink } from '../model/claims/files.js';
import type { Context } from '../model/context.js';
import { allMatches } from '../model/matches.js';
import type { Note } from '../model/message.js';
import type { Place } from '../model/place.js';
import type { Snapshot, Source } from '../model/source.js';
import {
  behindLink,
  besideChapter,
  fileBeside,
  isOffTheTree,
  listedAsOutside,
  whyNotInSource,
} from './files/elsewhere.js';
import { checkoutDepth, spelledOutElsewhere } from './files/longer-paths.js';
import {
  fileAmbiguous,
  fileInFull,
  fileLinked,
  fileNarrowed,
  fileOfRepository,
  fileOnBranch,
  fileOnlyMatch,
  filePlaceholder,
  fileShortForAbsent,
} from './files/messages.js';
import { pathIndexOf, segmentsOf } from './files/path-index.js';
import { expandBraces } from './files/path-pattern.js';
import { bindLink, namesSource } from './files/permalink.js';
import { isReal, matchPath } from './path-match.js';
import { narrowPaths } from './scope.js';

const LONGEST_TARGET = 400;

/** The file or folder that a mention means, narrowed by the text around it. */
export async function bindFile(
  context: Context,
  place: Place,
  file: FileMention,
  snapshot: Snapshot,
): Promise<FileBinding> {
  const binding = await candidatesFor(context, file, snapshot);
  if (!('paths' in binding) || binding.why.id !== 'file-ambiguous' || /[*{]/.test(file.path)) return binding;
  const { paths, level } = await narrowPaths(context, place, binding.snapshot, binding.paths);
  if (!level) return binding;
  const why: Note = fileNarrowed({
    written: file.path,
    path: paths[0] as string,
    count: binding.paths.length,
    level,
  });
  return { ...binding, paths: [...paths], why };
}

/** Everything that a mention can mean, whatever the text around it. */
export async function candidatesFor(context: Context, file: FileMention, snapshot: Snapshot): Promise<FileBinding> {
  if (file.link) return linkedFile(context.source, file.link, file.path);
  const foreign = foreignTo(context, file);
  if (foreign) return { found: 'elsewhere', why: foreign };
  const path = await pathInSource(context, file, snapshot);
  const spaced = file.spaced === undefined ? undefined : await matched(file.spaced, snapshot);
  const binding =
    spaced ?? (isOffTheTree(path) ? await fromTop(path.slice(1), snapshot) : await matched(path, snapshot));
  const longer = binding && !file.relative && spelledOutElsewhere(context, await pathIndexOf(snapshot), path);
  if (longer) return { found: 'elsewhere', why: fileShortForAbsent({ path: longer }) };
  if (binding) return binding;
  const why = await whyNotInSource(context, { ...file, path }, snapshot);
  return why ? { found: 'elsewhere', why } : { found: 'absent', snapshot };
}

function foreignTo(context: Context, file: FileMention): Note | undefined {
  const { path, repository } = file;
  if (repository && !namesSource(context.source, repository)) return fileOfRepository({ repository });
  const fromChapter = file.relative || (/^\.\.?\//.test(path) && file.lines.length === 0);
  const own = fromChapter && fileBeside(context, path, file.lines.length > 0);
  // A relative link may still lead into a checkout of the source that is kept among the docs.
  return (sourceNameIn(context.source, path) < 0 && own) || listedAsOutside(context, file);
}

/** The index of the segment that names the source's checkout, or -1. */
function sourceNameIn(source: Source, path: string): number {
  const folders = segmentsOf(path).slice(0, path.endsWith('/') ? undefined : -1);
  const first = folders.findIndex((folder) => !/^\.\.?$/.test(folder));
  // A home folder is called after a user, and a service's user after the service.
  const isHome = (at: number) => /^(?:home|Users)$/.test(folders[at - 1] ?? '');
  const index = folders.findIndex((folder, at) => source.names.includes(folder.toLowerCase()) && !isHome(at));
  return index === first || /^(?:\/(?:Users|home|mnt|workspaces?)|[A-Za-z]:|\.\.)\//.test(path) ? index : -1;
}

/** The path to look for. Of a list such as `{a,b}.ts`, all of which must exist, it is one that does not. */
export async function pathInSource(context: Context, file: FileMention, snapshot: Snapshot): Promise<string> {
  const path = await withoutCheckout(context, { ...file, path: withLostSigns(context, file) }, snapshot);
  const index = await pathIndexOf(snapshot);
  return expandBraces(path).find((each) => !isReal(index, each)) ?? path;
}

/** Markdown takes the last backslash of `src\pool\_base.py` for an escape, and the star of `pool*.py` for emphasis. */
function withLostSigns({ chapter }: Context, { path, span }: FileMention): string {
  // A link's target follows its text.
  const [written = ''] = chapter.document.text.slice(span.start, span.end + LONGEST_TARGET).split(/[\s)]/, 1);
  if (!written.endsWith('*') && written.replace('*', '') === path) return written;
  const joints = /\w\\[A-Za-z]/.test(written) ? allMatches(written, /(\w{1,60})\\([_.])/g) : [];
  return joints.reduce((whole, [, folder, sign]) => whole.replace(`${folder}${sign}`, `${folder}/${sign}`), path);
}

/** The path as written, without the folders that lead to the source's checkout. */
async function withoutCheckout(context: Context, file: FileMention, snapshot: Snapshot): Promise<string> {
  const index = await pathIndexOf(snapshot);
  // A link is relative to its chapter. A path in the text may be relative to anything.
  const beside =
    context.course.insideSource &&
    (file.relative || /^\.\.?\//.test(file.path)) &&
    besideChapter(context.pathInSource ?? context.chapter.path, file.path);
  const path = beside && (file.relative || isReal(index, beside)) ? beside : file.path;
  const depth = checkoutDepth(context, index, path) || sourceNameIn(context.source, path) + 1;
  // The source may have a folder of its own name, as Python packages do.
  if (
    depth === 0 ||
    (!isOffTheTree(path) && (await matchPath(path, snapshot)).files.some((found) => found.endsWith(path)))
  ) {
    return path;
  }
  const rest = segmentsOf(path).slice(depth).join('/');
  return rest === '' ? path : rest + (path.endsWith('/') ? '/' : '');
}

async function matched(written: string, snapshot: Snapshot): Promise<FileBinding | undefined> {
  const { files, folders } = await matchPath(written, snapshot);
  const paths = files.length > 0 ? files : folders;
  const [path] = paths;
  if (path === undefined) return undefined;
  const found = files.length > 0 ? 'file' : 'folder';
  if (paths.length > 1) return { found, paths, snapshot, why: fileAmbiguous({ written, count: paths.length }) };
  const inFull = path === written.replace(/\/$/, '');
  return {
    found,
    paths,
    snapshot,
    why: inFull ? fileInFull({ path }) : fileOnlyMatch({ written, path }),
  };
}

async function fromTop(written: string, snapshot: Snapshot, why?: Note): Promise<FileBinding | undefined> {
  const { all } = await pathIndexOf(snapshot);
  const path = written.replace(/\/$/, '');
  const found = all.has(path) ? 'file' : all.has(`${path}/`) && 'folder';
  return found ? { found, paths: [path], snapshot, why: why ?? fileInFull({ path }) } : undefined;
}

async function linkedFile(source: Source, link: Permalink, written: string): Promise<FileBinding> {
  const bound = await bindLink(source, link, written);
  if (!bound.snapshot) return { found: 'elsewhere', why: bound.why };
  const { snapshot, path, branch } = bound;
  const binding = await fromTop(path, snapshot, fileLinked({ ref: link.ref }));
  if (binding) return binding;
  if (branch) return { found: 'elsewhere', why: fileOnBranch({ branch }) };
  const why: Note | undefined = /[<{]|\.{3}$/.test(path) ? filePlaceholder({ path }) : await behindLink(snapshot, path);
  return why ? { found: 'elsewhere', why } : { found: 'absent', snapshot };
}
