import type { CodeBlock } from '../../model/document.js';
import { memoByObject } from '../../model/memo.js';
import { isDistinctive } from './shape.js';

const DEFINITION =
  /\b(?:class|interface|type|enum|struct|trait|function|def|fn|func|const|let|var)[ *]{1,2}(?:mut )?([A-Za-z_$][\w$]{0,99})|\bname["']?(?:: str)?\s?[:=]\s?["']([\w./-]{1,100})["']|^[ \t]{0,16}(?:async |self\.|readonly |private )?([A-Za-z_]\w{0,99})(?:\??: | = |\([^()\n]{0,200}\)(?:: [^{\n]{1,80})? ?\{)/gm;

const PROGRAMMING =
  /^(?:[cm]?[jt]sx?|javascript|typescript|py|python|rs|rust|go|golang|java|kotlin|c|cpp|csharp|ruby|swift|php|vue)$/;

/** The names that a fence of code declares, or gives to what it registers. */
export const definedIn = memoByObject(({ language, prose }: CodeBlock): string[] =>
  PROGRAMMING.test(language)
    ? [...prose.text.matchAll(DEFINITION)].map((match) => match[1] ?? match[2] ?? match[3] ?? '')
    : [],
);

/** The words of a fence of code that can only be names. */
export const usedIn = ({ language, prose }: CodeBlock): string[] =>
  PROGRAMMING.test(language) ? (prose.text.match(/[A-Za-z_]\w{3,99}/g) ?? []).filter(isDistinctive) : [];
