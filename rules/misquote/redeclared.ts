import type { Declaration } from '../../src/model/facts/declarations.js';
import { isType } from '../../src/model/facts/declarations.js';
import { holdsLine } from '../../src/model/position.js';
import type { Located } from '../../src/model/source.js';
import { languageOf } from '../../src/source/file-kinds.js';
import { readSnippet, type Snippet } from '../../src/source/snippet.js';
import type { Comparison } from './comparison.js';

/** A type or function of a quote, with the source's declarations that it can be. */
export interface Redeclared {
  quoted: Declaration;
  /** The declarations directly in it. */
  children: Declaration[];
  /** The one that the quote follows most comes first. */
  real: [Located, ...Located[]];
}

/** A method that is quoted without its class is indented, which not every language's parser takes. */
export function dedented(code: string): string {
  const margin = /^[ \t]*(?=[A-Za-z@])/m.exec(code)?.[0] ?? '';
  return code.replace(new RegExp(`^${margin}`, 'gm'), '');
}

/** Parses a quote as its origin's language, and pairs what it declares with the source's declarations. */
export async function declarationsOfQuote(
  { origin: { snapshot, path }, pairs }: Comparison,
  code: string,
): Promise<{ snippet?: Snippet; redeclared: Redeclared[] }> {
  const snippet = await readSnippet(dedented(code), languageOf(path));
  const declarations = snippet?.facts.declarations ?? [];
  const redeclared: Redeclared[] = [];
  for (const [index, quoted] of declarations.entries()) {
    if (quoted.local || !(isType(quoted) || quoted.parameters)) continue;
    const owner = quoted.owners.at(-1);
    const isAlike = (each: Located) =>
      (isType(quoted) ? isType(each) : each.parameters !== undefined) && (!owner || each.owners.at(-1) === owner);
    const matched = pairs.filter(({ is, term }) => is === 'same' && holdsLine(quoted, term.line));
    const shared = (real: Located) => matched.filter(({ source }) => holdsLine(real, source?.line ?? 0)).length;
    const namesakes = await snapshot.declarations(quoted.name, { paths: [path] });
    const [first, ...others] = namesakes.filter(isAlike).sort((a, b) => shared(b) - shared(a));
    const children = declarations.filter(({ parent, local }) => parent === index && !local);
    if (first) redeclared.push({ quoted, children, real: [first, ...others] });
  }
  return { snippet, redeclared };
}
