import type { Mention } from '../../model/chapter.js';
import type { BehaviourClaim } from '../../model/claims/behaviour.js';
import type { FileMention } from '../../model/claims/files.js';
import type { NameMention } from '../../model/claims/names.js';
import { stepsWithin } from '../../model/facts/outlines.js';
import { isTestPath } from '../../model/file-kinds.js';
import type { FlowStep, Routine } from '../../model/flow.js';
import { covers, type LineRange, linesOverlap } from '../../model/position.js';
import { bindFile } from '../file.js';
import { chainTo } from '../flow/position.js';
import { routineAt, routinesIn } from '../flow/routines.js';
import type { Site } from '../names/declared.js';
import { cellsAround, headingsOver, leadInsOf, passageAt, passagesIn } from '../names/layout.js';
import { ringsAround } from '../scope.js';
import { type Actor, bodiesOf, declarationsOf } from './actors.js';
import { errorNameOf } from './failures.js';

const MOST_MENTIONS = 6;
const MOST_ROUTINES = 6;
const MOST_FILES = 3;

/** What a claim's sentence or row mentions outside the words judged, nearest first. */
function mentionsBeside({ context: { chapter }, place }: Site): Mention[] {
  const { row } = cellsAround(chapter, place.block);
  const passages = row.length > 0 ? row.flatMap((block) => passagesIn(chapter, block)) : [passageAt(chapter, place)];
  return passages
    .flatMap((passage) => passage?.mentions ?? [])
    .filter(({ span }) => !covers(place.span, span))
    .sort((a, b) => Math.abs(a.span.start - place.span.start) - Math.abs(b.span.start - place.span.start));
}

/** What its paragraph, lead-in and heading mention before it, nearest first. */
function mentionsBefore({ context: { chapter }, place }: Site): Mention[] {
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

async function citedBy({ context, place, snapshot }: Site, file: FileMention): Promise<Citation[]> {
  const binding = file.lines.length > 0 ? await bindFile(context, place, file, snapshot) : undefined;
  if (binding?.found !== 'file' || binding.paths.length > 1 || binding.snapshot !== snapshot) return [];
  return file.lines.map(({ line, endLine }) => ({ path: binding.paths[0] as string, line, endLine }));
}

/** The lines that a claim's sentence or row cites. */
export async function citationsBeside(site: Site): Promise<Citation[]> {
  const files = mentionsBeside(site).filter((mention) => mention.type === 'file');
  return (await Promise.all(files.slice(0, MOST_MENTIONS).map((file) => citedBy(site, file)))).flat();
}

async function routinesCited({ snapshot }: Site, citation: Citation): Promise<Routine[]> {
  const overlapping = (await routinesIn(snapshot, citation.path)).filter(({ outline }) =>
    linesOverlap(outline, citation),
  );
  const around = await routineAt(snapshot, citation.path, citation);
  return [...new Set(around ? [around, ...overlapping] : overlapping)];
}

async function routinesPinned({ context, place, snapshot }: Site): Promise<Routine[]> {
  if (!context.chapter.pins.some(({ symbol }) => symbol)) return [];
  const { value: ring } = await ringsAround(context, place, snapshot).next();
  return ring?.level === 'pin' ? bodiesOf(snapshot, await ring.declarations()) : [];
}

/** The name that code which bears out a claim must hold. */
function wantedBy({ says }: BehaviourClaim): NameMention | undefined {
  if (says.type === 'call') return says.target;
  return says.type === 'order' ? says.steps.at(-1) : says.type === 'action' ? undefined : says.error;
}

/** The functions that the text around a claim names or cites, nearest first, each looked up only when it is reached. */
export async function* actorsNearby(site: Site, claim: BehaviourClaim): AsyncGenerator<Actor> {
  const { snapshot } = site;
  const loose = (routines: Routine[], by: Actor['by']): Actor[] =>
    routines.slice(0, MOST_ROUTINES).map((routine) => ({ routine, by, tie: 'loose' }));
  const wanted = wantedBy(claim);
  const holders = wanted && new Set(await snapshot.filesWith(wanted.parts.at(-1) ?? ''));
  yield* loose(await routinesPinned(site), 'pin');
  for (const citation of await citationsBeside(site)) yield* loose(await routinesCited(site, citation), 'citation');
  const beside = mentionsBeside(site).filter(({ type, span }) => type === 'name' && span.start < claim.span.start);
  // The name that opens a sentence is its topic, however far off.
  const own = new Set([...beside.slice(0, MOST_MENTIONS), ...beside.slice(-1)]);
  for (const mention of [...own, ...mentionsBefore(site).slice(0, MOST_MENTIONS)]) {
    // Outlines are read only from files that can bear the claim out.
    const canBearOut = ({ path }: { path: string }) => holders?.has(path) ?? true;
    if (mention.type === 'name') {
      yield* loose(
        await bodiesOf(snapshot, (await declarationsOf(site, mention)).filter(canBearOut)),
        own.has(mention) ? 'earlier' : 'nearby',
      );
    } else if (mention.type === 'file') {
      for (const citation of (await citedBy(site, mention)).filter(canBearOut)) {
        yield* loose(await routinesCited(site, citation), 'nearby');
      }
    }
  }
  if (wanted && holders && claim.says.type === 'throw')
    yield* loose(await throwersInScope(site, wanted, holders), 'nearby');
}

/** An error's name is telling enough to look for its `throw` in the section's files, or in the few that hold it. */
async function throwersInScope({ context, place, snapshot }: Site, error: NameMention, holders: Set<string>) {
  const files = new Set<string>();
  for await (const ring of ringsAround(context, place, snapshot)) {
    if (ring.level === 'chapter') break;
    for (const file of ring.files) if (holders.has(file) && files.size < MOST_FILES) files.add(file);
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
export async function actorsCited(site: Site): Promise<Actor[]> {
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
