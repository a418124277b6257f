import { InputError } from '../model/errors.js';

/** Runs one command at a time. The lock of a command that was killed lapses after a few seconds. */
export async function withLock<T>(
  lockfilePath: string,
  whenBusy: string,
  use: (assertHeld: () => void) => Promise<T>,
): Promise<T> {
  const { lock } = (await import('proper-lockfile')).default;
  let lost = false;
  const release = await lock(lockfilePath, {
    lockfilePath,
    realpath: false,
    stale: 10_000,
    retries: { retries: 1200, factor: 1, minTimeout: 50, randomize: true },
    onCompromised: () => {
      lost = true;
    },
  }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ELOCKED' ? new InputError(whenBusy) : error;
  });
  try {
    return await use(() => {
      if (lost) throw new InputError(whenBusy);
    });
  } finally {
    if (!lost) await release();
  }
}
