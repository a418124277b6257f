import { closest, distance } from 'fastest-levenshtein';

/** The end of a message about a mistyped name: the one that was probably meant, else those that exist. */
export function suggestion(typed: string, known: readonly string[]): string {
  const near = known.find((name) => name.toLowerCase() === typed.toLowerCase()) ?? closest(typed, known);
  const isNear = distance(typed.toLowerCase(), near.toLowerCase()) <= Math.max(2, typed.length / 3);
  return isNear ? `did you mean "${near}"?` : `use one of ${known.join(', ')}`;
}
