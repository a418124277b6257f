import { resolve } from 'node:path';
import { inMemoryOver } from '../cache/in-memory.js';
import { JUDGEMENTS_FILE } from '../model/judgement.js';
import { isMarkdown } from '../session/chapters.js';
import { listCourse } from '../session/course.js';
import { openSession, type Session } from '../session/session.js';
import { hasRemoteSource, type ProjectOptions, readSettings } from '../session/settings.js';
import { hashOf } from '../text/hash.js';
import { stampOf } from '../text/stamp.js';

/** Asking git takes longer in a large repository, which is then asked less often. */
const LEAST_WAIT_MS = 1000;
const WAITS_PER_LOOK = 20;

interface ProjectEvents {
  /** Something that results rest on has changed. */
  changed(): void;
  failed(error: unknown): void;
}

/** A session with the docs' tree as it is now, and a stamp of the files that results rest on besides the source. */
async function withFreshDocs(session: Session): Promise<{ session: Session; stamp: string }> {
  const { folder, sources, config } = session;
  const course = listCourse(folder, sources, config.encoding);
  const paths = [JUDGEMENTS_FILE, config.baseline ?? [], course.files.filter(isMarkdown)].flat();
  const stamp = hashOf(
    await course.fingerprint(),
    paths.map((path) => stampOf(resolve(folder, path))),
  );
  return { session: { ...session, course: () => course }, stamp };
}

const sessionStamp = async ({ config, sources }: Session): Promise<string> =>
  hashOf(config, await Promise.all(sources.map((source) => source.fingerprint())));

/** Keeps one project's session warm, and opens another when the config or the source has changed. */
export class OpenProject {
  /** Undefined while the project cannot be opened. */
  session?: Session;
  private stamps: { session?: string; files?: string } = {};
  private failure?: string;
  private timer?: NodeJS.Timeout;
  private looking: Promise<void> = Promise.resolve();
  private closed = false;

  constructor(
    private readonly options: ProjectOptions,
    private readonly events: ProjectEvents,
  ) {}

  /** Looks for changes now, and again after a while. It polls, as not every editor reports changes to files. */
  refresh(): Promise<void> {
    this.looking = this.looking.then(async () => {
      clearTimeout(this.timer);
      if (this.closed) return;
      const started = performance.now();
      const wasOpen = this.session !== undefined;
      await this.look().catch((error) => this.fail(error));
      const spent = wasOpen ? performance.now() - started : 0;
      this.timer = setTimeout(() => this.refresh(), Math.max(LEAST_WAIT_MS, spent * WAITS_PER_LOOK)).unref();
    });
    return this.looking;
  }

  close(): void {
    this.closed = true;
    this.looking = this.looking.then(() => this.session?.close());
  }

  /** Reports each failure once, and clears the diagnostics, which came from an earlier config. */
  private fail(error: unknown): void {
    const { message } = error as Error;
    if (message === this.failure) return;
    this.failure = message;
    this.events.failed(error);
    this.replace(undefined, {});
  }

  private async look(): Promise<void> {
    const settings = await readSettings(this.options);
    // Opening a source that is a URL fetches it, which must not happen every second.
    const skipsFetch =
      this.session &&
      hasRemoteSource(this.options, settings) &&
      hashOf(settings.config) === hashOf(this.session.config);
    const fresh = skipsFetch ? undefined : await openSession(this.options);
    let kept = false;
    try {
      const stamp = fresh ? await sessionStamp(fresh) : this.stamps.session;
      const isNew = fresh && stamp !== this.stamps.session;
      // A result for every keystroke would fill the cache with texts that were never saved.
      const docs = await withFreshDocs(
        isNew ? { ...fresh, store: inMemoryOver(fresh.store) } : (this.session as Session),
      );
      this.failure = undefined;
      kept = Boolean(isNew);
      if (isNew || docs.stamp !== this.stamps.files) this.replace(docs.session, { session: stamp, files: docs.stamp });
    } finally {
      if (!kept) fresh?.close();
    }
  }

  private replace(session: Session | undefined, stamps: OpenProject['stamps']): void {
    const earlier = this.session;
    [this.session, this.stamps] = [session, stamps];
    this.events.changed();
    if (earlier?.sources !== session?.sources) earlier?.close();
  }
}
