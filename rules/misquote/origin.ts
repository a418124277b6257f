import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Origin, QuoteClaim } from '../../src/model/claims/quotes.js';
import type { Context } from '../../src/model/context.js';
import type { CodeBlock } from '../../src/model/document.js';
import { isType } from '../../src/model/facts/declarations.js';
import { escaped } from '../../src/model/matches.js';
import type { LineRange } from '../../src/model/position.js';
import type { Snapshot } from '../../src/model/source.js';
import { namesDesignPattern } from '../../src/phrases/quotes.js';
import { segmentsOf } from '../../src/resolve/files/path-index.js';
import { blockAt, headingsOver } from '../../src/resolve/names/layout.js';
import { narrowPaths } from '../../src/resolve/scope.js';
import {
  isCodeOrConfig,
  isSampleLanguage,
  isSidePath,
  isToolingPath,
  languageOf,
} from '../../src/source/file-kinds.js';
import { tokenize } from '../../src/source/lexer/index.js';
import { syntaxOf } from '../../src/source/lexer/syntax.js';
import { mentionedFiles } from '../common/files/mentioned-files.js';
import { filesHolding } from './holders.js';
import { DECLARERS, isTelling, Original, originalOf, type Term, termsOf, withoutLineNumbers } from './terms.js';

/** A file that a quote may come from. */
export interface OriginFile {
  snapshot: Snapshot;
  path: string;
  lines: LineRange[];
  /** `name` is not cited, but declares what the fence does or has nearly all of its code. */
  via: Origin['via'] | 'name';
  original: Original;
  /** The quote, as that file's language reads it. */
  quote: Term[];
  likeness: number;
}

