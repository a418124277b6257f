import { wordsOf } from '../../../src/document/mentions/names/shape.js';
import type { DiagramClaim } from '../../../src/model/claims/diagrams.js';
import { addUnder, sum } from '../../../src/model/lists.js';
import { memoByObject, remembered } from '../../../src/model/memo.js';
import type { Snapshot } from '../../../src/model/source.js';
import { isUnder } from '../../../src/resolve/names/anchors.js';
import { matchPath } from '../../../src/resolve/path-match.js';
import { isSidePath } from '../../../src/source/file-kinds.js';
import { hasOutlines } from '../../../src/source/languages/conventions.js';

const MOST_NAMES = 40;
/** A name that more files hold says nothing about which is meant. */
const MOST_HOLDERS = 120;
const MOST_IN_FOLDER = 40;
const MOST_READ = 12;
const NEARLY = 0.6;
/** Such code spells the product's names, often to generate the very diagram. */
const TOOLING = /(?:^|\/)scripts\//;

const outlinedFiles = memoByObject(async (snapshot: Snapshot) =>
  [...(await snapshot.entries()).keys()].filter(hasOutlines),
);

/** The code of the file or the small folder that a module's name means, in any case style. */
export async function filesOfModule(snapshot: Snapshot, name: string): Promise<string[]> {
  const words = wordsOf(name);
  const spellings = words.length > 1 ? [...new Set([name, words.join('-'), words.join('_')])] : [];
  const matches = await Promise.all(spellings.map((spelling) => matchPath(spelling, snapshot)));
  const folders = matches.flatMap((match) => match.folders);
  const inFolders = (folders.length > 0 ? await outlinedFiles(snapshot) : []).filter((path) =>
    folders.some((folder) => isUnder(path, folder)),
  );
  const files = [...new Set([...matches.flatMap((match) => match.files).filter(hasOutlines), ...inFolders])];
  return files.length <= MOST_IN_FOLDER ? files : [];
}

export const holdersOf = async (snapshot: Snapshot, name: string): Promise<string[]> =>
  (await snapshot.filesWith(name)).filter((path) => hasOutlines(path) && !isSidePath(path) && !TOOLING.test(path));

/** Whether a text calls a function, or passes an event to a call. A catalogue of events spells them all too. */
function runs(text: string, name: string): boolean {
  if (!name.includes('/')) return text.includes(`${name}(`);
  return text
    .split(name)
    .slice(0, -1)
    .some((before) => /\((?:\w{1,30}, )?\s{0,40}['"`]$/.test(before.slice(-80)));
}

export interface NamedFiles {
  /** Every file that holds one of the diagram's names or is a participant, with the names that it holds. */
  holding: Map<string, string[]>;
  /** The one or two whose functions it most likely draws. */
  likely: string[];
}

/** Where a diagram's names lead, judged without parsing. A likely file holds two of them, and runs or is one. */
export async function filesNamedBy(snapshot: Snapshot, claim: DiagramClaim): Promise<NamedFiles> {
  const participants = Object.values(claim.participants);
  const names = [...claim.elements, ...participants, ...claim.remarks]
    .flatMap((label) => label.names)
    .filter(({ shape }) => shape !== 'word');
  const modules = await Promise.all(participants.map(({ text }) => filesOfModule(snapshot, text)));
  const steps = new Set(
    names.flatMap(({ shape, parts }) =>
      shape === 'call' || /^_*[a-z]/.test(parts.at(-1) ?? '') ? parts.slice(-1) : [],
    ),
  );
  const [holding, rarity] = [new Map<string, string[]>(), new Map<string, number>()];
  for (const name of steps.size > 0
    ? [...new Set(names.flatMap(({ parts }) => parts.slice(-2)))].slice(0, MOST_NAMES)
    : []) {
    const holders = await holdersOf(snapshot, name);
    rarity.set(name, 1 / Math.log2(3 + holders.length));
    for (const path of holders.length <= MOST_HOLDERS ? holders : []) addUnder(holding, path, name);
  }
  for (const path of modules.flat()) remembered(holding, path, () => []);
  const weigh = (some: string[]) => sum(some.map((name) => rarity.get(name) ?? 0));
  const scoreOf = (path: string) => weigh(holding.get(path) ?? []) + Number(modules.flat().includes(path));
  const best = [...holding.keys()]
    .filter((path) => (holding.get(path)?.length ?? 0) > 1)
    .sort((a, b) => scoreOf(b) - scoreOf(a));
  const scored: { path: string; score: number }[] = [];
  for (const path of best.slice(0, MOST_READ)) {
    const text = (await snapshot.read(path)) ?? '';
    const run = holding.get(path)?.filter((name) => steps.has(name) && runs(text, name)) ?? [];
    if (run.length > 0 || modules.flat().includes(path)) scored.push({ path, score: scoreOf(path) + weigh(run) });
  }
  const [first, second] = scored.sort((a, b) => b.score - a.score);
  const likely = first ? [first.path, ...(second && second.score >= first.score * NEARLY ? [second.path] : [])] : [];
  return { holding, likely };
}

/** Whether any of some files holds one of some names, in any case style. */
export async function speaksOf(
  snapshot: Snapshot,
  files: readonly string[],
  names: readonly string[],
): Promise<boolean> {
  const pattern = new RegExp(names.map((name) => wordsOf(name).join('[-_]?')).join('|'), 'i');
  for (const path of files) if (pattern.test((await snapshot.read(path)) ?? '')) return true;
  return false;
}
