import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Declaration } from '../../src/model/facts/declarations.js';
import { isType } from '../../src/model/facts/declarations.js';
import { holdsLine } from '../../src/model/position.js';
import type { Located } from '../../src/model/source.js';
import { declarationsAnywhere } from '../../src/resolve/candidates.js';
import { isSidePath, languageOf } from '../../src/source/file-kinds.js';
import { readSnippet, type Snippet } from '../../src/source/snippet.js';
import type { OriginFile } from './origin.js';
import type { Quote } from './quote.js';

/** A type or function of a quote, with the source's declarations that it can be. */
export interface Redeclared {
  quoted: Declaration;
  /** The declarations directly in it, and its own methods that stand apart from it. */
  children: Declaration[];
  /** The one that the quote follows most comes first. */
  real: [Located, ...Located[]];
}

/** A method that is quoted without its class is indented, which not every language's parser takes. */
export function dedented(code: string): string {
  const margin = /^[ \t]*(?=[A-Za-z@])/m.exec(code)?.[0] ?? '';
  return code.replace(new RegExp(`^${margin}`, 'gm'), '');
}

/** A fence may gather types from several files. One with a rare name is the product's only type of that name and kind. */
async function typeElsewhere({ snapshot, path }: OriginFile, quoted: Declaration): Promise<Located[]> {
  if (!isType(quoted) || !isDistinctive(quoted.name)) return [];
  const isAlike = (each: string) => !isSidePath(each) && languageOf(each) === languageOf(path);
  const found = await declarationsAnywhere(snapshot, quoted.name, 1, isAlike);
  return found.filter(({ kind, local }) => kind === quoted.kind && !local);
}

/** Parses a quote as its origin's language, and pairs what it declares with the source's declarations. */
export async function declarationsOfQuote({
  comparison,
  code,
  amongExamples,
}: Quote): Promise<{ snippet?: Snippet; redeclared: Redeclared[] }> {
  const { origin, pairs } = comparison;
  const { snapshot, path } = origin;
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
    const namesakes = [...(await snapshot.declarations(quoted.name, { paths: [path] }))];
    if (namesakes.length === 0 && !amongExamples) namesakes.push(...(await typeElsewhere(origin, quoted)));
    const [first, ...others] = namesakes.filter(isAlike).sort((a, b) => shared(b) - shared(a));
    const children = declarations.filter(
      ({ parent, local, receiver, fulfils }) => !local && (parent === index || (receiver === quoted.name && !fulfils)),
    );
    if (first) redeclared.push({ quoted, children, real: [first, ...others] });
  }
  return { snippet, redeclared };
}
