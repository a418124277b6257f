import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ChapterProgress } from '../model/drift.js';
import { InputError } from '../model/errors.js';
import type { Snapshots } from '../model/report.js';
import { readJson } from '../text/json.js';

/** A bare line number does not say which snapshot it is for, so this file says which citations were moved. */
export const RECORD_NAME = 'crossreview.drift.json';
export const RECORD_VERSION = 1;

export interface MoveRecord extends Required<Snapshots> {
  formatVersion: number;
  /** As in `Move`. */
  code?: string;
  /** Whether every chapter is moved and nothing is left to reread. */
  finished: boolean;
  /** Whether the config's `head` was moved, so that any chapter written since is for head. */
  headMoved: boolean;
  chapters: Record<string, ChapterProgress>;
}

export async function readRecord(folder: string): Promise<MoveRecord | undefined> {
  const file = join(folder, RECORD_NAME);
  if (!existsSync(file)) return undefined;
  const [value, { z }] = await Promise.all([readJson(file), import('zod')]);
  if (Object(value).formatVersion > RECORD_VERSION)
    throw new InputError(`${file} was written by a newer crossreview; upgrade to read it`);
  const snapshot = z.object({ ref: z.string(), commit: z.string() });
  const texts = z.array(z.string());
  const progress = z.object({
    unmoved: texts,
    waiting: texts.optional(),
    shared: z.record(z.string(), z.record(z.string(), z.enum(['base', 'head']))).optional(),
    accepted: texts,
    open: z.boolean(),
    original: z.string().optional(),
  });
  const { data } = z
    .object({
      formatVersion: z.literal(RECORD_VERSION),
      base: snapshot,
      head: snapshot,
      code: z.string().optional(),
      finished: z.boolean(),
      headMoved: z.boolean(),
      chapters: z.record(z.string(), progress),
    })
    .safeParse(value);
  if (!data) throw new InputError(`${file} is not a record of drift --fix; restore it from version control`);
  return data;
}
