import type { Declaration } from '../../src/model/facts/declarations.js';
import { isType } from '../../src/model/facts/declarations.js';
import { holdsLine } from '../../src/model/position.js';
import type { Located } from '../../src/model/source.js';
import { declarationsAnywhere } from '../../src/resolve/candidates.js';
import { isSidePath, languageOf } from '../../src/source/file-kinds.js';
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

export interface QuotedDeclarations {
  snippet: Snippet;
  redeclared: Redeclared[];
}

/** A property with a getter has code, as a function does. */
export const hasCode = ({ hasBody, kind, line, endLine }: Declaration): boolean =>
  hasBody === true || (kind === 'property' && endLine > line);

/** A method that is quoted without its class is indented, which not every language's parser takes. */
function dedented(code: string): string {
  const margin = /^[ \t]*(?=[A-Za-z@])/m.exec(code)?.[0] ?? '';
  return code.replace(new RegExp(`^${margin}`, 'gm'), '');
}

/** The origin's declarations of a name, else the only type of that name in the product's code of that language. */
async function realOnes({ origin: { snapshot, path } }: Comparison, quoted: Declaration): Promise<Located[]> {
  const isAlike = (each: Declaration) =>
    isType(quoted)
      ? isType(each)
      : (each.parameters !== undefined || hasCode(each)) && (quoted.kind !== 'variable' || each.kind !== 'method');
  const own = (await snapshot.declarations(quoted.name, { paths: [path] })).filter(isAlike);
  const owner = quoted.owners.at(-1);
  if (own.length > 0 || !isType(quoted)) return own.filter(({ owners }) => !owner || owners.at(-1) === owner);
  const sole = await declarationsAnywhere(snapshot, quoted.name, 1, (each) => !isSidePath(each));
  return sole.filter((each) => languageOf(each.path) === languageOf(path) && isAlike(each));
}

/** Parses a quote as its origin's language, and pairs what it declares with the source's declarations. */
export async function declarationsOfQuote(
  comparison: Comparison,
  code: string,
): Promise<QuotedDeclarations | undefined> {
  const snippet = await readSnippet(dedented(code), languageOf(comparison.origin.path));
  if (!snippet) return undefined;
  const { declarations } = snippet.facts;
  const redeclared: Redeclared[] = [];
  for (const [index, quoted] of declarations.entries()) {
    if (quoted.local || !(isType(quoted) || quoted.parameters || hasCode(quoted))) continue;
    const matched = comparison.pairs.filter(({ is, term }) => is === 'same' && holdsLine(quoted, term.line));
    const shared = (real: Located) => matched.filter(({ source }) => holdsLine(real, source?.line ?? 0)).length;
    const [first, ...others] = (await realOnes(comparison, quoted)).sort((a, b) => shared(b) - shared(a));
    const children = declarations.filter(({ parent, local }) => parent === index && !local);
    if (first) redeclared.push({ quoted, children, real: [first, ...others] });
  }
  return { snippet, redeclared };
}
