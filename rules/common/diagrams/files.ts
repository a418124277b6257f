import { wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { DiagramClaim, Element, Label, LabelName } from '../../../src/model/claims/diagrams.js';
import type { Context } from '../../../src/model/context.js';
import { sum } from '../../../src/model/lists.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { isUnder } from '../../../src/resolve/names/anchors.js';
import { matchPath } from '../../../src/resolve/path-match.js';
import { scopesAround } from '../../../src/resolve/scope.js';
import { hasOutlines } from '../../../src/source/languages/conventions.js';
import { isVerb } from '../terms.js';
import { callWordsIn, closestCall } from './call-words.js';
import { namesOf } from './match/labels.js';

const MOST_NAMES = 40;
/** A name that more files hold says nothing about which is meant. */
const MOST_HOLDERS = 120;
const MOST_IN_FOLDER = 40;
const MOST_READ = 40;
const MOST_FILES = 3;
const LEAST_SCORE = 2.5;
const MODULE_SCORE = 1.5;
const INTRODUCED_SCORE = 1.5;
const MOST_WEIGHED = 6;
const LEAST_GAIN = 3;
const WORDS_SCORE = 2.5;
/** Such code spells the product's names, often to generate the very diagram. It counts only when the text points to it. */
const TOOLING = /(?:^|\/)(?:scripts|examples?|bench(?:marks?)?)\/|\bfixtures?[./]/;
const RING_SCORES: Partial<Record<string, number>> = { pin: 2, 'lead-in': 1, section: 1, chapter: 0.5 };

const outlinedFiles = memoByObject(async (snapshot: Snapshot) =>
  [...(await snapshot.entries()).keys()].filter(hasOutlines),
);

const folderFiles = memoByObject((_: Snapshot) => new Map<string, Promise<string[]>>());

/** The code of the file or the small folder that a module's name means, in any case style. */
export function filesOfModule(snapshot: Snapshot, name: string): Promise<string[]> {
  return remembered(folderFiles(snapshot), name, async () => {
    const words = wordsOf(name);
    const spellings = words.length > 1 ? [...new Set([name, words.join('-'), words.join('_')])] : [];
    const matches = await Promise.all(spellings.map((spelling) => matchPath(spelling, snapshot)));
    const folders = matches.flatMap((match) => match.folders);
    const inFolders = (folders.length > 0 ? await outlinedFiles(snapshot) : []).filter((path) =>
      folders.some((folder) => isUnder(path, folder)),
    );
    const files = [...new Set([...matches.flatMap((match) => match.files).filter(hasOutlines), ...inFolders])];
    return files.length <= MOST_IN_FOLDER ? files : [];
  });
}

const holderLists = memoByObject((_: Snapshot) => new Map<string, Promise<string[]>>());

/** The files of product code that hold a name or an event. */
export function holdersOf(snapshot: Snapshot, name: string): Promise<string[]> {
  return remembered(holderLists(snapshot), name, async () => {
    const files = (await snapshot.filesWith(name)).filter(hasOutlines);
    if (!name.includes('/')) return files;
    const texts = await Promise.all((files.length > MOST_HOLDERS ? [] : files).map((path) => snapshot.read(path)));
    return files.filter((_, at) => texts[at]?.includes(name));
  });
}

const codeNames = (labels: readonly Label[]): LabelName[] =>
  labels.flatMap(({ names }) => names).filter(({ shape }) => shape !== 'word');

/** What the diagram's frame names: participants, subgraphs, notes and heading. */
function frameNames({ chapter }: Context, claim: DiagramClaim): LabelName[] {
  const heading = claim.introduction.map((at) => chapter.passages[at]).find((passage) => passage?.role === 'heading');
  const labels = [...Object.values(claim.participants), ...claim.remarks];
  return [...labels.flatMap(({ names }) => names), ...namesOf(heading?.prose.text.slice(0, 200) ?? '')].slice(
    0,
    MOST_NAMES,
  );
}

class Scores extends Map<string, number> {
  raise(paths: Iterable<string>, by: number): void {
    for (const path of paths) this.set(path, (this.get(path) ?? 0) + by);
  }

  best(count: number): [string, number][] {
    return [...this].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1)).slice(0, count);
  }
}

async function scoreByNames(context: Context, claim: DiagramClaim, snapshot: Snapshot): Promise<Scores> {
  const scores = new Scores();
  const frame = frameNames(context, claim);
  const names = [...codeNames(claim.elements), ...frame.filter(({ shape }) => shape !== 'word')];
  for (const name of [...new Set(names.flatMap(({ parts }) => parts.slice(-2)))].slice(0, MOST_NAMES)) {
    const holders = await holdersOf(snapshot, name);
    if (holders.length <= MOST_HOLDERS) scores.raise(holders, 2 / Math.log2(3 + holders.length));
  }
  for (const name of new Set(frame.map(({ written }) => written)))
    scores.raise(await filesOfModule(snapshot, name), MODULE_SCORE);
  return scores;
}

