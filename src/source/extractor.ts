import { debuglog } from 'node:util';
import { Recent } from '../cache/recent.js';
import type { Analyses } from '../model/source.js';
import type { ParsedFile } from './adapter.js';
import { ADAPTERS, adapterOf } from './adapters.js';
import { textOf } from './blob-text.js';
import type { Family } from './families.js';
import type { Blobs } from './git/tree.js';
import type { ContentKey } from './words/contents.js';
import { buildIndexPart } from './words/index-part.js';
import { buildWordFilter } from './words/word-filter.js';

/** In characters of source. A tree takes some 20 times the room of its text. */
const KEPT_TREES = 3_000_000;

const debug = debuglog('crossreview');

interface Analysis {
  analysis: keyof Analyses;
  blob: string;
  language: string;
}

export type Extraction =
  Analysis | { wordsOf: readonly ContentKey[] } | { filterOf: readonly ContentKey[] } | { loadParser: Family };

/** The costly work on blobs: indexing and parsing. Jobs and results are plain data, so any thread can do it. */
export class Extractor {
  private readonly trees = new Recent<ParsedFile>(KEPT_TREES, (parsed) => parsed.dispose?.());

  async run(job: Extraction, blobs: Blobs): Promise<unknown> {
    if ('loadParser' in job) return void (await ADAPTERS[job.loadParser].load());
    if ('filterOf' in job) return buildWordFilter(blobs, job.filterOf);
    return 'wordsOf' in job ? buildIndexPart(blobs, job.wordsOf) : this.analyse(job, blobs);
  }

  close(): void {
    this.trees.clear();
  }

  private async analyse({ analysis, blob, language }: Analysis, blobs: Blobs): Promise<unknown> {
    const [object, parse] = await Promise.all([blobs.blob(blob), adapterOf(language)?.load()]);
    const read = textOf(object, language);
    if (!parse || !('text' in read)) return undefined;
    const key = `${blob}.${language}`;
    try {
      const parsed = this.trees.get(key) ?? this.trees.add(key, parse(read.text, language), read.text.length);
      return parsed.readers[analysis]?.();
    } catch (error) {
      // One odd file, such as one nested too deeply for the stack, must not cost the whole review.
      debug('cannot read %s from blob %s: %o', analysis, blob, error);
      return undefined;
    }
  }
}
