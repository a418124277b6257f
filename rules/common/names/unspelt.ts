import { wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import { escaped } from '../../../src/model/matches.js';
import { memoByObject } from '../../../src/model/memo.js';
import type { Note } from '../../../src/model/message.js';
import type { Outcome, Pointer } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';
import { isMemberNoun } from '../../../src/phrases/names/nouns.js';
import { folderOf, nameOf, type PathIndex, pathIndexOf } from '../../../src/resolve/files/path-index.js';
import { longerInFiles, type Nearest } from '../../../src/resolve/names/nearest.js';
import { codeFilesInScope, filesInScope } from '../../../src/resolve/names/uses.js';
import { matchIn } from '../../../src/resolve/path-match.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { isCodeOrConfig } from '../../../src/source/file-kinds.js';
import { manifestsOf } from '../../../src/source/manifests.js';
import { openCited } from '../files/cited-file.js';
import { nameInCitedFile, nameIsComposed, nameIsPlace, nameIsShorthand, nameRestyled } from './messages.js';
import { testCalled } from './test-names.js';

const MOST_FILES_READ = 12;

const filesIn = (index: PathIndex): string[] => [...index.all].filter((path) => !path.endsWith('/')).reverse();

/** A file for each file name without its extension. */
const modulesOf = memoByObject(
  (index: PathIndex) => new Map(filesIn(index).map((path) => [nameOf(path).replace(/\..*/, ''), path])),
);

/** A file to show for each folder. */
const firstFilesOf = memoByObject(
  (index: PathIndex) => new Map(filesIn(index).map((path) => [folderOf(path).slice(0, -1), path])),
);

/** A module, folder or package is named by its place in the tree, which no code need spell out. */
export async function asPlaceInTree({ snapshot }: Lookup, name: string): Promise<Outcome | undefined> {
  const index = await pathIndexOf(snapshot);
  const { files, folders } = matchIn(index, name);
  const path =
    files[0] ??
    folders[0] ??
    modulesOf(index).get(name) ??
    (await manifestsOf(snapshot)).packages.get(name.toLowerCase())?.[0];
  if (path === undefined) return undefined;
  const file = firstFilesOf(index).get(path) ?? (index.all.has(path) && path);
  const evidence = file ? [pointerTo(snapshot, { path: file, line: 1, endLine: 1 })] : [];
  return { status: 'supported', message: nameIsPlace({ name, path: path || '.' }), evidence };
}

/** Whether the text gives a name as something to call or to set, which no file's name can be. */
export const isGivenAsCode = ({ name, noun }: SymbolClaim): boolean => name.call !== undefined || isMemberNoun(noun);

async function inText({ context, snapshot }: Lookup, name: string, paths: string[]) {
  const own = context.chapter.path;
  for (const path of paths.filter((each) => !own.endsWith(each) && !each.endsWith(own)).slice(0, MOST_FILES_READ)) {
    const text = (await snapshot.read(path)) ?? '';
    const at = text.search(new RegExp(`(?<![\\w$-])${escaped(name)}(?![\\w$])`));
    const line = text.slice(0, at).split('\n').length;
    if (at >= 0)
      return { note: nameInCitedFile({ name, path }), evidence: [pointerTo(snapshot, { path, line, endLine: line })] };
  }
  return undefined;
}

/** The source's own documents are evidence only where the paragraph cites them. */
export async function inCitedDocument(lookup: Lookup, name: string): Promise<Outcome | undefined> {
  const documents = (await filesInScope(lookup, 'paragraph')).filter((path) => !isCodeOrConfig(path));
  const found = await inText(lookup, name, documents);
  return found && { status: 'supported', message: found.note, evidence: found.evidence };
}

/** A comment in the code that the text is about may name a dependency's function, or a key that the reader supplies. */
export async function inCitedComment(
  lookup: Lookup,
  name: string,
  files: readonly string[],
): Promise<Outcome | undefined> {
  const found = await inText(lookup, name, [...files, ...(await codeFilesInScope(lookup, 'chapter'))]);
  return found && { status: 'unverified', reason: found.note, evidence: found.evidence };
}

/** A course may only be repeating a comment or a document that still has a removed name. A project's own docs must follow its code. */
export async function stillMentioned(lookup: Lookup, name: string): Promise<Outcome | undefined> {
  if (lookup.context.course.insideSource) return undefined;
  const documents = (await filesInScope(lookup, 'chapter')).filter((path) => !isCodeOrConfig(path));
  const cited = (await filesInScope(lookup, 'section')).filter(isCodeOrConfig);
  const found = (await inText(lookup, name, documents)) ?? (await inText(lookup, name, cited));
  return found && { status: 'unverified', reason: found.note, evidence: found.evidence };
}

/** Whether some lines have every word of a capitalised name, which is then the author's label for what they make. */
export async function isLabelFor(snapshot: Snapshot, name: string, lines: Pointer | undefined): Promise<boolean> {
  if (!lines || !/^[A-Z][a-z]/.test(name)) return false;
  const text = (await openCited(snapshot, lines.path))?.textOf(lines) ?? '';
  const words = new Set(text.match(/\w+/g)?.flatMap(wordsOf));
  return wordsOf(name).every((word) => words.has(word));
}

/** `APP_LOG_LEVEL`, where the source has `APP_` by itself and so joins it to something. */
export async function composedName(snapshot: Snapshot, name: string): Promise<Note | undefined> {
  for (const { index } of name.matchAll(/(?<=[a-z\d]{2}__?)/gi)) {
    const prefix = name.slice(0, index);
    if ((await snapshot.filesWith(prefix)).length > 0) return nameIsComposed({ name, part: prefix });
  }
  return undefined;
}

/** `Agent.Info`, where a text or a diagram, whose names hold no dot, writes `AgentInfo`. */
export async function dottedForm(snapshot: Snapshot, name: string): Promise<string | undefined> {
  for (const { index } of /^[A-Z]/.test(name) ? name.matchAll(/(?<=[a-z])(?=[A-Z])/g) : []) {
    const dotted = `${name.slice(0, index)}.${name.slice(index)}`;
    if ((await snapshot.occurrences(dotted, { limit: 1, withTests: false })).length > 0) return dotted;
  }
  return undefined;
}

/** A serialiser or the author may have turned `max_size` into `maxSize` or `MaxSize`, but never `OAuth` into `Oauth`. */
const isRestyled = (name: string, { name: real, closeness }: Nearest): boolean =>
  closeness === 'style' && (name[0] !== real[0] || name.length !== real.length);

/** Why a name that no code spells may stand for a real one all the same. `files` are where it would be. */
export async function unspeltName(
  lookup: Lookup,
  claim: SymbolClaim,
  name: string,
  files: readonly string[],
  spelling?: Nearest,
): Promise<Note | undefined> {
  if (spelling && isRestyled(name, spelling)) return nameRestyled({ name, real: spelling.name });
  const composed = await composedName(lookup.snapshot, name);
  if (composed) return composed;
  const dotted = await dottedForm(lookup.snapshot, name);
  if (dotted) return nameRestyled({ name, real: dotted });
  const test = await testCalled(lookup.snapshot, name);
  if (test) return nameIsShorthand({ name, whole: test });
  if ((claim.name.call && !name.startsWith('_')) || wordsOf(name).length < 2 || /\W/.test(name)) return undefined;
  for (const real of [wordsOf(name).join('-'), wordsOf(name).join('_')])
    if (real !== name && (await asPlaceInTree(lookup, real))) return nameRestyled({ name, real });
  // Without backticks, words that are joined may be a phrase from within longer names.
  const around = !claim.name.code && !claim.name.call && (await lookup.snapshot.wordsWith(name))[0];
  if (around) return nameIsShorthand({ name, whole: around });
  const whole = await longerInFiles(lookup, name, files);
  // A call is written in full, unless it is the end of a name as `_later()` is after `send()`.
  if (claim.name.call && !whole?.endsWith(name)) return undefined;
  // A dependency that exports `ReplySchema` has a `Reply` too.
  const isSibling = /^[A-Z][a-z]/.test(name) && whole?.startsWith(name);
  return whole && (isSibling || (await lookup.snapshot.filesDeclaring(whole)).length > 0)
    ? nameIsShorthand({ name, whole })
    : undefined;
}
