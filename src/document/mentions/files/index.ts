import type { Passage } from '../../../model/chapter.js';
import type { FileMention } from '../../../model/claims/files.js';
import type { Document } from '../../../model/document.js';
import { allMatches } from '../../../model/matches.js';
import { lastAtOrBefore } from '../../../model/position.js';
import { type Prose, spanOf } from '../../../model/prose.js';
import { isProgramFile } from '../../../source/file-kinds.js';
import { continueFiles } from './continuations.js';
import { readLineColumns } from './line-columns.js';
import { bareRangeAt, type Locate, wordedLines } from './line-syntax.js';
import { joinLabel, readTarget } from './links.js';
import { hasExtension } from './path-syntax.js';
import { readTrees } from './trees.js';
import { bareLinesIn, mentionAt, pathsIn, type Run } from './written-paths.js';

/** Most passages fail this one cheap test. */
const MAY_MENTION = /[/\\]|\.[A-Za-z]|[:：L]\d|\d ?行|行[号號]|行[:：]? ?~?\d|ines?:? ~?\d|file\b|CODEOWNERS/;
const URL = /\b(?:cci:\d:\/\/)?[a-z]{2,10}:\/\/[^\s<>"'`)\]|，。；、（）]+/g;
/** What may stand between a path and its lines in words, as in `a.ts, line 12` and `a.ts 的第 12 行`. */
const PATH_TO_LINES = /^[ ,，:：#]{0,2}(?:的|中的?|里的?|文件的?|at |on |from )? ?$/;
const LINES_TO_PATH = /^ (?:of|in) $/;
const FENCE_LINES =
  /^(?:\w{1,20}[: ])?(\d{1,6}):(\d{1,6}):|(?<= (?:path|file)=\S{1,400}) (?:start(?:Line)?|lines(?==\d{1,6}-))=(\d{1,6})(?:(?:-| endLine=)(\d{1,6}))?\b/d;

export function findFileMentions({ prose, role }: Omit<Passage, 'mentions'>): FileMention[] {
  if (!MAY_MENTION.test(prose.text) && !prose.marks.some(({ type }) => type === 'link')) return [];
  const urls = allMatches(prose.text, URL).map((url) => ({
    from: url.index,
    to: url.index + url[0].replace(/[.,;:!?]{1,4}$/, '').length,
  }));
  const runs = runsOf(prose);
  const locate: Locate = (from, to) => spanOf(prose, from, to);
  const written = runs.flatMap((run) => [...pathsIn(prose, run), ...bareLinesIn(prose, run)]);
  const ranges = written.flatMap(
    ({ path, lines, to }) => (lines.length === 0 && isProgramFile(path) && bareRangeAt(prose.text, to, locate)) || [],
  );
  const lists = [...wordedLines(prose.text, locate), ...ranges];
  const candidates = [
    ...urls.map((url) => ({ ...mentionAt(prose, url, false), ...urlTarget(prose, url.from, url.to) })),
    ...written,
    ...lists.map((list) => ({ ...mentionAt(prose, list, false), lines: list.lines })),
  ];
  const mentions = joinWordedLines(prose, withoutOverlaps(candidates).filter(refersToFile));
  if (role === 'info' && mentions[0]) mentions[0] = withFenceLines(prose, mentions[0]);
  return [...linkTargets(prose, mentions), ...mentions].sort((a, b) => a.from - b.from);
}

/** Completes the mentions that lean on other passages: bare lines, a table's line column, a tree's entries. */
export function resolveContinuations(passages: Passage[], document: Document): void {
  readTrees(passages, document);
  readLineColumns(passages, document);
  continueFiles(passages, document);
}

/** Editors head a fence that they copy with `12:30:src/a.ts` or with `path=src/a.ts start=12`. */
function withFenceLines(prose: Prose, file: FileMention): FileMention {
  const [first, last] = FENCE_LINES.exec(prose.text)?.indices?.slice(1).filter(Boolean) ?? [];
  if (!first || file.lines.length > 0) return file;
  const numberAt = (at: [number, number]) => Number(prose.text.slice(...at));
  const ends = { line: numberAt(first), endLine: numberAt(last ?? first), lineSpan: spanOf(prose, ...first) };
  const whole = { from: Math.min(file.from, first[0]), to: Math.max(file.to, (last ?? first)[1]) };
  const { from, to, span, written } = mentionAt(prose, whole, false);
  return {
    ...file,
    from,
    to,
    span,
    written,
    lines: [{ ...ends, ...(last && { endLineSpan: spanOf(prose, ...last) }) }],
  };
}

const refersToFile = ({ path, lines }: FileMention): boolean => path !== '' || lines.length > 0;

const urlTarget = (prose: Prose, from: number, to: number) =>
  readTarget(prose.text.slice(from, to), spanOf(prose, from, to));

function runsOf({ text, marks }: Prose): Run[] {
  const runs: Run[] = [];
  let at = 0;
  const holdsCode = new Set(marks.filter((mark) => mark.type === 'code').map((mark) => mark.from));
  const marked = marks.filter(
    ({ type, from, to }) =>
      type === 'code' || (type === 'link' && !holdsCode.has(from) && /^\S+\.\w+$/.test(text.slice(from, to))),
  );
  for (const { type, from, to } of marked.sort((a, b) => a.from - b.from)) {
    if (from < at) continue;
    runs.push({ from: at, to: from, marked: false, code: false }, { from, to, marked: true, code: type === 'code' });
    at = to;
  }
  return [...runs, { from: at, to: text.length, marked: false, code: false }].filter((run) => run.to > run.from);
}

function withoutOverlaps(mentions: FileMention[]): FileMention[] {
  const kept: FileMention[] = [];
  for (const mention of mentions.sort((a, b) => a.from - b.from)) {
    if (mention.from >= (kept.at(-1)?.to ?? 0)) kept.push(mention);
  }
  return kept;
}

/** Makes one mention of a path and the lines beside it. */
function joinWordedLines(prose: Prose, mentions: FileMention[]): FileMention[] {
  const joined: FileMention[] = [];
  const linkEdges = new Set(prose.marks.flatMap((mark) => (mark.type === 'link' ? [mark.from, mark.to] : [])));
  for (const next of mentions) {
    const last = joined.at(-1);
    const [file, lines, gap] = next.path === '' ? [last, next, PATH_TO_LINES] : [next, last, LINES_TO_PATH];
    const fits =
      last &&
      file?.path &&
      file.lines.length === 0 &&
      lines?.path === '' &&
      hasExtension(file.path) &&
      (!lines.code || last.to === next.from);
    if (
      !fits ||
      linkEdges.has(last.to) ||
      linkEdges.has(next.from) ||
      !gap.test(prose.text.slice(last.to, next.from))
    ) {
      joined.push(next);
      continue;
    }
    const { from, to, span, written } = mentionAt(prose, { from: last.from, to: next.to }, file.code);
    joined[joined.length - 1] = { ...file, from, to, span, written, lines: lines.lines };
  }
  return joined;
}

function linkTargets(prose: Prose, mentions: FileMention[]): FileMention[] {
  return prose.marks.flatMap((mark) => {
    if (mark.type !== 'link' || mark.url === undefined) return [];
    const inner = mentions[lastAtOrBefore(mentions, mark.to - 1, (mention) => mention.from)];
    const label = inner && inner.from >= mark.from && inner.from < mark.to ? inner : undefined;
    // The text is the URL itself.
    if (label?.link) return [];
    const base = mentionAt(prose, mark, false);
    const read = readTarget(mark.url, mark.urlSpan ?? { start: base.span.start, end: base.span.start });
    if (!read) {
      // A link to a web page says that its text is no file of the source.
      if (label && /^https?:/.test(mark.url)) label.repeats = true;
      return [];
    }
    const target: FileMention = { ...base, ...read, target: true };
    if (label) joinLabel(target, label);
    return [target];
  });
}
