import type { Chapter } from '../../../src/model/chapter.js';
import { memoByObject } from '../../../src/model/memo.js';
import { blockAt, headingsOver } from '../../../src/resolve/names/layout.js';
import { type Family, familyOf, familyOfPath } from '../../../src/source/families.js';
import { extensionOfFence } from '../../../src/source/snippet.js';

/** "Go" and "node" are also plain words, so they must be all that a heading or a folder is called. */
const NAMES: [Family, RegExp][] = [
  ['python', /\b(?:python|py)\b/i],
  ['typescript', /\b(?:typescript|javascript|node\.?js|[jt]s)\b|\bnode[ _-]sdk\b/i],
  ['rust', /\brust\b/i],
  ['go', /\bgolang\b|(?:^|\/)go(?:$|[/.])|\bgo[ _-]sdk\b/i],
];

const namedIn = (text: string): Family[] => NAMES.flatMap(([family, name]) => (name.test(text) ? family : []));

const ofFences = memoByObject(({ document }: Chapter): Family[] => {
  const used = new Set(
    document.blocks.map((block) => block.type === 'code' && familyOf(extensionOfFence(block.language))),
  );
  return NAMES.flatMap(([family]) => (used.has(family) ? family : []));
});

/** The one language that a block is about: by the nearest heading that names any, else the page's path, else its fences. */
function languageAt(chapter: Chapter, block: number): Family | undefined {
  const titles = [...headingsOver(chapter, block).map((each) => blockAt(chapter, each).prose.text), chapter.path];
  const [only, another] = titles.map(namedIn).find((named) => named.length > 0) ?? ofFences(chapter);
  return another ? undefined : only;
}

/** Whether a file is a program in another language than a block is about. A repository's SDKs share their names. */
export function isOfOtherSdk(chapter: Chapter, block: number): (path: string) => boolean {
  const own = languageAt(chapter, block);
  return (path) => own !== undefined && NAMES.some(([family]) => family !== own && family === familyOfPath(path));
}
