import { setFlagsFromString } from 'node:v8';

// Only thresholds: a flag that switches a part of V8 on or off after it has started can crash it.
const THRESHOLDS = [
  '--max-inlined-bytecode-size=250',
  '--max-inlined-bytecode-size-cumulative=400',
  '--interrupt-budget=600000',
  // A heap may otherwise grow fourfold between two collections.
  '--heap-growing-percent=100',
  // The phrase tables are large patterns, which would otherwise each be compiled twice.
  '--regexp-tier-up-ticks=0',
];

/**
 * V8 optimises for programs that run for hours. In a run of seconds, its compiler would take more processor time than
 * it saves, so it is told to inline less and wait longer. Versions after Node 20 have a cheaper compiler in between, and other flags.
 */
export function tuneEngine(): void {
  if (process.versions.node.startsWith('20.')) setFlagsFromString(THRESHOLDS.join(' '));
}
