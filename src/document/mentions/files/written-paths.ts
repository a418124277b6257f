import type { FileMention } from '../../../model/claims/files.js';
import { allMatches, matchAt } from '../../../model/matches.js';
import { type Prose, type Stretch, spanOf } from '../../../model/prose.js';
import { isMarkdownFile } from '../../../source/conventions.js';
import { type Locate, readLines } from './line-syntax.js';
import { hasExtension, isAttached, isPath, normalisePath } from './path-syntax.js';

/** A stretch of a passage that is all inside, or all outside, backticks or a link's text. */
export interface Run extends Stretch {
  marked: boolean;
  code: boolean;
}

const DRIVE = String.raw`(?:@?\b[A-Z]:(?=[\\/])|\b[a-z]:(?=\\))?`;
const GROUP = String.raw`@(?!L\d)|\$?\{[\w.,/ -]{1,200}\}|<[\p{L}\w -]{1,40}>(?=[/\\.-])|(?<=[/\\_-])<[\p{L}\w -]{1,40}>|(?<=\/)[[(][\w.[\]-]{1,40}[\])](?=[/.])`;
const MARKED_WORD = new RegExp(String.raw`${DRIVE}(?:[\p{L}\p{N}_./\\~$%*+…-]|${GROUP})+`, 'gu');
// Chinese prose runs straight into a path, so there it is part of one only just before the extension.
const PLAIN_WORD = new RegExp(
  String.raw`${DRIVE}(?:[\w./\\~$%*…-]|${GROUP}|(?<=[/_-])\p{sc=Han}{1,30}(?=\.[a-z]{1,4}\b))+`,
  'gu',
);
const LINE_MARK = /[:：]~?(?=L?\d)|[#†@](?=L\d)/y;
const SYMBOL =
  /(?:::?|#)(?!(?:[Xx]+|N+|line)\b)([A-Za-z_]\w{0,80}(?:(?:\.|::)[A-Za-z_]\w{0,80}){0,4})(?:\(\))?(?![\w/*-])/y;
const REPOSITORY = /(?:([\w.-]{1,60})!|([\w.-]{1,60}\/[\w-]{1,60})(?:@[\w.-]{1,60})?:)$/;
/** A bracket that follows a name opens a slice, as in `key[:4]`. */
const BARE_LINES = /(?<=^|[\s(（[、，,;；/])(?<![\w)\]]\[)[:：](?=\d)/g;
const LONGEST_PATH = 400;

export function mentionAt(prose: Prose, { from, to }: Stretch, code: boolean): FileMention {
  const written = prose.text.slice(from, to);
  return { type: 'file', from, to, span: spanOf(prose, from, to), written, code, path: '', lines: [] };
}

/** The paths in a run, each with the lines or the name that follows it. */
export function pathsIn(prose: Prose, run: Run): FileMention[] {
  const found: FileMention[] = [];
  const text = prose.text.slice(run.from, run.to);
  if (!/[/\\]|\.[A-Za-z]|file\b|CODEOWNERS/.test(text)) return found;
  for (const word of allMatches(text, run.marked ? MARKED_WORD : PLAIN_WORD)) {
    if (
      word[0].length > LONGEST_PATH ||
      !/[./\\]|file$|^CODEOWNERS$/.test(word[0]) ||
      run.from + word.index < (found.at(-1)?.to ?? 0)
    )
      continue;
    const mention = readPath(prose, run, trimmed(word[0], run.from + word.index, run.marked));
    if (mention) found.push(mention);
  }
  // A path on the user's machine may hold spaces.
  if (run.code && found[0]?.from === run.from && /^(?:[~$%]|[A-Z]:)[^:=]* [A-Z(]/.test(text)) {
    return [{ ...mentionAt(prose, run, true), path: normalisePath(text) }];
  }
  const last = found.at(-1);
  if (!run.marked || !last || last.to !== run.to || !mayHoldSpaces(text.slice(0, last.from - run.from))) return found;
  return [{ ...last, spaced: normalisePath(text.slice(0, last.from - run.from)) + last.path }];
}

const mayHoldSpaces = (before: string): boolean =>
  before.length < LONGEST_PATH &&
  /^[\p{L}\p{N}_./\\()（） -]+ $/u.test(before) &&
  !before.split(' ').some((word) => word.startsWith('-') || hasExtension(word));

/** Without the punctuation of the sentence around it. */
function trimmed(word: string, at: number, marked: boolean): Stretch {
  const lead = (marked ? /^(?:…|\.{3})(?![/\\])/ : /^(?:[*-]+(?![/.])|(?:…|\.{3})(?![/\\]))/).exec(word)?.[0] ?? '';
  const tail = /(?:(?<![/\\.])[.…-]+|(?<=\w)\*\*)$/.exec(word)?.[0] ?? '';
  return { from: at + lead.length, to: at + word.length - tail.length };
}

function readPath(prose: Prose, run: Run, { from: start, to }: Stretch): FileMention | undefined {
  const { text } = prose;
  const from = start + Number(text[start] === '@' && isAttached(text.slice(start + 1, to), text.slice(to, to + 3)));
  const word = text.slice(from, to);
  if (word.startsWith('\\') || (word.includes('\\') && !run.marked && !hasExtension(word))) return undefined;
  const locate: Locate = (start, end) => spanOf(prose, start, end);
  const path = normalisePath(word);
  const mark = matchAt(LINE_MARK, text, to);
  // Outside backticks a full-width colon more often begins an explanation.
  const cites = mark && (mark[0] !== '：' || (run.marked && to < run.to));
  const list = cites ? readLines(text, to + mark[0].length, locate, run.marked ? run.to : 0) : undefined;
  const called =
    text[to] === '(' && to < run.to && !path.includes('/') && !/^\((?:L?\d|line)/.test(text.slice(to, to + 5));
  // In `read/write/删除` the list of words goes on.
  const goesOn = !run.marked && path.endsWith('/') && /\p{L}/u.test(text[to] ?? '');
  // What a call is given, as in `read("a.ts")`, is data.
  const argument = !list && /\w\((?:\w{1,20}=)?["']$/.test(text.slice(Math.max(run.from, from - 26), from));
  // `view.tsx?` is a pattern for two endings.
  const isOptional = run.code && /^\?(?!\w)/.test(text.slice(to, Math.min(run.to, to + 2)));
  if (called || goesOn || argument || isOptional || !isPath(path, { marked: run.marked, cited: list !== undefined }))
    return undefined;
  const symbol = !list && to < run.to && hasExtension(path) && !isMarkdownFile(path) && matchAt(SYMBOL, text, to);
  const owner = /[!:]/.test(text[from - 1] ?? '')
    ? REPOSITORY.exec(text.slice(Math.max(run.from, from - 130), from))
    : null;
  const named = symbol ? Math.min(run.to, to + symbol[0].length) : to;
  const lines = list ?? (symbol && text[named] === ':' ? readLines(text, named + 1, locate) : undefined);
  return {
    ...mentionAt(prose, { from: start - (owner?.[0].length ?? 0), to: lines?.to ?? named }, run.code),
    path,
    pathSpan: locate(from, to),
    lines: lines?.lines ?? [],
    ...(symbol && { symbol: symbol[1] }),
    ...(owner && { repository: (owner[1] ?? owner[2])?.toLowerCase() }),
  };
}

/** Each `:12` in a run that has no path before it. */
export function bareLinesIn(prose: Prose, run: Run): FileMention[] {
  const found: FileMention[] = [];
  const locate: Locate = (start, end) => spanOf(prose, start, end);
  const text = prose.text.slice(run.from, run.to);
  for (const colon of allMatches(text, BARE_LINES)) {
    const from = run.from + colon.index;
    const opensRun = colon.index === 0;
    if (from < (found.at(-1)?.to ?? 0) || (opensRun && !run.marked && from > 0)) continue;
    if (colon[0] === '：' && !(opensRun && run.code)) continue;
    // Later in a code span it is a slice or a port, unless citations came before it.
    if (run.code && !opensRun && !/:\d/.test(prose.text.slice(Math.max(run.from, from - 80), from))) continue;
    const list = readLines(prose.text, from + 1, locate, run.marked ? run.to : 0);
    if (list) found.push({ ...mentionAt(prose, { from, to: list.to }, run.code), lines: list.lines });
  }
  return found;
}
