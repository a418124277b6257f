import { debuglog } from 'node:util';
import type { Tree } from '../git/tree.js';
import { tokenize } from '../lexer/index.js';
import type { Token } from '../model/facts/tokens.js';
import { remembered } from '../model/memo.js';
import type { Analyses } from '../model/source.js';
import type { Store } from '../model/store.js';
import type { ParsedFile } from './adapter.js';
import { ADAPTERS } from './adapters.js';
import { blobText } from './blob-text.js';
import { familyOf } from './families.js';
import { ReadFile } from './read-file.js';
import { Recent } from './recent.js';

/** Capacities, in characters of source. Tokens and trees take some 20 times the room of their text. */
const KEPT_TEXT = 16_000_000;
const KEPT_TOKENS = 1_500_000;
const KEPT_TREES = 1_500_000;

const debug = debuglog('crossreview');

export interface Content {
  tree: Tree;
  blob: string;
  language: string;
}

/** What is read from blobs, shared by all the snapshots of a source. */
export class Contents {
  private readonly files = new Recent<ReadFile>(KEPT_TEXT);
  private readonly reading = new Map<string, Promise<ReadFile | undefined>>();
  private readonly tokenLists = new Recent<Token[]>(KEPT_TOKENS);
  private readonly trees = new Recent<ParsedFile>(KEPT_TREES, (parsed) => parsed.dispose?.());
  private readonly analyses = new Map<string, Promise<unknown>>();

  constructor(private readonly store: Store) {}

  async read({ tree, blob, language }: Content): Promise<ReadFile | undefined> {
    const key = `${blob}.${language}`;
    return (
      this.files.get(key) ??
      remembered(this.reading, key, async () => {
        const read = await blobText(tree, blob);
        this.reading.delete(key);
        if (!('text' in read)) return undefined;
        return this.files.add(key, new ReadFile(read.text, language), read.text.length);
      })
    );
  }

  async text(content: Content): Promise<string | undefined> {
    return (await this.read(content))?.text;
  }

  async tokens(content: Content): Promise<Token[]> {
    const text = (await this.text(content)) ?? '';
    const key = `${content.blob}.${content.language}`;
    const code = () => tokenize(text, content.language).filter((token) => token.type !== 'comment');
    return this.tokenLists.get(key) ?? this.tokenLists.add(key, code(), text.length);
  }

  analyse<Name extends keyof Analyses>(name: Name, content: Content): Promise<Analyses[Name] | undefined> {
    const key = `${name}:${content.blob}.${content.language}`;
    return remembered(this.analyses, key, async () => {
      const stored = this.store.get(key);
      if (stored !== undefined) return stored;
      const result = await this.compute(name, content);
      if (result !== undefined) this.store.set(key, result);
      return result;
    }) as Promise<Analyses[Name] | undefined>;
  }

  close(): void {
    this.trees.clear();
  }

  private async compute(name: keyof Analyses, content: Content): Promise<unknown> {
    const family = familyOf(content.language);
    const adapter = family && ADAPTERS[family];
    if (!adapter?.analyses.includes(name)) return undefined;
    const [text, parse] = await Promise.all([this.text(content), adapter.load()]);
    if (text === undefined) return undefined;
    const key = `${content.blob}.${content.language}`;
    try {
      const parsed = this.trees.get(key) ?? this.trees.add(key, parse(text, content.language), text.length);
      return parsed.readers[name]?.();
    } catch (error) {
      // One odd file, such as one nested too deeply for the stack, must not cost the whole review.
      debug('cannot read %s from blob %s: %o', name, content.blob, error);
      return undefined;
    }
  }
}
