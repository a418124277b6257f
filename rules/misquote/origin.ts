import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Origin, QuoteClaim } from '../../src/model/claims/quotes.js';
import type { Context } from '../../src/model/context.js';
import type { CodeBlock } from '../../src/model/document.js';
import { remembered } from '../../src/model/memo.js';
import type { LineRange } from '../../src/model/position.js';
import type { Snapshot } from '../../src/model/source.js';
import { matchesOnlyExamples } from '../../src/resolve/files/elsewhere.js';
import { scopesAround } from '../../src/resolve/scope.js';
import { isCodeOrConfig, isSampleLanguage, isTestPath, languageOf } from '../../src/source/file-kinds.js';
import { tokenize } from '../../src/source/lexer/index.js';
import { syntaxOf } from '../../src/source/lexer/syntax.js';
import { mentionedFiles } from '../common/files/mentioned-files.js';
import { opensAsCited } from './rewritten.js';
import { DECLARERS, isTelling, Original, originalOf, type Term, termsOf, withoutLineNumbers } from './terms.js';

/** A file that a quote may come from. */
export interface OriginFile {
  snapshot: Snapshot;
  path: string;
  lines: LineRange[];
  /** `name` declares what the quote or its introduction names, and `type` the class that it shows; `content` only resembles it. */
  via: Origin['via'] | 'name' | 'type' | 'content';
  original: Original;
  /** The quote, as that file's language reads it. */
  quote: Term[];
  likeness: number;
}

/** How alike a fence and a file must be for the one to be a quote of the other. */
const LEAST_LIKENESS: Record<OriginFile['via'], number> = { label: 0, text: 0.5, name: 0.65, type: 0, content: 0.8 };
/** No other file is looked for once one is this alike. */
const CLOSE_ENOUGH = 0.85;
/** Shorter code resembles too much by chance. */
const LEAST_UNCITED_TERMS = 6;
const MOST_FILES = 4;

class Search {
  readonly candidates: OriginFile[] = [];
  private readonly readings = new Map<string, Term[]>();

  constructor(
    private readonly block: CodeBlock,
    private readonly claim: QuoteClaim,
  ) {}

  quoteIn(language: string): Term[] {
    const code = this.block.prose.text.slice(this.claim.from, this.claim.to);
    return remembered(this.readings, language, () => termsOf(withoutLineNumbers(tokenize(code, language))));
  }

  async consider(snapshot: Snapshot, path: string, via: OriginFile['via'], lines: LineRange[] = []): Promise<void> {
    const known = this.candidates.find((each) => each.path === path && each.snapshot === snapshot);
    if (known?.via === via) known.lines = [...known.lines, ...lines];
    if (known || (await snapshot.read(path)) === undefined) return;
    const quote = this.quoteIn(languageOf(path));
    const original = await originalOf(snapshot, path);
    this.candidates.push({ snapshot, path, lines, via, original, quote, likeness: original.likenessTo(quote) });
  }

  get isSettled(): boolean {
    return this.candidates.some(({ likeness }) => likeness >= CLOSE_ENOUGH);
  }
}

/** The files that hold the most of a quote's rarer words. */
async function filesResembling(quote: readonly Term[], snapshot: Snapshot): Promise<string[]> {
  const words = new Set(
    quote.filter((term) => term.type === 'word' && isTelling(term) && term.key.length > 3).map(({ key }) => key),
  );
  const scores = new Map<string, number>();
  for (const word of [...words].sort((a, b) => b.length - a.length).slice(0, 12)) {
    const paths = await snapshot.filesWith(word);
    if (paths.length <= 60) for (const path of paths) scores.set(path, (scores.get(path) ?? 0) + 1 + 1 / paths.length);
  }
  return [...scores]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 2)
    .map(([path]) => path);
}

async function searchUncited(
  search: Search,
  context: Context,
  claim: QuoteClaim,
  snapshot: Snapshot,
  quote: Term[],
): Promise<void> {
  for (const name of claim.names.filter(isDistinctive)) {
    const paths = await snapshot.filesDeclaring(name);
    for (const path of paths.length <= MOST_FILES ? paths : []) await search.consider(snapshot, path, 'name');
    if (search.isSettled) return;
  }
  for (const path of await filesResembling(quote, snapshot)) await search.consider(snapshot, path, 'content');
  if (search.isSettled) return;
  for await (const { files, level } of scopesAround(context, claim, snapshot)) {
    if (level === 'chapter' || level === 'folder') break;
    for (const path of files.filter(isCodeOrConfig).slice(0, 2)) await search.consider(snapshot, path, 'content');
  }
}

