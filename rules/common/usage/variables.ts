import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Context } from '../../../src/model/context.js';
import { nounOfHeader } from '../../../src/phrases/names/nouns.js';
import { blockAt, cellsAround } from '../../../src/resolve/names/layout.js';
import { PACKAGE_SUFFIX } from '../../../src/source/conventions.js';
import { isProgramFile, isSidePath } from '../../../src/source/file-kinds.js';
import { manifestsOf } from '../../../src/source/manifests.js';
import { readsVariableUnder } from '../../../src/source/usage/variables.js';

const VARIABLE = /^[A-Z][A-Z\d]*(?:_+[A-Z\d]+)+$/;

const letters = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** `A_B` and `A` for `A_B_C`. */
export const prefixesOf = (name: string): string[] =>
  [...name.matchAll(/(?<!_)_/g)].map(({ index }) => name.slice(0, index)).reverse();

/** The start of a variable's name that is the product's own name, if the product reads others that start so. */
export async function ownPrefixOf({ source }: Context, name: string): Promise<string | undefined> {
  if (!VARIABLE.test(name)) return undefined;
  const { commands, dependencies } = await manifestsOf(source.head);
  // `acme-sdk` may only start `@vendor/acme`, which then reads the variables.
  const wraps = (name: string) => [...dependencies].some((each) => each.endsWith(`/${name}`));
  const whole = [...commands, ...source.names];
  const names = [...whole, ...whole.map((each) => each.replace(PACKAGE_SUFFIX, '')).filter((each) => !wraps(each))];
  const own = new Set(names.filter((each) => !dependencies.has(each)).map(letters));
  const prefix = prefixesOf(name).find((each) => own.has(letters(each)));
  return prefix && (await readsVariableUnder(source.head, prefix)) ? prefix : undefined;
}

/** Whether a name is for `unknown-variable` to judge: a fence sets it, bare text calls it one, only config files have it, or it starts with the product's name. */
export async function isVariable(context: Context, { name, noun, passage, block }: SymbolClaim): Promise<boolean> {
  if (name.form !== 'identifier' || name.parts.length > 1) return false;
  if (noun === 'variable' && passage === undefined) return true;
  if (!VARIABLE.test(name.parts[0] ?? '')) return false;
  if (!name.code) {
    const { column } = cellsAround(context.chapter, block);
    return (column === undefined ? noun : nounOfHeader(blockAt(context.chapter, column).prose.text)) === 'variable';
  }
  const [word = ''] = name.parts;
  const holders = (await context.source.head.filesWith(word)).filter((path) => !isSidePath(path));
  return (holders.length > 0 && !holders.some(isProgramFile)) || (await ownPrefixOf(context, word)) !== undefined;
}
