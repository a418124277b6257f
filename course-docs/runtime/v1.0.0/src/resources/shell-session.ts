import type { Resource } from './pool.js';

export interface ShellProcess {
  terminate(): Promise<boolean>;
}

export class ShellSession implements Resource {
  constructor(private readonly shell: ShellProcess) {}

  async close(): Promise<void> {
    const exited = await this.shell.terminate();
    if (!exited) throw new Error('the shell did not exit');
  }
}
