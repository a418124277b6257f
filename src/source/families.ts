import { languageOf } from './file-kinds.js';

const EXTENSIONS = {
  typescript: 'ts tsx mts cts js jsx mjs cjs vue svelte',
  python: 'py pyi',
  rust: 'rs',
  go: 'go',
  json: 'json jsonc json5',
  yaml: 'yaml yml',
  toml: 'toml',
};

/** The languages that one adapter reads. */
export type Family = keyof typeof EXTENSIONS;

const FAMILIES = new Map(
  Object.entries(EXTENSIONS).flatMap(([family, names]) => names.split(' ').map((name) => [name, family as Family])),
);

export const familyOf = (language: string): Family | undefined => FAMILIES.get(language);

export const familyOfPath = (path: string): Family | undefined => familyOf(languageOf(path));
