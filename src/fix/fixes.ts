import { existsSync, readFileSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../model/errors.js';
import { addUnder } from '../model/lists.js';
import { isOpenFinding, type Report, type Result } from '../model/report.js';
import { decode, decodeLeniently, encode } from '../text/encoding.js';
import { causeOf, isExpected } from '../text/errors.js';
import { chapterHash } from '../text/hash.js';
import { writeAtomically } from '../text/write.js';
import { editText, type Fixable } from './edit-text.js';

export interface FileFix {
  /** As in the report. */
  path: string;
  /** Where it lies on disk. */
  location: string;
  /** The ids of the findings that it mends. */
  fixed: string[];
  /** Unified, for `git apply` or a reader. */
  diff: string;
  before: Uint8Array;
  after: Uint8Array;
}

export interface FixPlan {
  files: FileFix[];
  /** The chapters that have fixes but must be left alone. */
  refused: { path: string; reason: string }[];
  /** Set when the files make sense only together, so that all are written or none. */
  together?: boolean;
}

const CHANGED = 'it has changed since it was checked; check it again';

const bytesAt = (location: string): Buffer => (existsSync(location) ? readFileSync(location) : Buffer.alloc(0));

/** Works out a file's new bytes, in the form that it was saved in. A file that does not exist is empty. */
export async function planRewrite(
  folder: string,
  path: string,
  encoding: string | undefined,
  rewrite: (text: string) => Promise<{ text: string; fixed?: readonly Fixable[] }>,
): Promise<FileFix> {
  const location = resolve(folder, path);
  const before = bytesAt(location);
  const saved = decode(before, encoding);
  const { text, fixed = [] } = await rewrite(saved.text);
  if (!before.equals(await encode(saved)))
    throw new InputError('saving it would alter other bytes; convert it to valid UTF-8');
  const after = await encode({ ...saved, text });
  if (decodeLeniently(after, encoding) !== text)
    throw new InputError('its encoding cannot hold the new text; convert it to UTF-8');
  const { createTwoFilesPatch, FILE_HEADERS_ONLY } = await import('diff');
  const mark = before[0] === 0xef && before[1] === 0xbb ? '\ufeff' : '';
  const old = existsSync(location) ? `a/${path}` : '/dev/null';
  const diff = createTwoFilesPatch(old, `b/${path}`, mark + saved.text, mark + text, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
  return { path, location, fixed: fixed.map(({ id }) => id), diff, before, after };
}

/** Edits are positions in the text that was checked, and fit no other. */
export function editChecked<T extends Fixable>(text: string, hash: string | undefined, findings: readonly T[]) {
  if (chapterHash(text) !== hash) throw new InputError(CHANGED);
  return editText(text, findings);
}

/** Why a file cannot be fixed. */
export function reasonOf(error: unknown): string {
  if (isExpected(error)) return causeOf(error);
  throw error;
}

/**
 * Works out what the edits of a report's open findings would make of its chapters under `folder`. Writes nothing.
 * `encoding` is the config's.
 */
export async function planFixes(
  report: Pick<Report, 'chapters' | 'results'>,
  folder: string,
  encoding?: string,
): Promise<FixPlan> {
  const fixable = new Map<string, Result[]>();
  for (const result of report.results) {
    if (isOpenFinding(result) && result.edits?.length) addUnder(fixable, result.doc.path, result);
  }
  const plan: FixPlan = { files: [], refused: [] };
  for (const { path, hash } of report.chapters) {
    const findings = fixable.get(path);
    try {
      const file =
        findings && (await planRewrite(folder, path, encoding, async (text) => editChecked(text, hash, findings)));
      if (file?.fixed.length) plan.files.push(file);
    } catch (error) {
      plan.refused.push({ path, reason: reasonOf(error) });
    }
  }
  return plan;
}

function undo({ location, before }: FileFix): void {
  if (before.length > 0) writeAtomically(location, before);
  else rmSync(location);
}

/** Writes each file whole or not at all, and returns what was really written and refused. */
export function applyFixes({ files, refused, together }: FixPlan): FixPlan {
  const done: FixPlan = { files: [], refused: [...refused] };
  for (const file of files) {
    try {
      const bytes = bytesAt(file.location);
      if (bytes.equals(file.before)) writeAtomically(file.location, file.after);
      // A file that a link gives two names was already written under the other.
      else if (!bytes.equals(file.after)) throw new InputError(CHANGED);
      done.files.push(file);
    } catch (error) {
      if (together) for (const written of done.files) undo(written);
      const reason = reasonOf(error);
      if (together) throw new InputError(`nothing was moved, because ${file.path} cannot be written: ${reason}`);
      done.refused.push({ path: file.path, reason });
    }
  }
  return done;
}
