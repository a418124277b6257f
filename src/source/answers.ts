import { restsOnAll } from '../cache/trace.js';
import { once, remembered } from '../model/memo.js';
import type { Store } from '../model/store.js';

/** Small answers about one commit that took a search of all its files. They are cached together, as one value. */
export class Answers {
  private readonly asked = new Map<string, Promise<unknown>>();
  private unsaved?: { key: string; known: Map<string, unknown> };
  private readonly load = once(async () => {
    const key = `answers:${await this.identity()}`;
    return { key, known: this.store.get<Map<string, unknown>>(key) ?? new Map<string, unknown>() };
  });

  /** `identity` changes whenever an answer could. */
  constructor(
    private readonly store: Store,
    private readonly identity: () => Promise<string>,
  ) {}

  remember<T>(question: string, compute: () => Promise<T>): Promise<T> {
    return remembered(this.asked, question, async () => {
      const stored = await this.load();
      // What an earlier run read to find it is not known.
      if (stored.known.has(question)) restsOnAll();
      else {
        stored.known.set(question, await compute());
        this.unsaved = stored;
      }
      return stored.known.get(question);
    }) as Promise<T>;
  }

  save(): void {
    if (this.unsaved) this.store.set(this.unsaved.key, this.unsaved.known);
    this.unsaved = undefined;
  }
}
