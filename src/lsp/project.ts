import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { inMemoryOver } from '../cache/in-memory.js';
import { JUDGEMENTS_FILE } from '../model/judgement.js';
import { openSession, type Session } from '../session/session.js';
import { hasRemoteSource, type ProjectOptions, readSettings } from '../session/settings.js';
import { hashOf } from '../text/hash.js';

/** Asking git takes longer in a large repository, which is then asked less often. */
const LEAST_WAIT_MS = 1000;
const WAITS_PER_LOOK = 20;

export interface ProjectEvents {
  /** Something that results rest on has changed. */
  changed(): void;
  failed(error: unknown): void;
}

function stampOf(file: string): unknown {
  const stats = statSync(file, { throwIfNoEntry: false });
  return [stats?.size, stats?.mtimeMs];
}

/** The files that are read on every check, and so need no new session. */
const filesStamp = ({ folder, config }: Session): string =>
  hashOf([JUDGEMENTS_FILE, config.baseline ?? []].flat().map((file) => stampOf(resolve(folder, file))));

const sessionStamp = async ({ config, sources, course }: Session): Promise<string> =>
  hashOf(config, course().fingerprint, await Promise.all(sources.map((source) => source.fingerprint())));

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

  /** Says each fault once. Results of the config before it would mislead, so they go. */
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
    const keeps =
      this.session &&
      hasRemoteSource(this.options, settings) &&
      hashOf(settings.config) === hashOf(this.session.config);
    const fresh = keeps ? undefined : await openSession(this.options);
    let kept = false;
    try {
      const stamp = fresh ? await sessionStamp(fresh) : this.stamps.session;
      const files = filesStamp((fresh ?? this.session) as Session);
      this.failure = undefined;
      kept = stamp !== this.stamps.session;
      // A result for every keystroke would fill the cache with texts that were never saved.
      if (fresh && kept) this.replace({ ...fresh, store: inMemoryOver(fresh.store) }, { session: stamp, files });
      else if (files !== this.stamps.files) this.replace(this.session, { session: stamp, files });
    } finally {
      if (!kept) fresh?.close();
    }
  }

  private replace(session: Session | undefined, stamps: OpenProject['stamps']): void {
    const earlier = this.session;
    [this.session, this.stamps] = [session, stamps];
    this.events.changed();
    if (earlier !== session) earlier?.close();
  }
}
