import { type Family, familyOf, familyOfPath } from '../families.js';
import { extensionOfFence } from '../snippet.js';

/** "Go" and "node" are also plain words, so they need "SDK", or for Go a heading or a folder of their own. */
const NAMES: [Family, RegExp][] = [
  ['python', /\b(?:python|py)\b/i],
  ['typescript', /\b(?:typescript|javascript|node\.?js|[jt]s)\b|\bnode[ _-]sdk\b/i],
  ['rust', /\brust\b/i],
  ['go', /\bgolang\b|(?:^|\/)go(?:$|[/.])|\bgo[ _-]sdk\b/i],
];

const ifProgram = (family?: Family): Family | undefined => NAMES.find(([each]) => each === family)?.[0];

/** The programming languages that a heading or a page's path names. */
export const languagesNamedIn = (text: string): Family[] =>
  NAMES.flatMap(([family, name]) => (name.test(text) ? family : []));

export const languageOfFence = (language: string): Family | undefined =>
  ifProgram(familyOf(extensionOfFence(language)));

export const languageOfProgram = (path: string): Family | undefined => ifProgram(familyOfPath(path));