async function scoreByScope(context: Context, claim: DiagramClaim, snapshot: Snapshot, scores: Scores): Promise<void> {
  const seen = new Set<string>();
  for await (const { level, files } of scopesAround(context, claim, snapshot)) {
    const fresh = files.slice(0, 6).filter((path) => hasOutlines(path) && !seen.has(path));
    for (const path of RING_SCORES[level] ? fresh : []) seen.add(path);
    scores.raise(fresh, RING_SCORES[level] ?? 0);
  }
}

/** Whether a label may stand for a step: it has a verb, or the name of a function or an event. */
function mayBeStep({ role, names, terms }: Element): boolean {
  if (role === 'reply' || role === 'block') return false;
  const isNamed = names.some(
    ({ shape, written }) => shape === 'call' || (shape === 'code' && /^_*[a-z]/.test(written)),
  );
  return isNamed || (role !== 'edge' && terms.some(({ stems, aside }) => !aside && stems.some(isVerb)));
}

/** Whether an event is an argument of some call. A catalogue of events, or a `switch` over them, spells them all too. */
const isPassed = (text: string, event: string): boolean =>
  text
    .split(event)
    .slice(0, -1)
    .some((before) => /\((?:\w{1,30}, )?\s{0,40}['"`]$|\btype: ['"]$/.test(before.slice(-80)));

/** How well a file's calls fit each label: 2 for a name, and up to 2 for words. */
async function fitsOf(snapshot: Snapshot, path: string, labels: readonly Label[]): Promise<number[]> {
  const words = await callWordsIn(snapshot, path);
  const text = (await snapshot.read(path)) ?? '';
  const isCalled = ({ parts, shape }: LabelName) => {
    const last = parts.at(-1) ?? '';
    return shape !== 'word' && (last.includes('/') ? isPassed(text, last) : text.includes(`${last}(`));
  };
  return labels.map((label) => (label.names.some(isCalled) ? 2 : Math.min(2, closestCall(label, words).shared)));
}

/** The files of the modules that the diagram's subgraphs are named after. */
async function filesOfTitles({ remarks }: DiagramClaim, snapshot: Snapshot): Promise<string[]> {
  const names = remarks.flatMap(({ role, names: [first] }) => (role === 'title' && first) || []).slice(0, MOST_NAMES);
  return (await Promise.all(names.map(({ written }) => filesOfModule(snapshot, written)))).flat();
}

/**
 * The few files whose functions a diagram most likely draws, judged without parsing. After the best, each must fit
 * some labels better than those before it. `introduced` are the files that the text around it points to.
 */
export async function likelyFiles(
  context: Context,
  claim: DiagramClaim,
  snapshot: Snapshot,
  introduced: string[],
): Promise<string[]> {
  const labels = claim.elements.filter(mayBeStep).slice(0, MOST_NAMES);
  if (labels.length < 2) return [];
  const scores = await scoreByNames(context, claim, snapshot);
  await scoreByScope(context, claim, snapshot, scores);
  for (const path of scores.keys()) if (TOOLING.test(path)) scores.delete(path);
  scores.raise(new Set(introduced), INTRODUCED_SCORE);
  const likely = scores.best(MOST_READ);
  const fits = new Map<string, number[]>();
  for (const [path] of likely.filter(([, score]) => score >= (likely[0]?.[1] ?? 0) / 3)) {
    fits.set(path, await fitsOf(snapshot, path, labels));
    scores.raise([path], (WORDS_SCORE * sum(fits.get(path) ?? [])) / Math.max(labels.length, 3));
  }
  const best = scores.best(MOST_WEIGHED);
  const titled = await filesOfTitles(claim, snapshot);
  const chosen: string[] = [];
  let covered = labels.map(() => 0);
  for (const [path, score] of best) {
    const fit = fits.get(path) ?? [];
    const gains = fit.map((each, at) => each - (covered[at] ?? 0)).filter((gain) => gain >= 1);
    const isWanted = titled.includes(path)
      ? gains.length > 0
      : gains.length >= 2 && sum(gains) >= Math.min(LEAST_GAIN, labels.length * 0.75);
    if (!isWanted || score < Math.max(LEAST_SCORE, (best[0]?.[1] ?? 0) / 2)) continue;
    covered = fit.map((each, at) => Math.max(each, covered[at] ?? 0));
    chosen.push(path);
  }
  return chosen.slice(0, MOST_FILES);
}
