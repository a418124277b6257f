import type { Lookup } from '../../../src/model/binding.js';
import type { Mention, Passage } from '../../../src/model/chapter.js';
import type { DiagramClaim, SymbolComment } from '../../../src/model/claims/diagrams.js';
import type { FileMention } from '../../../src/model/claims/files.js';
import type { Context } from '../../../src/model/context.js';
import type { Routine } from '../../../src/model/flow.js';
import { covers, type LineRange, linesOverlap } from '../../../src/model/position.js';
import type { Snapshot } from '../../../src/model/source.js';
import { bindFile } from '../../../src/resolve/file.js';
import { routineAt, routinesIn, routinesInside } from '../../../src/resolve/flow/routines.js';
import { narrowPaths } from '../../../src/resolve/scope.js';
import { hasOutlines } from '../../../src/source/languages/conventions.js';
import { namesOf } from './match/labels.js';

/** Functions that the text points to. Their file is known without a parse, which only `routines` costs. */
export interface Pointed {
  path: string;
  routines(): Promise<Routine[]>;
}

const MOST_MENTIONS = 8;
const MOST_NAMESAKES = 2;
const MOST_FILES_OF_COMMENT = 20;
const MOST_CITED = 4;

/** The functions of a name. With an owner that is written as a class, only that one's. */
async function routinesNamed(snapshot: Snapshot, path: string, parts: readonly string[]): Promise<Routine[]> {
  const [name, owner = ''] = parts.toReversed();
  const named = (await routinesIn(snapshot, path)).filter(({ outline }) => outline.name === name);
  const owned = named.filter(({ outline }) => [outline.className, ...outline.owners].includes(owner));
  return (owned.length > 0 || /^[A-Z]/.test(owner) ? owned : named).slice(0, MOST_NAMESAKES);
}

async function filesDeclaringAll(snapshot: Snapshot, parts: readonly string[]): Promise<string[]> {
  const [name = '', owner] = parts.toReversed();
  // A listener goes by its event, which nothing declares.
  const files = (await (name.includes('/') ? snapshot.filesWith(name) : snapshot.filesDeclaring(name))).filter(
    hasOutlines,
  );
  const withOwner = new Set(owner ? await snapshot.filesWith(owner) : files);
  return files.filter((path) => withOwner.has(path));
}

/** Of the files that declare a name, those that declare the most of the names beside it. */
async function filesInCompany(
  snapshot: Snapshot,
  parts: readonly string[],
  company: readonly string[][],
): Promise<string[]> {
  const files = await filesDeclaringAll(snapshot, parts);
  if (files.length < 2) return files;
  const homes = await Promise.all(company.map((other) => filesDeclaringAll(snapshot, other)));
  const counts = files.map((path) => homes.filter((paths) => paths.includes(path)).length);
  const most = Math.max(...counts);
  return files.filter((_, at) => counts[at] === most);
}

async function pointedByName(
  { context, place, snapshot }: Lookup,
  parts: readonly string[],
  company: readonly string[][],
): Promise<Pointed[]> {
  const { paths } = await narrowPaths(context, place, snapshot, await filesInCompany(snapshot, parts, company));
  return (paths.length > MOST_NAMESAKES ? [] : paths).map((path) => ({
    path,
    routines: () => routinesNamed(snapshot, path, parts),
  }));
}

async function routinesCited(snapshot: Snapshot, path: string, lines: LineRange): Promise<Routine[]> {
  const around = await routineAt(snapshot, path, lines);
  const inner = around ? await routinesInside(snapshot, around) : await routinesIn(snapshot, path);
  const cited = inner.filter(({ outline }) => linesOverlap(outline, lines));
  const isCitedItself = around && (cited.length === 0 || lines.line <= around.outline.line);
  return (isCitedItself ? [around, ...cited] : cited).slice(0, MOST_CITED);
}

async function pointedByCitation({ context, place, snapshot }: Lookup, file: FileMention): Promise<Pointed[]> {
  const binding = await bindFile(context, place, file, snapshot);
  if (binding.found !== 'file') return [];
  const [path = '', other] = binding.paths;
  if (other || !hasOutlines(path)) return [];
  // Lines of another commit need not be the same lines here.
  const isSameText =
    binding.snapshot === snapshot || (await binding.snapshot.read(path)) === (await snapshot.read(path));
  const [lines] = isSameText ? file.lines : [];
  return [{ path, routines: async () => (lines ? routinesCited(snapshot, path, lines) : []) }];
}

const mayBeRoutine = (mention: Mention): boolean =>
  mention.type === 'name' && mention.form === 'identifier' && /^_*[a-z]|^[A-Z].*\./.test(mention.parts.join('.'));

/** What the sentences around a diagram name or cite, nearest first. */
export async function introducedBy(context: Context, claim: DiagramClaim, snapshot: Snapshot): Promise<Pointed[]> {
  const mentions = claim.introduction.flatMap((passage) => {
    const { block, mentions: own } = context.chapter.passages[passage] as Passage;
    const wanted = own.filter((mention) => mention.type === 'file' || mayBeRoutine(mention));
    return wanted.map((mention) => ({
      mention,
      lookup: { context, snapshot, place: { block, passage, span: mention.span } },
    }));
  });
  const pointed: Pointed[] = [];
  const nearest = mentions.slice(0, MOST_MENTIONS);
  for (const { mention, lookup } of nearest) {
    const company = nearest.flatMap((each) =>
      each.lookup.place.passage === lookup.place.passage && each.mention.type === 'name'
        ? [[...each.mention.parts]]
        : [],
    );
    if (mention.type === 'file') pointed.push(...(await pointedByCitation(lookup, mention)));
    if (mention.type === 'name') pointed.push(...(await pointedByName(lookup, mention.parts, company)));
  }
  return pointed;
}

/** The functions that a comment's symbol means: in the files that the chapter points to, else in any. */
export async function routinesOfComment(
  context: Context,
  claim: DiagramClaim,
  { symbol }: SymbolComment,
  snapshot: Snapshot,
): Promise<Routine[]> {
  const parts = namesOf(`${symbol}()`)[0]?.parts ?? [symbol];
  const files = await filesDeclaringAll(snapshot, parts);
  const { paths } = await narrowPaths(context, claim, snapshot, files);
  for (const among of [paths, files]) {
    const named = await Promise.all(
      among.slice(0, MOST_FILES_OF_COMMENT).map((path) => routinesNamed(snapshot, path, parts)),
    );
    if (named.flat().length > 0) return named.flat().slice(0, MOST_CITED);
  }
  return [];
}

/** The comments that name what the whole diagram draws: its own, else the nearest pin of a symbol over it. */
export function symbolsOfWhole({ chapter }: Context, claim: DiagramClaim): SymbolComment[] {
  const own = claim.symbols.filter(({ node }) => node === undefined);
  const symbol = chapter.pins.findLast((pin) => pin.symbol && covers(pin.span, claim.span))?.symbol;
  return own.length > 0 || !symbol ? own : [{ symbol, span: claim.span }];
}
