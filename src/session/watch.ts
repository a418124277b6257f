import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { JUDGEMENTS_FILE } from '../model/judgement.js';
import { stampOf } from '../text/stamp.js';
import { findChapters } from './chapters.js';
import { type BaselineSettings, baselineFile } from './run/baseline.js';
import { withSession } from './session.js';
import { hasRemoteSource, type ProjectOptions, readSettings } from './settings.js';

const TICK_MS = 250;
/** Asking git, for the source or for what it ignores, costs far more than a look at known files. */
const TICKS_PER_GIT_LOOK = 8;

type WatchOptions = ProjectOptions & BaselineSettings & { docs?: readonly string[] };

const stampOfAll = (files: readonly string[]): string => JSON.stringify(files.map((file) => [file, stampOf(file)]));

/** The files that a check reads besides the source. Their folders are watched too, to show a new chapter. */
async function listDocs(options: WatchOptions): Promise<{ stamp: string; watched: string[]; watchedStamp: string }> {
  const settings = await readSettings(options);
  const chapters = findChapters(settings, options.docs).map(({ path }) => path);
  const files = [chapters, JUDGEMENTS_FILE, baselineFile(settings, options) ?? [], settings.configFile ?? []]
    .flat()
    .map((path) => resolve(settings.folder, path));
  const watched = [...files, ...new Set(files.map(dirname))];
  return { watched, watchedStamp: stampOfAll(watched), stamp: stampOfAll(files) };
}

const sourceStamp = (options: WatchOptions): Promise<string> =>
  withSession(options, async ({ sources }) => String(await Promise.all(sources.map((source) => source.fingerprint()))));

/**
 * Yields at once, and again whenever the docs, their judgements, the baseline, the config or the source change. It
 * polls, which also works where editors save by renaming and where folders are mounted from another machine.
 */
export async function* changes(options: WatchOptions): AsyncGenerator<void> {
  const isRemote = hasRemoteSource(options, await readSettings(options));
  let docs: Awaited<ReturnType<typeof listDocs>> | undefined;
  let seen: string | undefined;
  for (let tick = 0; ; tick++) {
    let now = seen;
    try {
      if (tick % TICKS_PER_GIT_LOOK === 0 || (docs && stampOfAll(docs.watched) !== docs.watchedStamp)) {
        docs = await listDocs(options);
        now = docs.stamp + (isRemote ? '' : await sourceStamp(options));
      }
    } catch (error) {
      // A failure is a state too: the check will report it, once.
      docs = undefined;
      now = (error as Error).message;
    }
    if (now !== seen) yield;
    seen = now;
    await sleep(TICK_MS);
  }
}
