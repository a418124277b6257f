import { type ChangeClass, rankOfChange } from '../../../src/model/difference.js';
import type { Pointer } from '../../../src/model/rule.js';
import type { Located, Snapshot, Source } from '../../../src/model/source.js';
import { declarationsAnywhere } from '../../../src/resolve/candidates.js';
import { changeOfFile } from '../../../src/resolve/differences.js';
import { pointerTo } from '../../../src/resolve/pointer.js';
import { qualifiedName, rangeOf } from '../../../src/resolve/versions/declaration-changes.js';
import { changeBetween, shapedFile } from '../../../src/resolve/versions/fingerprint.js';
import { changedPaths, isUnchanged } from '../../../src/resolve/versions/gaps.js';
import { isCodeOrConfig, isTestPath } from '../../../src/source/file-kinds.js';
import { isManifest, versionIn } from '../../../src/source/package-versions.js';
import { type Helper, helpersOf } from './helpers.js';
import type { Piece, Target } from './targets.js';

const MOST_FILES_IN_FOLDER = 60;
const MOST_DECLARING = 8;
const CONTEXT_LINES = 2;
/** Files that go with a package's prose, whatever their format. */
const ABOUT_PACKAGE = /\/(?:README|CHANGELOG|LICENSE)[^/]*$/;

export interface Step {
  source: Source;
  before: Snapshot;
  after: Snapshot;
}

/** How some code differs across a step. */
export interface CodeChange {
  /** Absent when it is the same to the letter. */
  change?: ChangeClass;
  /** The earlier snapshot lacks it, or one side cannot be read. */
  unmatched?: 'new' | 'unreadable';
  /** The code at both ends. */
  evidence: Pointer[];
}

async function oldPathOf({ source, before, after }: Step, path: string): Promise<string | undefined> {
  return (await before.entries()).has(path)
    ? path
    : (await source.history.renames(before.commit, after.commit)).get(path);
}

/** Both ends of some code, from just above its first difference, so that a short excerpt shows it. */
async function bothEnds({ before, after }: Step, old: Pointer, now: Pointer): Promise<Pointer[]> {
  const linesOf = async (snapshot: Snapshot, { path, line, endLine }: Pointer) =>
    (await snapshot.read(path))?.split('\n').slice(line - 1, endLine) ?? [];
  const [was, is] = await Promise.all([linesOf(before, old), linesOf(after, now)]);
  const skipped = Math.max(0, is.findIndex((line, at) => line !== was[at]) - CONTEXT_LINES);
  return [old, now].map((pointer) => ({ ...pointer, line: Math.min(pointer.endLine, pointer.line + skipped) }));
}

export async function wholeFile(snapshot: Snapshot, path: string): Promise<Pointer> {
  const endLine = ((await snapshot.read(path)) ?? '').trimEnd().split('\n').length;
  return pointerTo(snapshot, { path, line: 1, endLine });
}

async function changeInFile(step: Step, path: string): Promise<CodeChange> {
  const { before, after } = step;
  const old = await oldPathOf(step, path);
  const now = await wholeFile(after, path);
  if (old === undefined) return { change: 'behaviour', unmatched: 'new', evidence: [now] };
  const evidence = await bothEnds(step, await wholeFile(before, old), now);
  if (await isUnchanged(step, old, path)) return { evidence };
  const change = await changeOfFile(before, old, after, path);
  return { change, unmatched: change ? undefined : 'unreadable', evidence };
}

/** The declarations of this qualified name in a file; when it has none, in the only other file that has. */
export async function counterparts(
  snapshot: Snapshot,
  path: string | undefined,
  declaration: Located,
): Promise<Located[]> {
  const named = (all: readonly Located[]) => all.filter((each) => qualifiedName(each) === qualifiedName(declaration));
  const facts = path === undefined ? undefined : await snapshot.analyse('facts', path);
  const here = named(facts?.declarations.map((each) => ({ ...each, path: path ?? '' })) ?? []);
  if (here.length > 0) return here;
  const isAlike = (other: string) => isTestPath(other) === isTestPath(declaration.path);
  const elsewhere = named(await declarationsAnywhere(snapshot, declaration.name, MOST_DECLARING, isAlike));
  return new Set(elsewhere.map((each) => each.path)).size === 1 ? elsewhere : [];
}

