import type { DiagramClaim, Label } from '../../../src/model/claims/diagrams.js';
import type { Context } from '../../../src/model/context.js';
import { stepsWithin } from '../../../src/model/facts/outlines.js';
import type { Routine } from '../../../src/model/flow.js';
import { bareName } from '../../../src/model/flow.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { handlersOf } from '../../../src/resolve/flow/actors.js';
import { routinesIn } from '../../../src/resolve/flow/routines.js';
import { isInlineTest } from '../../../src/source/languages/conventions.js';
import { COMMON_STEMS } from '../terms.js';
import { likelyFiles } from './files.js';
import { introducedBy, routinesOfComment, symbolsOfWhole } from './introduced.js';
import { namesRoutine } from './match-names.js';
import type { Basis } from './messages.js';
import { vocabularyOf } from './vocabulary.js';

const MOST_CANDIDATES = 4;
const LEAST_SCORE = 2;
/** What a helper does counts for less, so that the function closest to the drawn steps wins. */
const HELPER_SHARE = 0.85;

/** Each name and stem that a function uses, and how directly. */
type Bag = Map<string, number>;

const ownBag = memoByObject(({ outline }: Routine): Bag => {
  const words = [...stepsWithin(outline.steps)]
    .map(vocabularyOf)
    .flatMap(({ names, main }) => [...names.map(asName), ...main]);
  return new Map(words.map((word) => [word, 1]));
});

const asName = (name: string): string => `${bareName(name)}()`;

/** The bags of a file's functions, with those of their helpers in the same file. It needs no other file. */
const bagsOf = memoByObject((routines: Routine[]): Map<Routine, Bag> => {
  const byName = new Map<string, Routine[]>();
  for (const routine of routines) remembered(byName, asName(routine.outline.name), () => []).push(routine);
  const withHelpers = (routine: Routine, bagOf: (helper: Routine) => Bag | undefined): [Routine, Bag] => {
    const bag = new Map(ownBag(routine));
    for (const helper of [...bag.keys()].flatMap((word) => byName.get(word)?.slice(0, 2) ?? [])) {
      for (const [word, share] of bagOf(helper) ?? [])
        bag.set(word, Math.max(bag.get(word) ?? 0, share * HELPER_SHARE));
    }
    return [routine, bag];
  };
  const oneLevel = new Map(routines.map((routine) => withHelpers(routine, ownBag)));
  return new Map(routines.map((routine) => withHelpers(routine, (helper) => oneLevel.get(helper))));
});

function scoreOf(label: Label, routine: Routine, bag: Bag): number {
  if (namesRoutine(label, routine)) return 3;
  const names = label.names.filter(({ shape }) => shape !== 'word').map(({ parts }) => asName(parts.at(-1) ?? ''));
  const named = Math.max(0, ...names.map((name) => bag.get(name) ?? 0));
  const shares = label.terms.map(({ stems }) =>
    Math.max(...stems.map((stem) => (bag.get(stem) ?? 0) * (COMMON_STEMS.has(stem) ? 0.15 : 0.8))),
  );
  return Math.max(
    named * 3,
    Math.min(
      2,
      shares.reduce((sum, share) => sum + share, 0),
    ),
  );
}

/** The functions of some files that share the most with a diagram: the best of each file first. */
async function likelyRoutines(claim: DiagramClaim, paths: readonly string[], snapshot: Snapshot): Promise<Routine[]> {
  const labels = claim.elements.filter(({ text, role }) => text && role !== 'reply');
  const frame = [...Object.values(claim.participants), ...claim.remarks];
  const ranked: { routine: Routine; score: number; rank: number }[] = [];
  for (const path of paths) {
    const scored = [...bagsOf(await routinesIn(snapshot, path))].map(([routine, bag]) => {
      const score = labels.reduce((sum, label) => sum + scoreOf(label, routine, bag), 0);
      return { routine, score: score + (frame.some((label) => namesRoutine(label, routine)) ? 1 : 0) };
    });
    const best = scored
      .filter(({ routine, score }) => score >= LEAST_SCORE && !isInlineTest(routine.outline))
      .sort((a, b) => b.score - a.score);
    ranked.push(...best.slice(0, MOST_CANDIDATES).map((each, rank) => ({ ...each, rank })));
  }
  const worth = ({ score, rank }: (typeof ranked)[number]) => score / (1 + rank / 2);
  return ranked
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, MOST_CANDIDATES)
    .map(({ routine }) => routine);
}

/** A function that only sets things up is named for the sake of the handlers that it registers. */
async function withHandlers(snapshot: Snapshot, routines: Routine[]): Promise<Routine[]> {
  return [...routines, ...(await Promise.all(routines.map((routine) => handlersOf(snapshot, routine)))).flat()];
}

/** The functions that a diagram may draw, and what points to each. An author's comment leaves no others. */
export async function candidatesOf(
  context: Context,
  claim: DiagramClaim,
  snapshot: Snapshot,
): Promise<Map<Routine, Basis>> {
  const named = await Promise.all(
    symbolsOfWhole(context, claim).map((comment) => routinesOfComment(context, claim, comment, snapshot)),
  );
  const commented = await withHandlers(snapshot, named.flat());
  if (commented.length > 0) return new Map(commented.map((routine) => [routine, 'comment']));
  const pointed = await introducedBy(context, claim, snapshot);
  const paths = [...new Set(pointed.map(({ path }) => path))];
  const files = new Set(await likelyFiles(context, claim, snapshot, paths));
  // The one file that introduces the diagram is worth reading, even if its calls fit no label.
  const wanted = pointed.filter(({ path }) => files.has(path) || (paths.length === 1 && files.size === 0));
  const introduced = [...new Set((await Promise.all(wanted.map((each) => each.routines()))).flat())].slice(
    0,
    MOST_CANDIDATES,
  );
  const isIntroduced = new Set(await withHandlers(snapshot, introduced));
  const all = [
    ...(await likelyRoutines(claim, [...files], snapshot)),
    ...[...isIntroduced].slice(0, 2 * MOST_CANDIDATES),
  ];
  // To name a function is to name those that are written inside it.
  const isPointedTo = (routine: Routine) =>
    isIntroduced.has(routine) ||
    introduced.some(
      ({ path, outline }) => path === routine.path && routine.file.functions[routine.outline.parent ?? -1] === outline,
    );
  return new Map(all.map((routine) => [routine, isPointedTo(routine) ? 'introduction' : 'labels']));
}
