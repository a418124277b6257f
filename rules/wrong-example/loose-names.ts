import { declaredIn } from '../../src/document/mentions/names/definitions.js';
import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Chapter } from '../../src/model/chapter.js';
import { memoByObject } from '../../src/model/memo.js';
import type { Stretch } from '../../src/model/prose.js';
import type { Located, Snapshot } from '../../src/model/source.js';
import { declarationsAnywhere } from '../../src/resolve/candidates.js';
import { isSidePath, languageOf } from '../../src/source/file-kinds.js';
import { tokenize } from '../../src/source/lexer/index.js';
import { extensionOfFence } from '../../src/source/snippet.js';
import { subclassMethodsIn } from '../../src/source/usage/overrides.js';
import type { CheckedExample } from '../common/usage/examples.js';

export interface LooseName extends Stretch {
  what: 'member' | 'key';
  name: string;
  /** The variable before a member's dot. */
  receiver?: string;
}

const MOST_NAMESAKES = 4;

const declaredOnPage = memoByObject(
  ({ document }: Chapter) =>
    new Set(document.blocks.flatMap((block) => (block.type === 'code' ? declaredIn(block) : []))),
);

/** The members, keywords and keys in an example whose owners could not be followed. History may still know them. */
export function looseNamesIn(chapter: Chapter, { text, language, uses }: CheckedExample): LooseName[] {
  const tokens = tokenize(text, extensionOfFence(language)).filter(({ type }) => type !== 'comment');
  const followed = new Set(uses.map(({ from }) => from));
  return tokens.flatMap(({ type, text: written, start }, at): LooseName[] => {
    const [before = '', after = '', next] = [-1, 1, 2].map((step) => tokens[at + step]?.text);
    const quote = Number(type === 'string');
    const name = written.slice(quote, written.length - quote);
    const from = start + quote;
    if (!/^[a-z]\w*$/.test(name) || !isDistinctive(name) || followed.has(from) || declaredOnPage(chapter).has(name))
      return [];
    const isMember = !quote && /^\??\.$/.test(before) && !/^(?:self|this)$/.test(tokens[at - 2]?.text ?? '');
    const isKey =
      after === ':' || (after === '?' && next === ':') || (after === '=' && next !== '=' && /^[(,]$/.test(before));
    const found = { name, from, to: from + name.length };
    if (isMember) return [{ what: 'member', receiver: tokens[at - 2]?.text, ...found }];
    return isKey ? [{ what: 'key', ...found }] : [];
  });
}

/** The methods of an example's subclasses of the source's classes. One that overrides nothing any more is never called. */
export async function overridesIn(snapshot: Snapshot, { text }: CheckedExample): Promise<LooseName[]> {
  const found: LooseName[] = [];
  for (const { base, ...method } of subclassMethodsIn(text)) {
    if (isDistinctive(method.name) && (await snapshot.filesDeclaring(base)).length > 0)
      found.push({ what: 'member', ...method });
  }
  return found;
}

/** The classes that a member's variable is named after, as `job` is after `Job`, when none can have the member. */
export async function classesLacking(
  snapshot: Snapshot,
  { language }: CheckedExample,
  { receiver = '' }: LooseName,
  holders: readonly string[],
): Promise<Located[]> {
  if (!/^[a-z]\w+$/.test(receiver)) return [];
  const type = receiver.replace(/(?:^|_)([a-z])/g, (_, letter: string) => letter.toUpperCase());
  const isFit = (path: string) => !isSidePath(path) && languageOf(path) === extensionOfFence(language);
  const declared = await declarationsAnywhere(snapshot, type, MOST_NAMESAKES, isFit);
  const classes = declared.filter(({ kind, local }) => kind === 'class' && !local);
  return classes.some(({ path, supertypes }) => holders.includes(path) || supertypes?.length) ? [] : classes;
}