/** How alike a fence and a file must be when only their likeness makes the one a quote of the other. */
const LEAST_LIKENESS = 0.5;
/** No other file is looked for once one is this alike. */
const CLOSE_ENOUGH = 0.85;
/** How much more like the quote a file must be to outdo the fence's label, or a namesake. */
const HEAD_START = 0.15;
export const PLAIN_TYPE = /^(?:interface|type|struct|trait|enum)$/;
const FUNCTION = /^(?:def|function|fn|func)$/;
const OPENS_BODY = /[{:][ \t]{0,8}$/m;
const MOST_FILES = 4;
const MOST_PARSED = 8;
const FEWEST_TERMS = 12;
const FEWEST_SHARED_NAMES = 2;

async function compared(
  { from, to, headed }: QuoteClaim,
  block: CodeBlock,
  file: Pick<OriginFile, 'snapshot' | 'path' | 'lines' | 'via'>,
): Promise<OriginFile> {
  // The label may be a comment in another language's manner.
  const tokens = tokenize(block.prose.text.slice(from, to), languageOf(file.path)).filter(
    ({ line }) => !headed || line > 1,
  );
  const quote = termsOf(withoutLineNumbers(tokens));
  const original = await originalOf(file.snapshot, file.path);
  return { ...file, original, quote, likeness: original.likenessTo(quote) };
}

/** Whether a fence opens with a function or type that the file declares, however little else they share. */
export function opensWithDeclaration({ quote, original }: OriginFile): boolean {
  const at = quote.slice(0, 4).findIndex(({ key }) => DECLARERS.test(key));
  const opening = quote.slice(at, at + 2);
  return at >= 0 && opening.some(isTelling) && original.find(opening, 1).length > 0;
}

/**
 * Whether the path over a fence can only be the source's file. Readers have a `main.py` or a `src/index.ts` too, and a
 * project's own docs head most of their examples so.
 */
function isSourceLabel({ course }: Context, written: string, file: OriginFile): boolean {
  const isAlike = file.likeness >= LEAST_LIKENESS || opensWithDeclaration(file);
  // A project that uses its own product has the same dot files as its readers.
  if (course.insideSource) return /^[^.].*\//.test(written) && written === file.path && isAlike;
  return segmentsOf(written).length > 2 || (written.includes('/') && (isAlike || written === file.path));
}

/** Whether a file that is only mentioned beside a fence can be what it quotes. Two uses of one API resemble each other too. */
const mayBeQuoted = (path: string, { usage }: QuoteClaim, { language }: CodeBlock): boolean =>
  !usage && !isSampleLanguage(language) && isCodeOrConfig(path) && !isSidePath(path);

/** Undefined when the fence is labelled with a file of the reader's, or of another product. */
async function citedFiles(
  context: Context,
  claim: QuoteClaim,
  block: CodeBlock,
  snapshot: Snapshot,
): Promise<OriginFile[] | undefined> {
  const files: OriginFile[] = [];
  for (const { file, via } of claim.origins.slice(0, MOST_FILES)) {
    const cited = await mentionedFiles(context, claim, [file], snapshot);
    if (via === 'label' && cited.length === 0) return undefined;
    for (const { path, lines, snapshot: at } of cited) {
      const known = files.find((each) => each.path === path && each.snapshot === at);
      if (known?.via === via) known.lines = [...known.lines, ...lines];
      const isCandidate = lines.length > 0 || mayBeQuoted(path, claim, block);
      if (known || !(isCandidate || via === 'label') || (await at.read(path)) === undefined) continue;
      const found = await compared(claim, block, { snapshot: at, path, lines, via });
      if (lines.length > 0 || (via === 'label' && isSourceLabel(context, file.path, found))) files.push(found);
      else if (isCandidate) files.push({ ...found, via: 'text' });
      // A link keeps to its commit, while the quote beside it is brought up to date.
      if (at.commit !== snapshot.commit && found.likeness < 1 && (await snapshot.read(path)) !== undefined)
        files.push(await compared(claim, block, { snapshot, path, lines: [], via: 'text' }));
    }
    if (files.some(({ likeness }) => likeness >= CLOSE_ENOUGH)) break;
  }
  return files;
}

/** The head of the function that a fence opens with, when the file has that very head. */
function copiedHead({ quote, original }: OriginFile): Term[] {
  const from = quote.slice(0, 4).findIndex(({ key }) => DECLARERS.test(key));
  if (from < 0 || quote[from + 2]?.key !== '(') return [];
  const head = quote.slice(from, quote.findIndex(({ key }, at) => at > from && key === ')') + 1);
  return head.length > 0 && original.find(head, 1).length > 0 ? head : [];
}

/** Whether what a fence declares, or its first function takes, has too many of a file's own names to be a namesake. */
function sharesHeads(file: OriginFile): boolean {
  const { quote, original } = file;
  // A method in Go has its receiver after the keyword.
  const isDeclared = ({ line }: Term, at: number) =>
    DECLARERS.test(quote[at - 1]?.key ?? '') ||
    (quote[at - 1]?.key === ')' &&
      quote[at + 1]?.key === '(' &&
      quote.find((each) => each.line === line)?.key === 'func');
  const declared = quote.filter(
    (term, at) => isDeclared(term, at) && original.find(quote.slice(at - 1, at + 1), 1).length > 0,
  );
  const names = [...declared, ...copiedHead(file)].map(({ key }) => key);
  return new Set(names.filter((name) => isDistinctive(name))).size >= FEWEST_SHARED_NAMES;
}

/** Of the files that declare a name, those where it is a type: a variant, a field or an alias of that type is no rival. */
async function filesWithType(snapshot: Snapshot, name: string, code: string, paths: string[]): Promise<string[]> {
  if (paths.length < 2 || paths.length > MOST_PARSED) return paths;
  const types = (await snapshot.declarations(name, { paths })).filter(
    (each) => isType(each) && !each.local && !new RegExp(`[.:]${name}$`).test(each.type ?? ''),
  );
  // An interface and the type that fulfils it may share a name.
  const alike = types.filter(({ kind }) => (kind === 'interface') === /\b(?:interface|trait) /.test(code));
  return types.length > 0 ? [...new Set((alike.length > 0 ? alike : types).map(({ path }) => path))] : paths;
}

/** The file of the product that declares what the fence does: the only one, or by far the likest that the text is about. */
async function declaringFile(
  context: Context,
  claim: QuoteClaim,
  block: CodeBlock,
  snapshot: Snapshot,
): Promise<OriginFile | undefined> {
  const { declares, usage, fidelity } = claim;
  const { insideSource } = context.course;
  if (!declares || usage || fidelity === 'pseudo' || isSampleLanguage(block.language)) return undefined;
  const isSignature = FUNCTION.test(declares.keyword) && !OPENS_BODY.test(block.prose.text.slice(claim.from, claim.to));
  // The examples of a project's own docs declare functions and classes of their own.
  if (insideSource && !PLAIN_TYPE.test(declares.keyword) && !isSignature) return undefined;
  const named = (await snapshot.filesDeclaring(declares.name)).filter(
    (path) => !isSidePath(path) && !isToolingPath(path) && syntaxOf(languageOf(path)) === syntaxOf(block.language),
  );
  const opening = block.prose.text.slice(claim.from, claim.to).split('{', 1)[0] ?? '';
  const all = FUNCTION.test(declares.keyword) ? named : await filesWithType(snapshot, declares.name, opening, named);
  const { paths } = all.length > MOST_FILES ? await narrowPaths(context, claim, snapshot, all) : { paths: all };
  if (paths.length > MOST_FILES) return undefined;
  const files = await Promise.all(
    paths.map((path) => compared(claim, block, { snapshot, path, lines: [], via: 'name' })),
  );
  const [best, next] = files.sort((a, b) => b.likeness - a.likeness);
  if (!best || all.length === 1) return best;
  // A function's head says little, as those that override it have it too.
  if (FUNCTION.test(declares.keyword) && best.quote.filter(isTelling).length < FEWEST_TERMS) return undefined;
  const isClear = best.likeness >= (next?.likeness ?? 0) + HEAD_START;
  return isClear && (best.likeness >= CLOSE_ENOUGH || sharesHeads(best)) ? best : undefined;
}

export const isLiftedFrom = ({ likeness, quote }: OriginFile): boolean =>
  likeness >= CLOSE_ENOUGH && quote.filter(isTelling).length >= FEWEST_TERMS;

/** The files of the product that a fence with no path may be copied from, as nearly all of its code stands there. */
async function copiedFiles(claim: QuoteClaim, block: CodeBlock, snapshot: Snapshot): Promise<OriginFile[]> {
  if (claim.usage || claim.fidelity === 'pseudo' || isSampleLanguage(block.language)) return [];
  const paths = await filesHolding(snapshot, block.prose.text.slice(claim.from, claim.to), block.language);
  if (paths.length > MOST_FILES) return [];
  const files = await Promise.all(
    paths.map((path) => compared(claim, block, { snapshot, path, lines: [], via: 'name' })),
  );
  return files.filter(isLiftedFrom);
}

/** Whether the text, or the fence's own code, shows it to be a quote of a file. */
function isQuoted(file: OriginFile, { declares }: QuoteClaim): boolean {
  if (file.quote.length < 2) return false;
  if (file.via === 'label' || file.likeness >= LEAST_LIKENESS) return true;
  return (
    opensWithDeclaration(file) && (file.via === 'text' || isDistinctive(declares?.name ?? '') || sharesHeads(file))
  );
}

/** To show a design pattern, authors write code of their own under a real type's name. */
const isSketch = ({ chapter }: Context, { block }: QuoteClaim, { likeness }: OriginFile): boolean =>
  likeness < CLOSE_ENOUGH &&
  headingsOver(chapter, block)
    .slice(0, 2)
    .some((heading) => namesDesignPattern(blockAt(chapter, heading).prose.text));

/** Whether the course's own code declares what the fence does, which is then a stage of that code. */
async function isDraft({ course }: Context, { declares }: QuoteClaim, { likeness }: OriginFile): Promise<boolean> {
  if (course.insideSource || !declares || likeness >= CLOSE_ENOUGH) return false;
  const head = new RegExp(`\\b${declares.keyword} ${escaped(declares.name)}\\b`);
  for (const path of (await course.filesWith(declares.name)).slice(0, MOST_FILES))
    if (head.test((await course.read(path)) ?? '')) return true;
  return false;
}

/** Whether a file only exports again what the fence declares. */
async function handsOn({ snapshot, path, lines, likeness }: OriginFile, { declares }: QuoteClaim): Promise<boolean> {
  if (!declares || lines.length > 0 || likeness >= LEAST_LIKENESS) return false;
  const imports = (await snapshot.analyse('facts', path))?.imports ?? [];
  return imports.some(({ reexport, names }) => reexport && names.some(({ local }) => local === declares.name));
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
    if (own.likenessTo(quote) >= Math.max(likeness, LEAST_LIKENESS)) return true;
  }
  return false;
}

