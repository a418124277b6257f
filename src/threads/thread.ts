import { availableParallelism } from 'node:os';
import { serialize } from 'node:v8';
import { parentPort, Worker } from 'node:worker_threads';
import { packageFile } from '../package-files.js';

/** Most of what a parser makes dies young, and is then freed at no cost. */
const YOUNG_GENERATION_MB = 48;

type Answer = Uint8Array | undefined;

export const hasSecondCore = (): boolean => availableParallelism() > 1;

/** Hands jobs to one of the build's thread entries. It starts with the first job. */
export class Thread<Job> {
  private worker?: Worker;
  private ended = false;
  private sent = 0;
  private readonly waiting = new Map<number, (answer: Answer) => void>();

  constructor(private readonly entry: string) {}

  /** The job's result, serialised. Undefined when it failed there: the caller then does it, and sees why. */
  run(job: Job): Promise<Answer> {
    if (this.ended) return Promise.resolve(undefined);
    this.worker ??= this.start();
    const id = this.sent++;
    this.worker.postMessage([id, job]);
    return new Promise((answer) => this.waiting.set(id, answer));
  }

  close(): void {
    this.ended = true;
    void this.worker?.terminate();
  }

  private start(): Worker {
    const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB };
    const giveUp = () => {
      this.ended = true;
      for (const answer of this.waiting.values()) answer(undefined);
    };
    return new Worker(packageFile(`dist/${this.entry}.js`), { resourceLimits })
      .on('message', ([id, answer]: [number, Answer]) => {
        this.waiting.get(id)?.(answer);
        this.waiting.delete(id);
      })
      .on('error', giveUp)
      .on('exit', giveUp);
  }
}

/** What a thread's entry calls to answer its jobs. */
export function serve<Job>(work: (job: Job) => Promise<unknown>): void {
  parentPort?.on('message', async ([id, job]: [number, Job]) => {
    parentPort?.postMessage([id, await work(job).then(serialize, () => undefined)]);
  });
}
