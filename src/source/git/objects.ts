import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { gitEnvironment, gitOptions } from './environment.js';

export const MAX_FILE_BYTES = 8 * 1024 * 1024;

export interface GitObject {
  id: string;
  /** Undefined when it is larger than `MAX_FILE_BYTES`. */
  bytes?: Buffer;
}

interface Request {
  name: string;
  answer(object: GitObject | undefined): void;
}

const HEADER = /^([0-9a-f]{40,64}) \w+ (\d+)$/;
const NEWLINE = 10;

/** Reads objects through one `git cat-file --batch`, started on first use. */
export class ObjectReader {
  private child?: ChildProcessByStdio<Writable, Readable, null>;
  private requests: Request[] = [];
  private sent = 0;
  private answered = 0;
  private header = '';
  private body?: { object: GitObject; size: number; received: number };
  private closed = false;

  constructor(private readonly folder: string) {}

  /** `name` is an object id or any revision. Undefined when the repository does not hold it. */
  read(name: string): Promise<GitObject | undefined> {
    if (this.closed || /[\0\r\n]/.test(name)) return Promise.resolve(undefined);
    return new Promise((answer) => {
      if (this.requests.push({ name, answer }) === this.sent + 1) queueMicrotask(() => this.send());
    });
  }

  close(): void {
    this.closed = true;
    this.child?.kill();
  }

  private send(): void {
    if (this.closed || this.sent === this.requests.length) return;
    this.child ??= this.start();
    const names = this.requests.slice(this.sent).map((request) => `${request.name}\n`);
    this.sent = this.requests.length;
    this.child.stdin.write(names.join(''));
  }

  private start() {
    const child = spawn('git', [...gitOptions(this.folder), 'cat-file', '--batch'], {
      cwd: this.folder,
      env: gitEnvironment(),
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    // Either failure ends in `close`, which deals with it.
    child.on('error', () => {});
    child.stdin.on('error', () => {});
    child.stdout.on('data', (chunk: Buffer) => this.receive(chunk));
    child.on('close', () => this.recover());
    return child;
  }

  /** Git dies on a corrupt or promised object. That one is missing; a new process serves the rest. */
  private recover(): void {
    this.child = undefined;
    this.body = undefined;
    this.header = '';
    if (this.answered < this.sent) this.answer(undefined);
    this.sent = this.answered;
    this.send();
  }

  private receive(chunk: Buffer): void {
    for (let at = 0; at < chunk.length; )
      at = this.body ? this.readBody(this.body, chunk, at) : this.readHeader(chunk, at);
  }

  private readHeader(chunk: Buffer, at: number): number {
    const end = chunk.indexOf(NEWLINE, at);
    this.header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const [, id, digits] = HEADER.exec(this.header) ?? [];
    const size = Number(digits);
    this.header = '';
    if (!id) this.answer(undefined);
    else
      this.body = {
        object: { id, bytes: size > MAX_FILE_BYTES ? undefined : Buffer.allocUnsafe(size) },
        size,
        received: 0,
      };
    return end + 1;
  }

  /** A newline follows the body. */
  private readBody(body: NonNullable<ObjectReader['body']>, chunk: Buffer, at: number): number {
    const end = Math.min(chunk.length, at + body.size + 1 - body.received);
    if (body.object.bytes) chunk.copy(body.object.bytes, body.received, at, end);
    body.received += end - at;
    if (body.received > body.size) {
      this.body = undefined;
      this.answer(body.object);
    }
    return end;
  }

  private answer(object: GitObject | undefined): void {
    this.requests[this.answered++]?.answer(object);
    // An answered request holds its bytes through its promise, so it must not be kept.
    if (this.answered * 2 < this.requests.length) return;
    this.requests = this.requests.slice(this.answered);
    this.sent -= this.answered;
    this.answered = 0;
  }
}
