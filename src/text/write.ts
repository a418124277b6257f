import { randomUUID } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * Readers see the old file or the new one, never a part. Keeps the mode, and writes through a symlink.
 * Synchronous, so that a signal handler cannot run between the write and the rename.
 */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (existing && !existing.isFile()) {
    // A device or a pipe, such as /dev/stdout, must not be replaced.
    writeFileSync(path, content);
    return;
  }
  const target = existing ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${randomUUID()}.tmp`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, content, { flush: true });
    if (existing) chmodSync(draft, existing.mode);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
