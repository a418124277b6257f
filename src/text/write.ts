import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

/**
 * Readers see the old file or the new one, never a part. Keeps the mode and the owner, and writes through a symlink.
 * Synchronous, so that a signal handler cannot run between the write and the rename.
 */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const existing = existsSync(path) ? statSync(path) : undefined;
  if (existing && (!existing.isFile() || existing.nlink > 1)) {
    // A device such as /dev/stdout must not be replaced, nor one name of a file that has several.
    writeFileSync(path, content);
    return;
  }
  if (existing) accessSync(path, constants.W_OK);
  const target = existing ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${randomUUID()}.tmp`);
  mkdirSync(dirname(target), { recursive: true });
  try {
    writeFileSync(draft, content, { flush: true });
    if (existing) chmodSync(draft, existing.mode);
    if (existing && existing.uid !== 0 && process.getuid?.() === 0) chownSync(draft, existing.uid, existing.gid);
    renameSync(draft, target);
  } catch (error) {
    rmSync(draft, { force: true });
    // The draft's name would tell the user nothing.
    throw Object.assign(error as Error, { path });
  }
}
