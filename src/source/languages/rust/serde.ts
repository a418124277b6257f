import { allMatches } from '../../../model/matches.js';
import { capitalised } from '../../conventions.js';

const CASES: Record<string, (words: string[]) => string> = {
  lowercase: (words) => words.join(''),
  UPPERCASE: (words) => words.join('').toUpperCase(),
  PascalCase: (words) => words.map(capitalised).join(''),
  camelCase: (words) => words.map((word, index) => (index > 0 ? capitalised(word) : word)).join(''),
  snake_case: (words) => words.join('_'),
  SCREAMING_SNAKE_CASE: (words) => words.join('_').toUpperCase(),
  'kebab-case': (words) => words.join('-'),
  'SCREAMING-KEBAB-CASE': (words) => words.join('-').toUpperCase(),
};

const attributesIn = (leading: readonly string[]) => leading.filter((text) => text.startsWith('#')).join('\n');

export function derivedTraits(leading: readonly string[]): string[] {
  const lists = allMatches(attributesIn(leading), /\bderive\(([^)]*)\)/g);
  return lists.flatMap((match) => match[1]?.match(/[\w:]+/g) ?? []);
}

export const renameRule = (leading: readonly string[]): string | undefined =>
  /\brename_all\s*=\s*"([\w-]+)"/.exec(attributesIn(leading))?.[1];

export const isFlattened = (leading: readonly string[]): boolean => /\bflatten\b/.test(attributesIn(leading));

/** What a field or variant is called when serialised, where that differs from its name. */
export function serialisedNames(
  name: string,
  leading: readonly string[],
  rule: string | undefined,
): string[] | undefined {
  const attributes = attributesIn(leading);
  const names = allMatches(attributes, /\b(?:rename|alias)\s*=\s*"([^"]+)"/g).map((match) => match[1] as string);
  const convert = rule && Object.hasOwn(CASES, rule) && !/\brename\s*=/.test(attributes) ? CASES[rule] : undefined;
  if (convert) names.push(convert(name.split(/_|(?=[A-Z])/).map((word) => word.toLowerCase())));
  const others = names.filter((each) => each !== name);
  return others.length > 0 ? others : undefined;
}
