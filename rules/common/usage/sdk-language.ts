import type { Chapter } from '../../../src/model/chapter.js';
import { memoByObject } from '../../../src/model/memo.js';
import { blockAt, headingsOver } from '../../../src/resolve/names/layout.js';
import {
  languageOfFence,
  languageOfProgram,
  languagesNamedIn,
  type SdkLanguage,
} from '../../../src/source/usage/language-names.js';

const ofFences = memoByObject(({ document }: Chapter): SdkLanguage[] => [
  ...new Set(document.blocks.flatMap((block) => (block.type === 'code' && languageOfFence(block.language)) || [])),
]);

/** The one language that a block is about: by the nearest heading that names any, else the page's path, else its fences. */
export function languageAt(chapter: Chapter, block: number): SdkLanguage | undefined {
  const titles = [...headingsOver(chapter, block).map((each) => blockAt(chapter, each).prose.text), chapter.path];
  const [only, another] = titles.map(languagesNamedIn).find((named) => named.length > 0) ?? ofFences(chapter);
  return another ? undefined : only;
}

/** Whether a file is a program in another language than a block is about. A repository's SDKs share their names. */
export function isOfOtherSdk(chapter: Chapter, block: number): (path: string) => boolean {
  const own = languageAt(chapter, block);
  return (path) => own !== undefined && (languageOfProgram(path) ?? own) !== own;
}
