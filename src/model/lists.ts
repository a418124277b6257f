import { remembered } from './memo.js';

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, T[]>();
  for (const item of items) remembered(groups, keyOf(item), () => []).push(item);
  return groups as Map<string, [T, ...T[]]>;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** The words of a text, as a set. */
export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));
