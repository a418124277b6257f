import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { editChecked, type FileFix, type FixPlan, planRewrite, reasonOf } from '../fix/fixes.js';
import type { Drift, DriftEntry } from '../model/drift.js';
import { InputError } from '../model/errors.js';
import { groupBy } from '../model/lists.js';
import { renderJson } from '../report/index.js';
import { relativePath } from '../session/walk.js';
import { decode } from '../text/encoding.js';
import { chapterHash } from '../text/hash.js';
import { whyNoPin, withoutPin, withPin } from './pin.js';
import { progressAfter } from './progress.js';
import { type MoveRecord, RECORD_NAME, RECORD_VERSION } from './record.js';

export interface Acceptance {
  /** Items, ids of entries, and chapters. */
  accept?: readonly string[];
  /** Where a chapter's path starts. Default: the project folder. */
  cwd?: string;
}

/** The entries to reread that were asked for. A chapter's leave out those that still need a hand. */
export function acceptedIn({ entries, chapters }: Drift, folder: string, { accept = [], cwd = folder }: Acceptance) {
  const toReread = entries.filter(({ item }) => item);
  return new Set(
    accept.flatMap((word) => {
      const named = toReread.filter(({ item, id }) => word === item || word === id);
      if (named.length > 0) return named;
      const paths = [relativePath(folder, resolve(cwd, word)), word];
      const chapter = paths.find((path) => chapters.some((each) => each.path === path));
      if (!chapter)
        throw new InputError(`"${word}" is no item to reread and no chapter of this run; run drift to list them`);
      return toReread.filter(({ doc, byHand }) => doc.path === chapter && !byHand);
    }),
  );
}

/** Sets the first source's `head`, and keeps the file's layout and comments. */
function planHead(folder: string, path: string, encoding: string | undefined, ref: string): Promise<FileFix> {
  const savedAs = isUtf8(readFileSync(resolve(folder, path))) ? undefined : encoding;
  return planRewrite(folder, path, savedAs, async (text) => {
    const { applyEdits, modify, parse } = await import('jsonc-parser');
    const config = parse(text);
    const isListed = config.source === undefined && config.sources?.length > 0;
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
    // Only a key that is added needs laying out.
    const isNew = (isListed ? config.sources[0] : config).head === undefined;
    const formattingOptions = isNew ? { insertSpaces: indent[0] === ' ', tabSize: indent.length } : undefined;
    return {
      text: applyEdits(text, modify(text, isListed ? ['sources', 0, 'head'] : ['head'], ref, { formattingOptions })),
    };
  });
}

const differs = ({ before, after }: FileFix): boolean => !Buffer.from(before).equals(after);

/** Each chapter's rewrite without its pin, and how far that takes it. */
async function moveChapters(drift: Drift, accepted: ReadonlySet<DriftEntry>, folder: string, encoding?: string) {
  const byChapter = groupBy(drift.entries, ({ doc }) => doc.path);
  const progress = new Map(Object.entries(drift.move.progress));
  const rewrites = new Map<string, FileFix>();
  const refused: FixPlan['refused'] = [];
  for (const { path, hash, error } of drift.chapters) {
    if (error || !existsSync(resolve(folder, path))) continue;
    const entries = byChapter.get(path) ?? [];
    const wanted = entries.filter((each) => (each.item ? accepted.has(each) : each.edits));
    try {
      const file = await planRewrite(folder, path, encoding, async (text) => editChecked(text, hash, wanted));
      const now = progressAfter(
        entries,
        wanted.filter(({ id }) => file.fixed.includes(id)),
        progress.get(path),
      );
      if (differs(file))
        now.original ??= chapterHash(await withoutPin(path, decode(file.before, encoding).text, drift.move.ref));
      progress.set(path, now);
      rewrites.set(path, file);
    } catch (cause) {
      refused.push({ path, reason: reasonOf(cause) });
    }
  }
  return { progress, rewrites, refused };
}

/**
 * Works out the rewrites that move the docs to head: of what only moved or was accepted, and of the config's `head` once
 * every chapter is there. Until then the moved chapters are pinned. Writes nothing.
 */
export async function planDriftFixes(
  drift: Drift,
  folder: string,
  encoding?: string,
  acceptance: Acceptance = {},
): Promise<FixPlan> {
  const { move, snapshots } = drift;
  if (move.refusal) throw new InputError(move.refusal);
  const accepted = acceptedIn(drift, folder, acceptance);
  const { progress, rewrites, refused } = await moveChapters(drift, accepted, folder, encoding);
  const isWhole = move.course.every((path) => progress.has(path));
  for (const [path, file] of isWhole ? [] : rewrites) {
    const unpinnable = whyNoPin(path, move);
    if (!unpinnable) continue;
    rewrites.delete(path);
    if (!differs(file)) continue;
    progress.delete(path);
    refused.push({ path, reason: `${unpinnable}; move it with the last of the chapters` });
  }
  const files: FileFix[] = [];
  for (const path of (isWhole ? progress : rewrites).keys()) {
    if (refused.some((each) => each.path === path)) continue;
    const edited = rewrites.get(path);
    const file = await planRewrite(folder, path, encoding, async (saved) => ({
      text: await (isWhole ? withoutPin : withPin)(
        path,
        edited ? decode(edited.after, encoding).text : saved,
        move.ref,
      ),
    }));
    files.push({ ...file, ...(edited && { before: edited.before, fixed: edited.fixed }) });
  }
  if (move.config && isWhole) files.push(await planHead(folder, move.config, encoding, move.ref));

  const changed = files.filter(differs);
  const isOpen = [...progress.values()].some(({ open }) => open);
  const record: MoveRecord = {
    formatVersion: RECORD_VERSION,
    base: snapshots.base,
    head: { ref: move.ref, commit: snapshots.head.commit },
    code: move.code,
    finished: isWhole && !isOpen,
    headMoved: move.headMoved || (move.config !== undefined && isWhole),
    chapters: Object.fromEntries([...progress].sort(([a], [b]) => (a < b ? -1 : 1))),
  };
  const recorded = await planRewrite(folder, RECORD_NAME, undefined, async () => ({ text: renderJson(record) }));
  const hasBegun = changed.length > 0 || accepted.size > 0 || isOpen || Object.keys(move.progress).length > 0;
  // A run may be killed between two files. The record can tell that a first rewrite is missing, but not a later one.
  const wasRewritten = ({ path }: FileFix) => move.progress[path]?.original !== undefined;
  return {
    files: [
      ...changed.filter(wasRewritten),
      ...(hasBegun && differs(recorded) ? [recorded] : []),
      ...changed.filter((file) => !wasRewritten(file)),
    ],
    refused,
    together: true,
  };
}
