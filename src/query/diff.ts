import type { FileDifference } from '../model/difference.js';
import type { Comparison } from '../model/drift.js';
import { InputError } from '../model/errors.js';
import type { Language } from '../model/message.js';
import type { Snapshot, Source } from '../model/source.js';
import { differencesOf, pairFiles } from '../resolve/differences.js';
import { matchPath } from '../resolve/path-match.js';
import { changedPaths, lacksCode } from '../resolve/versions/gaps.js';
import { partialClone } from '../resolve/versions/messages.js';
import { type ProjectOptions, withSession } from '../session/session.js';

export interface DiffOptions extends ProjectOptions {
  /** Files, folders, globs, and names such as `Client.close`. Default: the config's source folders, else everything. */
  targets?: readonly string[];
}

/** The files that a target means and, for a name, the test that picks its declarations among theirs. */
interface Selection {
  paths: string[];
  picks?(name: string): boolean;
}

async function select(target: string, snapshots: readonly Snapshot[], changed: readonly string[]): Promise<Selection> {
  if (/^\.\/?$/.test(target)) return { paths: [...changed] };
  const matches = await Promise.all(snapshots.map((snapshot) => matchPath(target, snapshot)));
  const [files, folders] = [matches.flatMap(({ files }) => files), matches.flatMap(({ folders }) => folders)];
  if (files.length + folders.length > 0) {
    return { paths: [...files, ...changed.filter((path) => folders.some((folder) => path.startsWith(`${folder}/`)))] };
  }
  const parts = target.replace(/\(\)$/, '').split(/\.|::|#/);
  const declared = (await Promise.all(snapshots.map((snapshot) => snapshot.declarations(parts.at(-1) ?? ''))))
    .flat()
    .filter(({ owners }) => parts.slice(0, -1).every((part) => owners.includes(part)));
  if (declared.length === 0) {
    throw new InputError(
      `Neither snapshot has a file, folder or declaration called ${JSON.stringify(target)}. Check its spelling.`,
    );
  }
  // A member is listed under its own name, but what is nested deeper counts as part of its owner.
  const names = declared.map(({ owners, name }) => [...owners, name].join('.'));
  const nested = declared.flatMap(({ owners, local, kind }) =>
    local || kind === 'key' ? owners.map((_, at) => owners.slice(0, at + 1).join('.')) : [],
  );
  return {
    paths: declared.map(({ path }) => path),
    picks: (name) =>
      nested.includes(name) || names.some((each) => `${name}.`.startsWith(`${each}.`) || each.startsWith(`${name}.`)),
  };
}

function narrowed(file: FileDifference, selections: readonly Selection[]): FileDifference {
  const own = selections.filter(({ paths }) => paths.includes(file.path) || paths.includes(file.oldPath ?? ''));
  if (own.some(({ picks }) => !picks)) return file;
  const picked = (name: string | undefined) => name !== undefined && own.some(({ picks }) => picks?.(name));
  return { ...file, declarations: file.declarations.filter(({ name, oldName }) => picked(name) || picked(oldName)) };
}

async function compare(source: Source, base: Snapshot, targets: readonly string[]): Promise<FileDifference[]> {
  const changed = await changedPaths(base, source.head);
  const selections = await Promise.all(targets.map((target) => select(target, [source.head, base], changed)));
  const paths = targets.length > 0 ? selections.flatMap((selection) => selection.paths) : changed;
  const files = await differencesOf(base, source.head, await pairFiles(source, base, paths.toSorted()));
  return targets.length > 0 ? files.map((file) => narrowed(file, selections)) : files;
}

/** How head differs from base, by declaration, with each change classed. */
export const diff = ({ targets, ...options }: DiffOptions = {}): Promise<Comparison> =>
  withSession(options, ({ sources: [source], lang }) => diffIn(source, lang, targets));

export async function diffIn(source: Source, lang: Language, targets: readonly string[] = []): Promise<Comparison> {
  const { base, head } = source;
  if (!base) throw new InputError('diff needs an earlier snapshot to compare with. Pass --base.');
  const lacking = await lacksCode(source, base, head);
  return {
    lang,
    snapshots: { base: { ref: base.ref, commit: base.commit }, head: { ref: head.ref, commit: head.commit } },
    files: await compare(source, base, targets.length > 0 ? targets : source.folders),
    limits: lacking ? [{ code: 'partial-clone', message: partialClone()[lang] }] : [],
  };
}