/** Whether one of the course's own files is at least as like the quote. */
async function isCourseCode({ course }: Context, { quote, likeness }: OriginFile): Promise<boolean> {
  if (course.insideSource || likeness === 1) return false;
  const words = quote
    .filter(({ type }) => type === 'word')
    .map(({ key }) => key)
    .sort((a, b) => b.length - a.length);
  const holders = await Promise.all([...new Set(words)].slice(0, 3).map((word) => course.filesWith(word)));
  for (const path of [...new Set(holders.sort((a, b) => a.length - b.length).flat())].slice(0, MOST_FILES)) {
    const own = new Original((await course.read(path)) ?? '', languageOf(path));
    if (own.likenessTo(quote) >= Math.max(likeness, LEAST_LIKENESS.text)) return true;
  }
  return false;
}

/** False when the fence is labelled with a file of the reader's, or of another product. */
async function searchCited(search: Search, context: Context, claim: QuoteClaim, snapshot: Snapshot): Promise<boolean> {
  const labels = claim.origins.filter(({ via }) => via === 'label');
  for (const { file, via } of claim.origins.slice(0, 2 * MOST_FILES)) {
    const cited = await mentionedFiles(context, claim, [file], snapshot);
    if (via === 'label' && labels.length === 1 && cited.length === 0) return false;
    // A bare file name over a fence is as often the title of an example.
    const isTitle = !file.path.includes('/') && file.lines.length === 0;
    for (const { path, lines, snapshot: at } of cited) {
      const isNamesake = lines.length === 0 && matchesOnlyExamples(context, file.path, [path]);
      await search.consider(at, path, isTitle || isNamesake ? 'text' : via, lines);
    }
  }
  return true;
}

/** Where the keyword stands of the type that a quote opens with, or -1. */
const typeAt = (quote: readonly Term[]): number =>
  quote.slice(0, 4).findIndex(({ key }) => /^(?:class|interface|struct|trait)$/.test(key));

/** The one file that declares the class with which a fence opens, however little else they share. */
async function homeOfType(
  { candidates }: Search,
  { language }: CodeBlock,
  snapshot: Snapshot,
): Promise<OriginFile | undefined> {
  for (const candidate of candidates.filter(({ path }) => syntaxOf(languageOf(path)) === syntaxOf(language))) {
    const at = typeAt(candidate.quote);
    const opening = candidate.quote.slice(at, at + 2);
    const name = opening[1]?.key ?? '';
    if (at < 0 || !isDistinctive(name) || candidate.original.find(opening, 1).length === 0) continue;
    if ((await snapshot.filesDeclaring(name)).filter((path) => !isTestPath(path)).length === 1)
      return { ...candidate, via: 'type' };
  }
  return undefined;
}

/** Whether a fence opens with a function or type of the file that its introduction cites, however little else they share. */
function redeclaresCited({ via, quote, original }: OriginFile, { usage }: QuoteClaim): boolean {
  const at = quote.slice(0, 4).findIndex(({ key }) => DECLARERS.test(key));
  const opening = quote.slice(at, at + 2);
  return via === 'text' && !usage && at >= 0 && opening.some(isTelling) && original.find(opening, 1).length > 0;
}

/** The file that a fence quotes, and the others that were looked at. Undefined when it quotes nothing of the source. */
export async function bindQuote(
  context: Context,
  claim: QuoteClaim,
  block: CodeBlock,
  snapshot: Snapshot,
): Promise<{ origin: OriginFile; others: OriginFile[] } | undefined> {
  const search = new Search(block, claim);
  if (!(await searchCited(search, context, claim, snapshot))) return undefined;
  const quote = isSampleLanguage(block.language) ? [] : search.quoteIn(block.language);
  if (!search.isSettled && (quote.filter(isTelling).length >= LEAST_UNCITED_TERMS || typeAt(quote) >= 0))
    await searchUncited(search, context, claim, snapshot, quote);

  // What the author cites is given up only for a file that is clearly more like the quote.
  const merit = (each: OriginFile) =>
    each.likeness + (each.via === 'label' || redeclaresCited(each, claim) ? 0.4 : each.via === 'text' ? 0.25 : 0);
  const [likest] = search.candidates
    .filter(
      (each) =>
        each.quote.length > 1 &&
        (each.likeness >= LEAST_LIKENESS[each.via] || opensAsCited(each) || redeclaresCited(each, claim)),
    )
    .sort((a, b) => merit(b) - merit(a));
  const origin = likest ?? (await homeOfType(search, block, snapshot));
  if (!origin || (await isCourseCode(context, origin))) return undefined;
  return { origin, others: search.candidates.filter((each) => each.path !== origin.path) };
}

/**
 * A project's own docs are full of examples that resemble its code. With no file cited, a fence there is held only to the
 * one file that declares what it shows.
 */
export function mayBeExample({ course }: Context, { origin, others }: { origin: OriginFile; others: OriginFile[] }) {
  const at = typeAt(origin.quote);
  const isRival = ({ path, original }: OriginFile) =>
    at >= 0 &&
    languageOf(path) === languageOf(origin.path) &&
    original.find(origin.quote.slice(at, at + 2), 1).length > 0;
  return course.insideSource && (origin.via === 'content' || (origin.via === 'name' && others.some(isRival)));
}