export async function changeInDeclaration(step: Step, declaration: Located): Promise<CodeChange> {
  const { before, after } = step;
  const now = pointerTo(after, { ...declaration, ...rangeOf(declaration) });
  const own = pointerTo(after, declaration);
  if (await isUnchanged(step, now.path)) {
    return { evidence: [{ ...own, commit: before.commit }, own] };
  }
  const olds = await counterparts(before, await oldPathOf(step, now.path), declaration);
  const news = await counterparts(after, now.path, declaration);
  const old = olds[news.findIndex(({ line }) => line === declaration.line)] ?? olds[0];
  if (!old) return { change: 'behaviour', unmatched: 'new', evidence: [own] };
  const [was, is] = await Promise.all([shapedFile(before, old.path), shapedFile(after, now.path)]);
  if (!was || !is) return { unmatched: 'unreadable', evidence: [own] };
  const change = changeBetween({ file: was, ranges: olds.map(rangeOf) }, { file: is, ranges: news.map(rangeOf) });
  if (!change) return { evidence: [pointerTo(before, old), own] };
  return { change, evidence: await bothEnds(step, pointerTo(before, { ...old, ...rangeOf(old) }), now) };
}

/** A release changes the version in every manifest, which is no change to the package. */
async function onlyBumped({ before, after }: Step, path: string): Promise<boolean> {
  const [was, is] = (await Promise.all([before.read(path), after.read(path)])).map((text = '') =>
    text.replaceAll(versionIn(text) ?? '', ''),
  );
  return was === is;
}

const greatest = (changes: CodeChange[]): CodeChange | undefined =>
  changes.find(({ unmatched }) => unmatched === 'unreadable') ??
  changes.toSorted((a, b) => rankOfChange(b.change) - rankOfChange(a.change))[0];

async function changeInFolder(step: Step, folder: string): Promise<CodeChange> {
  const inFolder = (path: string) =>
    path.startsWith(`${folder}/`) &&
    isCodeOrConfig(path) &&
    !ABOUT_PACKAGE.test(path) &&
    isTestPath(path) === isTestPath(`${folder}/`);
  const entries = await step.after.entries();
  const changes: CodeChange[] = [];
  for (const path of (await changedPaths(step.before, step.after)).filter(inFolder)) {
    if (!entries.has(path)) return { change: 'behaviour', evidence: [await wholeFile(step.before, path)] };
    if (changes.length > MOST_FILES_IN_FOLDER) return { unmatched: 'unreadable', evidence: [] };
    if (!isManifest(path) || !(await onlyBumped(step, path))) changes.push(await changeInFile(step, path));
    if (changes.at(-1)?.change === 'behaviour') break;
  }
  const sample = [...entries.keys()].find((path) => inFolder(path) && !isManifest(path));
  return greatest(changes) ?? (sample ? changeInFile(step, sample) : { unmatched: 'unreadable', evidence: [] });
}

export function changeInPiece(step: Step, { path, declaration, folder }: Piece): Promise<CodeChange> {
  if (declaration) return changeInDeclaration(step, declaration);
  return folder ? changeInFolder(step, path) : changeInFile(step, path);
}

/** The greatest change in any piece of a target. When none differs, the evidence shows them all. */
export async function changeInTarget(step: Step, { pieces }: Target): Promise<CodeChange> {
  const changes = await Promise.all(pieces.map((piece) => changeInPiece(step, piece)));
  const most = greatest(changes) ?? { evidence: [] };
  return {
    ...most,
    evidence: changes.filter(({ change }) => change === most.change).flatMap(({ evidence }) => evidence),
  };
}

/** The nearest helper of a target, in its own package, whose behaviour changed. */
export async function changedHelper(step: Step, { pieces }: Target): Promise<(Helper & CodeChange) | undefined> {
  for (const { path, declaration, folder } of pieces) {
    if (folder) continue;
    const user = declaration ?? { path, line: 1, endLine: Infinity };
    for await (const helper of helpersOf(step.after, user)) {
      const changed = await changeInDeclaration(step, helper.declaration);
      if (changed.change === 'behaviour' || changed.unmatched) return { ...helper, ...changed };
    }
  }
  return undefined;
}
