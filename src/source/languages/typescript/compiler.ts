// The build puts this module in place of `ts-morph`. To `import` that package, Node first scans its text for exports,
// which takes a fifth of a second; and its `ts` reaches every function through two getters.
import { createRequire } from 'node:module';
import type * as Morph from 'ts-morph';

const morph: typeof Morph = createRequire(import.meta.url)('ts-morph');

export const ts = { ...morph.ts };
export const { Project } = morph;
