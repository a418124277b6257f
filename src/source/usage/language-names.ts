import { languageOf } from '../file-kinds.js';
import { extensionOfFence } from '../snippet.js';

/** The languages that SDKs come in: how a title or a path names each, and what its files and fences are called. */
const LANGUAGES = [
  { language: 'python', name: /\b(?:python|py)\b/i, kind: /^pyi?$/ },
  {
    language: 'typescript',
    name: /\b(?:typescript|javascript|node\.?js|[jt]s)\b|\bnode[ _-]sdk\b/i,
    kind: /^(?:[cm]?[jt]sx?|vue|svelte)$/,
  },
  { language: 'rust', name: /\brust\b/i, kind: /^rs$/ },
  // "Go" and "node" are also plain words, so they need "SDK", or for Go a heading or a folder of their own.
  { language: 'go', name: /\bgolang\b|(?:^|\/)go(?:$|[/.])|\bgo[ _-]sdk\b/i, kind: /^go$/ },
  { language: 'java', name: /\b(?:java|kotlin)\b/i, kind: /^(?:java|kt|kotlin)$/ },
  { language: 'csharp', name: /\b(?:csharp|dotnet)\b|\bC#|(?<!\w)\.NET\b/i, kind: /^(?:cs|csharp)$/ },
  { language: 'ruby', name: /\bruby\b/i, kind: /^(?:rb|ruby)$/ },
  { language: 'php', name: /\bphp\b/i, kind: /^php$/ },
  { language: 'swift', name: /\bswift\b/i, kind: /^swift$/ },
  { language: 'c', name: /\bcpp\b|\bC\+\+/i, kind: /^(?:c|h|cpp)$/ },
] as const;

export type SdkLanguage = (typeof LANGUAGES)[number]['language'];

const ofKind = (written: string): SdkLanguage | undefined => LANGUAGES.find(({ kind }) => kind.test(written))?.language;

/** The programming languages that a heading or a page's path names. */
export const languagesNamedIn = (text: string): SdkLanguage[] =>
  LANGUAGES.flatMap(({ language, name }) => (name.test(text) ? language : []));

export const languageOfFence = (language: string): SdkLanguage | undefined => ofKind(extensionOfFence(language));

export const languageOfProgram = (path: string): SdkLanguage | undefined => ofKind(languageOf(path));
