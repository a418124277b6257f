import type { Token } from '../model/facts/tokens.js';
import { memoByObject, once, remembered } from '../model/memo.js';
import { type LineRange, lastAtOrBefore, lineStarts, pointAt, type Span } from '../model/position.js';
import type { Snapshot } from '../model/source.js';
import { languageOf } from '../source/file-kinds.js';
import { tokenize } from '../source/lexer/index.js';

const MOST_LINES_LEFT_OUT = 200;
const MOST_PLACES = 50;
const ELISION = /^[ \t]*(?:\.\.\.|…)[ \t]*$/m;
const LINE_NUMBER = /^ *\d+ ?[|:\t]/gm;
const WORD_CHARACTER = /[\w$]/;
const BLANK = /\s/;
/** What formatters add, drop and swap. */
const FORMATTING = /[\s'"`,;()]/;

/** Where a file holds a quote. */
export interface Found extends LineRange {
  /** The file's own text. */
  text: string;
  /** The lines of each part between elisions. */
  parts: LineRange[];
  /** Whether any name, number or string of it lies outside comments. */
  hasCode: boolean;
}

/** Some of a text's characters, and where each stands in it. */
interface View {
  text: string;
  offsets: number[];
}

type Piece = Pick<Token, 'text' | 'start'>;

function viewOf(pieces: readonly Piece[], skipped: RegExp): View {
  const kept: string[] = [];
  const offsets: number[] = [];
  for (const { text, start } of pieces) {
    for (let at = 0; at < text.length; at++) {
      if (skipped.test(text.charAt(at))) continue;
      kept.push(text.charAt(at));
      offsets.push(start + at);
    }
  }
  return { text: kept.join(''), offsets };
}

const withoutBlanks = (text: string): View => viewOf([{ text, start: 0 }], BLANK);

async function load(snapshot: Snapshot, path: string) {
  const text = await snapshot.read(path);
  if (text === undefined) return undefined;
  const tokens = await snapshot.tokens(path);
  const starts = lineStarts(text);
  return {
    text,
    tokens,
    lineAt: (offset: number) => pointAt(starts, offset).line,
    written: withoutBlanks(text),
    code: once(() => viewOf(tokens, FORMATTING)),
  };
}

type QuotedFile = NonNullable<Awaited<ReturnType<typeof load>>>;

const filesOf = memoByObject((_snapshot: Snapshot) => new Map<string, Promise<QuotedFile | undefined>>());

/** `MAX = 8` is not found in `MAX = 80`. */
function spansOf(needle: string, view: View, { text }: QuotedFile): Span[] {
  const splitsWord = (at: number) => WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
  const spans: Span[] = [];
  for (let at = view.text.indexOf(needle); at >= 0; at = view.text.indexOf(needle, at + 1)) {
    const span = { start: view.offsets[at] as number, end: (view.offsets[at + needle.length - 1] as number) + 1 };
    if (!splitsWord(span.start) && !splitsWord(span.end)) spans.push(span);
  }
  return spans;
}

function holdsCode({ tokens }: QuotedFile, { start, end }: Span): boolean {
  for (let at = lastAtOrBefore(tokens, start, (token) => token.start); at < tokens.length; at++) {
    const token = tokens[at] as Token;
    if (token.start >= end) break;
    if (token.type !== 'operator' && token.start + token.text.length > start) return true;
  }
  return false;
}

/** Each place where the needles follow one another, nearest to `near` first. */
function placesOf(needles: string[], view: View, file: QuotedFile, near: number): Found[] {
  const [firsts = [], ...others] = needles.filter(Boolean).map((needle) => spansOf(needle, view, file));
  const distance = ({ start }: Span) => Math.abs(file.lineAt(start) - near);
  const nearest = firsts.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_PLACES);
  return nearest.flatMap((first) => {
    const spans = [first];
    for (const candidates of others) {
      const { end } = spans.at(-1) as Span;
      const next = candidates.find(({ start }) => start >= end);
      if (!next || file.lineAt(next.start) - file.lineAt(end) > MOST_LINES_LEFT_OUT) return [];
      spans.push(next);
    }
    const parts = spans.map(({ start, end }) => ({ line: file.lineAt(start), endLine: file.lineAt(end - 1) }));
    return {
      line: file.lineAt(first.start),
      endLine: (parts.at(-1) as LineRange).endLine,
      text: spans.map(({ start, end }) => file.text.slice(start, end).replaceAll('\r\n', '\n')).join('\n...\n'),
      parts,
      hasCode: spans.some((span) => holdsCode(file, span)),
    };
  });
}

/**
 * Where a file holds a text, whatever its white space and line numbers, nearest to `line` first. With `reformatted`,
 * comments and the punctuation that formatters change do not count either. Undefined when there is no such file.
 */
export async function findQuote(
  snapshot: Snapshot,
  { path, text, line }: { path: string; text: string; line: number },
  { reformatted = false } = {},
): Promise<Found[] | undefined> {
  const file = await remembered(filesOf(snapshot), path, () => load(snapshot, path));
  if (!file) return undefined;
  const partsOf = (written: string) => written.replaceAll('\r\n', '\n').split(ELISION);
  const asWritten = (written: string) => partsOf(written).map((part) => withoutBlanks(part).text);
  const asCode = (part: string) =>
    viewOf(
      tokenize(part, languageOf(path)).filter(({ type }) => type !== 'comment'),
      FORMATTING,
    ).text;
  const exact = placesOf(asWritten(text), file.written, file, line);
  if (reformatted) return [...exact, ...placesOf(partsOf(text).map(asCode), file.code(), file, line)];
  return exact.length > 0 ? exact : placesOf(asWritten(text.replace(LINE_NUMBER, '')), file.written, file, line);
}
