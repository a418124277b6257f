import { createHash } from 'node:crypto';
import type { Tree } from '../../git/tree.js';
import type { Store } from '../../model/store.js';
import { blobText, type Unreadable } from '../blob-text.js';
import { type Segment, SegmentBuilder } from './segment.js';

/** All that a file's words depend on: `<blob id>.<language>`. */
export type ContentKey = string;

export interface Volume extends Segment {
  /** By file number. */
  contents: ContentKey[];
  unreadable: Map<ContentKey, Unreadable>;
}

const READ_AHEAD = 128;
const REMEMBERED_VOLUMES = 32;
/** A stored volume is loaded when it saves scanning at least this share of the files that it holds. */
const WORTH_LOADING = 0.05;
const MINIFIED_LINE_LENGTH = 1000;

function isMinified(text: string, language: string): boolean {
  if (!/^(?:[cm]?js|css)$/.test(language) || text.length < 20 * MINIFIED_LINE_LENGTH) return false;
  return text.length / text.split('\n').length > MINIFIED_LINE_LENGTH;
}

async function buildVolume(tree: Tree, wanted: readonly ContentKey[]): Promise<Volume> {
  const builder = new SegmentBuilder();
  const contents: ContentKey[] = [];
  const unreadable = new Map<ContentKey, Unreadable>();
  const request = (from: number) =>
    wanted.slice(from, from + READ_AHEAD).map(async (key) => {
      const dot = key.indexOf('.');
      return { key, language: key.slice(dot + 1), blob: await blobText(tree, key.slice(0, dot)) };
    });
  // Git unpacks the next batch while this one is scanned.
  for (let from = 0, batch = request(0); batch.length > 0; ) {
    from += READ_AHEAD;
    const current = batch;
    batch = request(from);
    for await (const { key, language, blob } of current) {
      // A missing blob may be fetched later, so no volume claims to cover it.
      if ('unreadable' in blob && blob.unreadable === 'missing') continue;
      if ('unreadable' in blob) unreadable.set(key, blob.unreadable);
      contents.push(key);
      builder.addFile('text' in blob && !isMinified(blob.text, language) ? blob.text : '', language);
    }
  }
  return { ...builder.finish(), contents, unreadable };
}

/** A repository's indexed files. A new snapshot scans only the contents that no earlier one had. */
export class WordLibrary {
  /** Whether some file was not yet in the cache. */
  scannedAny = false;
  private readonly loaded = new Map<string, Volume>();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly shelfKey: string;

  constructor(
    private readonly store: Store,
    repository: string,
  ) {
    this.shelfKey = `word-shelf:${repository}`;
  }

  /** Volumes that between them hold every wanted content that the clone has. */
  cover(tree: Tree, wanted: Iterable<ContentKey>): Promise<Volume[]> {
    const covering = this.queue.then(() => this.collect(tree, new Set(wanted)));
    this.queue = covering.catch(() => {});
    return covering;
  }

  private async collect(tree: Tree, uncovered: Set<ContentKey>): Promise<Volume[]> {
    const shelf = [...new Set([...this.loaded.keys(), ...(this.store.get<string[]>(this.shelfKey) ?? [])])];
    const used = new Map<string, Volume>();
    for (const id of shelf) {
      const volume = uncovered.size > 0 ? this.loadIfUseful(id, uncovered) : undefined;
      if (!volume) continue;
      used.set(id, volume);
      for (const key of volume.contents) uncovered.delete(key);
    }
    if (uncovered.size === 0) return [...used.values()];
    const volume = await buildVolume(tree, [...uncovered]);
    if (volume.contents.length > 0) {
      const id = createHash('sha1').update(volume.contents.join()).digest('hex');
      this.scannedAny = true;
      this.loaded.set(id, volume);
      this.store.set(`word-volume:${id}`, volume);
      this.store.set(`word-contents:${id}`, volume.contents);
      this.store.set(this.shelfKey, [...new Set([...used.keys(), id, ...shelf])].slice(0, REMEMBERED_VOLUMES));
    }
    return [...used.values(), volume];
  }

  private loadIfUseful(id: string, uncovered: ReadonlySet<ContentKey>): Volume | undefined {
    const contents = this.loaded.get(id)?.contents ?? this.store.get<ContentKey[]>(`word-contents:${id}`) ?? [];
    const useful = contents.filter((key) => uncovered.has(key)).length;
    if (useful <= (this.loaded.has(id) ? 0 : contents.length * WORTH_LOADING)) return undefined;
    const volume = this.loaded.get(id) ?? this.store.get<Volume>(`word-volume:${id}`);
    if (volume) this.loaded.set(id, volume);
    return volume;
  }
}
