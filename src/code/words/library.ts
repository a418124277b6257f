import { createHash } from 'node:crypto';
import type { Tree } from '../../git/tree.js';
import type { Store } from '../../model/store.js';
import type { Workshop } from '../workshop.js';
import type { ContentKey, Volume } from './volume.js';

const REMEMBERED_VOLUMES = 32;
/** A stored volume is loaded when it saves scanning at least this share of the files that it holds. */
const WORTH_LOADING = 0.05;

/** A repository's indexed files. A new snapshot scans only the contents that no earlier one had. */
export class WordLibrary {
  /** Whether some file was not yet in the cache. */
  scannedAny = false;
  private readonly loaded = new Map<string, Volume>();
  private queue: Promise<unknown> = Promise.resolve();
  private readonly shelfKey: string;

  constructor(
    private readonly store: Store,
    private readonly workshop: Workshop,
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
    const { value: volume, bytes } = await this.workshop.run<Volume>({ wordsOf: [...uncovered] }, tree);
    if (volume.contents.length > 0) {
      const id = createHash('sha1').update(volume.contents.join()).digest('hex');
      this.scannedAny = true;
      this.loaded.set(id, volume);
      this.store.set(`word-volume:${id}`, volume, bytes);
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