/** The file that a fence quotes, and the others that were looked at. Undefined when it quotes nothing of the source. */
export async function bindQuote(
  context: Context,
  claim: QuoteClaim,
  block: CodeBlock,
  snapshot: Snapshot,
): Promise<{ origin: OriginFile; others: OriginFile[] } | undefined> {
  const files = await citedFiles(context, claim, block, snapshot);
  if (!files) return undefined;
  const quoted = files.filter((file) => isQuoted(file, claim));
  const mayLieElsewhere = (await Promise.all(quoted.map((file) => handsOn(file, claim)))).every(Boolean);
  const declaring = mayLieElsewhere && (await declaringFile(context, claim, block, snapshot));
  if (declaring && !isSketch(context, claim, declaring) && !(await isDraft(context, claim, declaring)))
    files.push(declaring);
  // In a project's own docs, code that resembles a file is most often an example of its use.
  const isLoose =
    !context.course.insideSource && files.every(({ via, likeness }) => via !== 'label' && likeness < CLOSE_ENOUGH);
  const copied = isLoose ? await copiedFiles(claim, block, snapshot) : [];
  files.push(...copied.filter(({ path }) => files.every((each) => each.path !== path)));
  const merit = ({ likeness, via }: OriginFile) => likeness + (via === 'label' ? HEAD_START : 0);
  const [origin] = files.filter((file) => isQuoted(file, claim)).sort((a, b) => merit(b) - merit(a));
  if (!origin || (await isCourseCode(context, origin))) return undefined;
  return { origin, others: files.filter((each) => each !== origin) };
}
