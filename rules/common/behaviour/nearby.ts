import type { Lookup } from '../../../src/model/binding.js';
import type { Mention } from '../../../src/model/chapter.js';
import type { BehaviourClaim } from '../../../src/model/claims/behaviour.js';
import type { FileMention } from '../../../src/model/claims/files.js';
import type { NameMention } from '../../../src/model/claims/names.js';
import { stepsWithin } from '../../../src/model/facts/outlines.js';
import type { FlowStep, Routine } from '../../../src/model/flow.js';
import { covers, type LineRange, linesOverlap } from '../../../src/model/position.js';
import type { Snapshot } from '../../../src/model/source.js';
import { bindFile } from '../../../src/resolve/file.js';
import { type Actor, bodiesOf, declarationsOf } from '../../../src/resolve/flow/actors.js';
import { chainTo } from '../../../src/resolve/flow/position.js';
import { routineAt, routinesIn } from '../../../src/resolve/flow/routines.js';
import { cellsAround, headingsOver, leadInsOf, passageAt, passagesIn } from '../../../src/resolve/names/layout.js';
import { scopesAround } from '../../../src/resolve/scope.js';
import { isTestPath } from '../../../src/source/file-kinds.js';
import { errorNameOf } from './failures.js';

const MOST_MENTIONS = 6;
const MOST_ROUTINES = 6;
const MOST_FILES = 3;

/** What a claim's sentence or row mentions outside the words judged, nearest first. */
function mentionsBeside({ context: { chapter }, place }: Lookup): Mention[] {
  const { row } = cellsAround(chapter, place.block);
  const passages = row.length > 0 ? row.flatMap((block) => passagesIn(chapter, block)) : [passageAt(chapter, place)];
  return passages
    .flatMap((passage) => passage?.mentions ?? [])
    .filter(({ span }) => !covers(place.span, span))
    .sort((a, b) => Math.abs(a.span.start - place.span.start) - Math.abs(b.span.start - place.span.start));
}

/** What its paragraph, lead-in and heading mention before it, nearest first. */
function mentionsBefore({ context: { chapter }, place }: Lookup): Mention[] {
  const start = passageAt(chapter, place)?.span.start ?? 0;
  const blocks = [place.block, ...leadInsOf(chapter, place.block), ...headingsOver(chapter, place.block).slice(0, 1)];
  const earlier = (block: number) =>
    block === place.block
      ? chapter.passages
          .slice(Math.max(0, (place.passage ?? 0) - 4), place.passage)
          .filter((each) => each.block === block)
      : passagesIn(chapter, block).slice(-4);
  return blocks.flatMap((block) =>
    earlier(block)
      .flatMap(({ mentions }) => mentions)
      .filter(({ span }) => span.start < start)
      .reverse(),
  );
}

export interface Citation extends LineRange {
  path: string;
}

async function citedBy({ context, place, snapshot }: Lookup, file: FileMention): Promise<Citation[]> {
  const binding = file.lines.length > 0 ? await bindFile(context, place, file, snapshot) : undefined;
  if (binding?.found !== 'file' || binding.paths.length > 1 || binding.snapshot !== snapshot) return [];
  return file.lines.map(({ line, endLine }) => ({ path: binding.paths[0] as string, line, endLine }));
}

/** The lines that a claim's sentence or row cites. */
export async function citationsBeside(site: Lookup): Promise<Citation[]> {
  const files = mentionsBeside(site).filter((mention) => mention.type === 'file');
  return (await Promise.all(files.slice(0, MOST_MENTIONS).map((file) => citedBy(site, file)))).flat();
}

async function routinesCited({ snapshot }: Lookup, citation: Citation): Promise<Routine[]> {
  const overlapping = (await routinesIn(snapshot, citation.path)).filter(({ outline }) =>
    linesOverlap(outline, citation),
  );
  const around = await routineAt(snapshot, citation.path, citation);
  return [...new Set(around ? [around, ...overlapping] : overlapping)];
}

async function routinesPinned({ context, place, snapshot }: Lookup): Promise<Routine[]> {
  if (!context.chapter.pins.some(({ symbol }) => symbol)) return [];
  const { value: scope } = await scopesAround(context, place, snapshot).next();
  return scope?.level === 'pin' ? bodiesOf(snapshot, await scope.declarations()) : [];
}

