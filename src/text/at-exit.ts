const pending = new Set<() => void>();

function runPending(): void {
  for (const cleanUp of pending) cleanUp();
}

/** Runs `cleanUp` if the process exits before the returned function is called. Any number of runs share one listener. */
export function atExit(cleanUp: () => void): () => void {
  if (pending.size === 0) process.once('exit', runPending);
  pending.add(cleanUp);
  return () => {
    pending.delete(cleanUp);
    if (pending.size === 0) process.off('exit', runPending);
  };
}
