import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { JUDGEMENTS_FILE } from '../model/judgement.js';
import { stampOf } from '../text/stamp.js';
import { findChapters } from './chapters.js';
import { type BaselineSettings, baselineFile } from './run/baseline.js';
import { withSession } from './session.js';
import { hasRemoteSource, type ProjectOptions, readSettings } from './settings.js';

const DOCS_EVERY_MS = 250;
/** Asking git costs more than a look at the docs. */
const TICKS_PER_SOURCE_LOOK = 8;

type WatchOptions = ProjectOptions & BaselineSettings & { docs?: readonly string[] };

async function docsStamp(options: WatchOptions): Promise<string> {
  const settings = await readSettings(options);
  const chapters = findChapters(settings, options.docs).map(({ path }) => path);
  const paths = [...chapters, JUDGEMENTS_FILE, baselineFile(settings, options) ?? []].flat();
  const stamps = paths.map((path) => [path, stampOf(resolve(settings.folder, path))]);
  return JSON.stringify([settings.config, stamps]);
}

const sourceStamp = (options: WatchOptions): Promise<string> =>
  withSession(options, async ({ sources }) => String(await Promise.all(sources.map((source) => source.fingerprint()))));

/**
 * Yields at once, and again whenever the docs, their judgements, the baseline, the config or the source change. It polls, which also works where
 * editors save by renaming and where folders are mounted from another machine.
 */
export async function* changes(options: WatchOptions): AsyncGenerator<void> {
  // A failure is a state too: the check will report it, once.
  const look = (stamp: typeof docsStamp) => stamp(options).catch((error: Error) => error.message);
  const isRemote = hasRemoteSource(options, await readSettings(options));
  let seen: string | undefined;
  let source = '';
  for (let tick = 0; ; tick++) {
    if (!isRemote && tick % TICKS_PER_SOURCE_LOOK === 0) source = await look(sourceStamp);
    const now = source + (await look(docsStamp));
    if (now !== seen) yield;
    seen = now;
    await sleep(DOCS_EVERY_MS);
  }
}