/** The files that hold every name which code must hold to bear a claim out. Undefined when it names none. */
export async function holdersOf(snapshot: Snapshot, { says }: BehaviourClaim): Promise<Set<string> | undefined> {
  const names =
    says.type === 'call'
      ? [says.target]
      : says.type === 'order'
        ? says.steps
        : says.type === 'action'
          ? []
          : [says.error];
  let holders: Set<string> | undefined;
  for (const name of names.filter((each) => each !== undefined)) {
    const files = await snapshot.filesWith(name.parts.at(-1) ?? '');
    holders = new Set(files.filter((path) => holders?.has(path) ?? true));
  }
  return holders;
}

/** The functions that the text around a claim names or cites, nearest first, each looked up only when it is reached. */
export async function* actorsNearby(site: Lookup, claim: BehaviourClaim): AsyncGenerator<Actor> {
  const { says, condition } = claim;
  const loose = (routines: Routine[], by: Actor['by']): Actor[] =>
    routines.slice(0, MOST_ROUTINES).map((routine) => ({ routine, by, tie: 'loose' }));
  const holders = await holdersOf(site.snapshot, claim);
  yield* loose(await routinesPinned(site), 'pin');
  const mentions = mentionsBeside(site);
  for (const file of mentions.filter(({ type }) => type === 'file').slice(0, MOST_MENTIONS)) {
    yield* loose(await routinesMentioned(site, file, holders), 'citation');
  }
  const earlier = mentions.filter(({ type, span }) => type === 'name' && span.start < claim.span.start);
  // The name that opens a sentence is its topic, however far off.
  for (const name of new Set([...earlier.slice(0, MOST_MENTIONS), ...earlier.slice(-1)])) {
    yield* loose(await routinesMentioned(site, name, holders), 'earlier');
  }
  // With neither a name nor a few words to go by, any function further off would seem to fit.
  if (!holders && (condition?.terms.length ?? 0) < 2) return;
  for (const mention of mentionsBefore(site).slice(0, MOST_MENTIONS)) {
    yield* loose(await routinesMentioned(site, mention, holders), 'nearby');
  }
  if (says.type === 'throw' && says.error && holders)
    yield* loose(await throwersInScope(site, says.error, holders), 'nearby');
}

/** Nothing is parsed unless the word index shows that it can bear the claim out. */
async function routinesMentioned(site: Lookup, mention: Mention, holders?: Set<string>): Promise<Routine[]> {
  const canBearOut = (path: string) => holders?.has(path) ?? true;
  if (mention.type === 'file') {
    const citations = (await citedBy(site, mention)).filter(({ path }) => canBearOut(path));
    return (await Promise.all(citations.map((citation) => routinesCited(site, citation)))).flat();
  }
  const last = mention.type === 'name' && mention.form === 'identifier' ? (mention.parts.at(-1) ?? '') : '';
  const mayBeFunction = /^_*[a-z]/.test(last) && (await site.snapshot.filesDeclaring(last)).some(canBearOut);
  if (mention.type !== 'name' || !mayBeFunction) return [];
  return bodiesOf(
    site.snapshot,
    (await declarationsOf(site, mention)).filter(({ path }) => canBearOut(path)),
  );
}

/** An error's name is telling enough to look for its `throw` in the section's files, or in the few that hold it. */
async function throwersInScope({ context, place, snapshot }: Lookup, error: NameMention, holders: Set<string>) {
  const files = new Set<string>();
  for await (const scope of scopesAround(context, place, snapshot)) {
    if (scope.level === 'chapter') break;
    for (const file of scope.files) if (holders.has(file) && files.size < MOST_FILES) files.add(file);
  }
  const anywhere = [...holders].filter((path) => !isTestPath(path));
  if (files.size === 0 && anywhere.length <= MOST_FILES * 2) for (const path of anywhere) files.add(path);
  const routines = (await Promise.all([...files].map((path) => routinesIn(snapshot, path)))).flat();
  const name = errorNameOf(error);
  return routines.filter(({ outline }) =>
    [...stepsWithin(outline.steps)].some((step) => step.type === 'throw' && step.names.includes(name)),
  );
}

/** The function that holds the lines which a claim cites, when it cites just one place. */
export async function actorsCited(site: Lookup): Promise<Actor[]> {
  const [citation, ...others] = await citationsBeside(site);
  const routine = citation && others.length === 0 && (await routineAt(site.snapshot, citation.path, citation));
  return routine ? [{ routine, by: 'citation', tie: 'carried' }] : [];
}

/** Whether a step, or a call that leads to it, stands on cited lines. */
export function isAmong(cited: readonly Citation[], at: FlowStep): boolean {
  return [at, ...chainTo(at)].some(({ routine, step }) =>
    cited.some((lines) => lines.path === routine.path && linesOverlap(lines, step)),
  );
}
