import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../model/errors.js';
import { remembered } from '../model/memo.js';
import { isOpenFinding, type Report, type Result } from '../model/report.js';
import { decode, decodeLeniently, encode } from '../text/encoding.js';
import { causeOf, isExpected } from '../text/errors.js';
import { chapterHash } from '../text/hash.js';
import { writeAtomically } from '../text/write.js';
import { editText } from './edit-text.js';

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
}

const CHANGED = 'it has changed since it was checked; check it again';

async function planFile(
  path: string,
  location: string,
  hash: string | undefined,
  findings: Result[],
  encoding: string | undefined,
): Promise<FileFix> {
  const before = readFileSync(location);
  const saved = decode(before, encoding);
  const { text } = saved;
  if (chapterHash(text) !== hash) throw new InputError(CHANGED);
  if (!before.equals(await encode(saved)))
    throw new InputError('saving it would alter other bytes; convert it to valid UTF-8');
  const edited = editText(text, findings);
  const after = await encode({ ...saved, text: edited.text });
  if (decodeLeniently(after, encoding) !== edited.text)
    throw new InputError('its encoding cannot hold the new text; convert it to UTF-8');
  const { createTwoFilesPatch, FILE_HEADERS_ONLY } = await import('diff');
  const mark = before[0] === 0xef && before[1] === 0xbb ? '\ufeff' : '';
  const diff = createTwoFilesPatch(`a/${path}`, `b/${path}`, mark + text, mark + edited.text, undefined, undefined, {
    context: 3,
    headerOptions: FILE_HEADERS_ONLY,
  });
  return { path, location, fixed: edited.fixed.map(({ id }) => id), diff, before, after };
}

/** Why a file cannot be fixed. */
function reasonOf(error: unknown): string {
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
    if (isOpenFinding(result) && result.edits?.length) remembered(fixable, result.doc.path, () => []).push(result);
  }
  const plan: FixPlan = { files: [], refused: [] };
  for (const { path, hash } of report.chapters) {
    const findings = fixable.get(path);
    try {
      const file = findings && (await planFile(path, resolve(folder, path), hash, findings, encoding));
      if (file?.fixed.length) plan.files.push(file);
    } catch (error) {
      plan.refused.push({ path, reason: reasonOf(error) });
    }
  }
  return plan;
}

/** Writes each file whole or not at all, and returns what was really written and refused. */
export function applyFixes({ files, refused }: FixPlan): FixPlan {
  const done: FixPlan = { files: [], refused: [...refused] };
  for (const file of files) {
    try {
      if (!readFileSync(file.location).equals(file.before)) throw new InputError(CHANGED);
      writeAtomically(file.location, file.after);
      done.files.push(file);
    } catch (error) {
      done.refused.push({ path: file.path, reason: reasonOf(error) });
    }
  }
  return done;
}
