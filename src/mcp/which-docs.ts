import { resolve } from 'node:path';
import { z } from 'zod';
import { InputError } from '../model/errors.js';
import { findChapters, pathMatcher } from '../session/chapters.js';
import { type ProjectOptions, readSettings } from '../session/settings.js';

export type ServerOptions = ProjectOptions & { docs?: readonly string[] };

export const docsInput = z
  .array(z.string())
  .optional()
  .describe('Chapters, folders or globs among the configured docs. Default: all.');

/** A client only chooses among the configured chapters: what it sends is never opened as a path. */
export async function chosenChapters(options: ServerOptions, wanted: readonly string[] = []): Promise<string[]> {
  const settings = await readSettings(options);
  const configured = findChapters(settings, options.docs).map(({ path }) => path);
  const chosen = (wanted.length > 0 ? wanted : ['.']).flatMap((pattern) => {
    const matching = configured.includes(pattern) ? [pattern] : configured.filter(pathMatcher([pattern]));
    if (matching.length === 0) throw new InputError(`"${pattern}" matches none of the configured docs`);
    return matching;
  });
  return chosen.map((path) => resolve(settings.folder, path));
}
