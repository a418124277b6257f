import { deserialize } from 'node:v8';
import { hasSecondCore, Thread } from '../threads/thread.js';
import { type Extraction, Extractor } from './extractor.js';
import type { DiskFiles, Tree } from './git/tree.js';

export interface RemoteExtraction {
  job: Extraction;
  repository: string;
  diskFiles?: DiskFiles;
}

/** Fewer files than this are indexed sooner than a thread can start. */
const WORTH_A_THREAD = 400;

/** Decides which thread extracts. */
export class ExtractorPool {
  private readonly extractor = new Extractor();
  private thread?: Thread<RemoteExtraction>;

  useThread(): void {
    this.thread ??= new Thread('extractor-thread');
  }

  /** `bytes` is the value serialised, when it came that way. */
  async run<Value>(job: Extraction, tree: Tree): Promise<{ value: Value; bytes?: Uint8Array }> {
    const { repository, diskFiles } = tree;
    if ('wordsOf' in job && job.wordsOf.length >= WORTH_A_THREAD && hasSecondCore()) this.useThread();
    const bytes = repository === undefined ? undefined : await this.thread?.run({ job, repository, diskFiles });
    return { value: bytes ? deserialize(bytes) : await this.extractor.run(job, tree), bytes };
  }

  close(): void {
    this.thread?.close();
    this.extractor.close();
  }
}
