import { setFlagsFromString } from 'node:v8';

/**
 * V8 optimises for programs that run for hours. In a run of seconds, its compiler would take more processor time than
 * it saves, so it is told to inline less and to wait longer.
 */
const FLAGS = [
  '--max-inlined-bytecode-size=250',
  '--max-inlined-bytecode-size-cumulative=400',
  '--no-turbo-escape',
  '--no-turbo-loop-peeling',
];
/** Later versions have a cheaper compiler in between, and complain of a flag that they do not know. */
const FLAGS_OF_NODE_20 = ['--interrupt-budget=600000', '--no-regexp-tier-up'];

export function tuneEngine(): void {
  const isNode20 = process.versions.node.startsWith('20.');
  setFlagsFromString([...FLAGS, ...(isNode20 ? FLAGS_OF_NODE_20 : [])].join(' '));
}
