import { wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import { escaped } from '../../../src/model/matches.js';
import { memoByObject } from '../../../src/model/memo.js';
import type { Note } from '../../../src/model/message.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Occurrence, Snapshot } from '../../../src/model/source.js';
import { isMemberNoun } from '../../../src/phrases/names/nouns.js';
import { folderOf, nameOf, type PathIndex, pathIndexOf } from '../../../src/resolve/files/path-index.js';
import { wordsHolding } from '../../../src/resolve/names/spelling.js';
import {
  codeFilesInScope,
  filesInScope,
  findUse,
  firstOccurrence,
  supportedBy,
} from '../../../src/resolve/names/uses.js';
import { matchIn } from '../../../src/resolve/path-match.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { isCodeOrConfig } from '../../../src/source/file-kinds.js';
import { manifestsOf } from '../../../src/source/manifests.js';
import { nameInCitedDocument, nameIsComposed, nameIsPlace, nameIsShorthand, nameRestyled } from './messages.js';

const MOST_FILES_READ = 12;
const LONGEST_NAME = 80;

const unverified = (reason: Note): Outcome => ({ status: 'unverified', reason });

const composed = (snapshot: Snapshot, name: string, prefix: string, use: Occurrence): Outcome => ({
  ...unverified(nameIsComposed({ name, prefix })),
  evidence: [pointerTo(snapshot, { ...use, endLine: use.line })],
});

async function firstOfAny(snapshot: Snapshot, texts: string[], isStart?: boolean): Promise<Occurrence | undefined> {
  for (const text of texts) {
    const use = await firstOccurrence(snapshot, text, isStart);
    if (use) return use;
  }
  return undefined;
}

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

/** The source's own documents are evidence only where the chapter cites them. */
export async function inCitedDocument(lookup: Lookup, name: string): Promise<Outcome | undefined> {
  const cited = new Set(await filesInScope(lookup, 'paragraph'));
  // Docs that lie in the source link to one another, and would vouch for each other's mistakes.
  const documents = lookup.context.course.insideSource
    ? []
    : (await filesInScope(lookup, 'chapter')).filter((path) => !isCodeOrConfig(path));
  for (const path of [...cited, ...documents].slice(0, MOST_FILES_READ)) {
    if (
      isCodeOrConfig(path) ||
      lookup.context.chapter.path.endsWith(path) ||
      path.endsWith(lookup.context.chapter.path)
    )
      continue;
    const text = (await lookup.snapshot.read(path)) ?? '';
    const at = text.search(new RegExp(`(?<![\\w-])${escaped(name)}(?![\\w])`));
    if (at < 0) continue;
    const line = text.slice(0, at).split('\n').length;
    const evidence = [pointerTo(lookup.snapshot, { path, line, endLine: line })];
    const note: Note = nameInCitedDocument({ name, path });
    return cited.has(path) ? { status: 'supported', message: note, evidence } : { ...unverified(note), evidence };
  }
  return undefined;
}

/** Whether a file that the section cites still has a name that its code lacks, which can only be in a comment. */
export async function isInCitedComment(lookup: Lookup, name: string): Promise<boolean> {
  const paths = (await codeFilesInScope(lookup, 'section')).slice(0, MOST_FILES_READ);
  const texts = await Promise.all(paths.map((path) => lookup.snapshot.read(path)));
  const whole = new RegExp(`(?<![\\w$])${escaped(name)}(?![\\w$])`);
  return texts.some((text) => whole.test(text ?? ''));
}

/** `_query` after `inspect_list`: the end of a longer name. */
async function asShorthand({ snapshot }: Lookup, name: string): Promise<Outcome | undefined> {
  const words = name.startsWith('_') ? await wordsHolding(snapshot, name) : [];
  const whole = words.find((word) => word.length > 3 && word.endsWith(name));
  return whole ? unverified(nameIsShorthand({ name, whole })) : undefined;
}

/**
 * The real name that a capitalised one is cut from: `OutFrame` after `WireInFrame`, or, with no grounds to take it for
 * code, `RateGuard` as the author's term for what `createRateGuardHooks` makes.
 */
export async function wholeOfShorthand(
  { snapshot }: Lookup,
  { neighbours, noun }: SymbolClaim,
  word: string,
  hasGrounds: boolean,
): Promise<string | undefined> {
  if (!/^[A-Z][a-z]+[A-Z]/.test(word)) return undefined;
  return (await wordsHolding(snapshot, word)).find((real) => {
    const at = real.indexOf(word);
    if (at < 1) return false;
    const [start, rest] = [real.slice(0, at), real.slice(at + word.length)];
    return rest
      ? /^[A-Z]/.test(rest) && !hasGrounds && !noun
      : neighbours.some(({ written }) => written.startsWith(start));
  });
}

/** `JobStop` for the second name of "`JobStart`/`Stop`", which leaves out the start that the two share. */
export async function wholeAfterSlash(
  { context, snapshot }: Lookup,
  { name: { span } }: SymbolClaim,
  word: string,
): Promise<string | undefined> {
  const before = context.chapter.document.text.slice(Math.max(0, span.start - LONGEST_NAME), span.start);
  const [, first = ''] = /(\w+)`? ?\/ ?`?$/.exec(before) ?? [];
  for (const { index } of first.matchAll(/(?<=[a-z\d])[A-Z]|(?<=\w_)[A-Za-z]/g)) {
    const whole = first.slice(0, index) + word;
    if ((await snapshot.filesWith(whole)).length > 0) return whole;
  }
  return undefined;
}

/** `on_job_done`, where the source joins `on_` to a value at run time and has the string `job-done` or `job_done`. */
async function asComposedName({ snapshot }: Lookup, name: string): Promise<Outcome | undefined> {
  const [, prefix, rest] = /^(_?[a-z]+_)([a-z\d_]+)$/.exec(name) ?? [];
  if (!prefix || !rest) return undefined;
  const values = [...new Set([rest, rest.replaceAll('_', '-')])].flatMap((each) => [`"${each}"`, `'${each}'`]);
  const use = await firstOfAny(snapshot, [`"${prefix}{`, `'${prefix}{`, `\`${prefix}$`], true);
  return use && (await firstOfAny(snapshot, values)) ? composed(snapshot, name, prefix, use) : undefined;
}

/** `APP_LOG_LEVEL`, where the source joins the prefix `APP_` to the name of a setting. */
async function asComposedVariable({ snapshot }: Lookup, name: string): Promise<Outcome | undefined> {
  const joint = name.search(/(?<=[a-z\d])__[a-z]/i);
  if (joint > 0) return unverified(nameIsComposed({ name, prefix: name.slice(0, joint + 2) }));
  if (!/^[A-Z\d]+_[A-Z\d_]+$/.test(name)) return undefined;
  const words = wordsOf(name);
  for (let count = 1; count < words.length; count++) {
    const prefix = `${words.slice(0, count).join('_').toUpperCase()}_`;
    const rest = words.slice(count).join('_');
    const isSetting =
      (await snapshot.filesWith(rest)).length + (await snapshot.filesWith(rest.toUpperCase())).length > 0;
    const use = isSetting
      ? ((await firstOccurrence(snapshot, prefix)) ?? (await firstOccurrence(snapshot, `"${prefix.slice(0, -1)}"`)))
      : undefined;
    if (use) return composed(snapshot, name, prefix, use);
  }
  return undefined;
}

/** `job/done.result` for a string and its field, `job_open/close` for several, `job:${name}` for one built at run time. */
export async function asJoinedString(lookup: Lookup, text: string): Promise<Outcome | undefined> {
  const { snapshot } = lookup;
  const [, head = '', rest = ''] = /^(.+\/[\w-]+)\.([\w.]+)$/.exec(text) ?? /^([^/]*[_:][^/]*)\/(.+)$/.exec(text) ?? [];
  const isReal = async (words: string) => (await firstOccurrence(snapshot, words)) !== undefined;
  const whole = head && (await findUse(lookup, head));
  if (whole && text[head.length] === '/') return unverified(nameIsShorthand({ name: text, whole: head }));
  if (whole && (await isReal(rest))) return supportedBy(whole, head);
  const [, prefix = '', name = ''] = /^(.+[/:])([^/:]+)$/.exec(text) ?? [];
  if (!prefix || !((await firstOccurrence(snapshot, `'${name}'`)) ?? (await firstOccurrence(snapshot, `"${name}"`))))
    return undefined;
  const use = await firstOfAny(snapshot, [`\`${prefix}$`, `"${prefix}{`, `"${prefix}%`], true);
  return use && composed(snapshot, text, prefix, use);
}

/** `JobPoller` for what `job-poller.ts` does: the author's name for a module. */
async function asRestyledPlace(lookup: Lookup, name: string): Promise<Outcome | undefined> {
  for (const real of new Set(['-', '_'].map((joiner) => wordsOf(name).join(joiner)))) {
    const place = /^[A-Z_\d]+$/.test(name) || real === name ? undefined : await asPlaceInTree(lookup, real);
    if (place) return { ...unverified(nameRestyled({ name, real })), evidence: place.evidence };
  }
  return undefined;
}

/** Whether the text gives a name as something to call or to set, which no file's name can be. */
export const isGivenAsCode = ({ name, noun }: SymbolClaim): boolean => name.call !== undefined || isMemberNoun(noun);

/** How a name that no code spells may be real all the same. */
export async function unspeltName(lookup: Lookup, claim: SymbolClaim, name: string): Promise<Outcome | undefined> {
  const asPlace = isGivenAsCode(claim) ? undefined : await asPlaceInTree(lookup, name);
  return (
    asPlace ??
    (await asRestyledPlace(lookup, name)) ??
    (await asShorthand(lookup, name)) ??
    (await asComposedVariable(lookup, name)) ??
    (await asComposedName(lookup, name)) ??
    inCitedDocument(lookup, name)
  );
}
