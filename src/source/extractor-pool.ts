import { availableParallelism } from 'node:os';
import { deserialize } from 'node:v8';
import { hasSecondCore, Thread } from '../threads/thread.js';
import { type Extraction, Extractor } from './extractor.js';
import type { Family } from './families.js';
import { familyOf } from './families.js';
import type { DiskFiles, Tree } from './git/tree.js';
import type { ContentKey } from './words/contents.js';
import type { IndexPart } from './words/index-part.js';

export interface RemoteExtraction {
  job: Extraction;
  repository: string;
  diskFiles?: DiskFiles;
}

export interface Extracted<Value> {
  value: Value;
  /** The value serialised, when it came that way. */
  bytes?: Uint8Array;
}

/** Fewer files than this are indexed sooner than a thread can start. */
const WORTH_A_THREAD = 400;

const SLOW_FAMILIES = new Set<Family | undefined>(['python', 'rust', 'go']);

/** Decides which thread extracts. */
export class ExtractorPool {
  private readonly extractor = new Extractor();
  private thread?: Thread<RemoteExtraction>;
  /** On two cores it would only take time from the others. */
  private readonly second = availableParallelism() > 2 ? new Thread<RemoteExtraction>('extractor-thread') : undefined;

  useThread(): void {
    this.thread ??= new Thread('extractor-thread');
  }

  async run<Value>(job: Extraction, tree: Tree): Promise<Extracted<Value>> {
    const { repository, diskFiles } = tree;
    const bytes = repository === undefined ? undefined : await this.threadFor(job)?.run({ job, repository, diskFiles });
    return { value: bytes ? deserialize(bytes) : await this.extractor.run(job, tree), bytes };
  }

  /** A short run has nothing else to do until its index is there, so this thread builds half of it. */
  index(contents: ContentKey[], tree: Tree): Promise<Extracted<IndexPart>>[] {
    if (this.thread || contents.length < WORTH_A_THREAD || !hasSecondCore())
      return [this.run({ wordsOf: contents }, tree)];
    this.useThread();
    const half = (parity: number) => ({ wordsOf: contents.filter((_, at) => at % 2 === parity) });
    const here = this.extractor.run(half(1), tree).then((value) => ({ value: value as IndexPart }));
    return [this.run(half(0), tree), here];
  }

  close(): void {
    this.thread?.close();
    this.second?.close();
    this.extractor.close();
  }

  /** The slow grammars' files are halved by the first digit of their ids, so that each is parsed in one place. */
  private threadFor(job: Extraction): Thread<RemoteExtraction> | undefined {
    const isShared = 'blob' in job && SLOW_FAMILIES.has(familyOf(job.language)) && job.blob >= '8';
    return (this.thread && isShared && this.second) || this.thread;
  }
}
