import type { Context } from '../../../src/model/context.js';
import type { Token } from '../../../src/model/facts/tokens.js';
import type { Note } from '../../../src/model/message.js';
import type { Place } from '../../../src/model/place.js';
import { matchPath } from '../../../src/resolve/path-match.js';
import { bindSnapshot } from '../../../src/resolve/snapshot.js';
import { isCodeOrConfig, languageOf } from '../../../src/source/file-kinds.js';
import { tokenize } from '../../../src/source/lexer/index.js';
import { fileInCopiedComment } from './messages.js';

const MOST_FILES = 12;
const MOST_WORDS = 3;

const withoutMarks = (line: string): string => line.match(/[\p{L}\p{N}]+/gu)?.join(' ') ?? '';

/** A fence's comment that the source has word for word is quoted rightly, wherever its paths and links lead. */
export async function copiedComment(context: Context, place: Place): Promise<Note | undefined> {
  const { chapter, source } = context;
  const [passage, fence] = [chapter.passages[place.passage ?? -1], chapter.document.blocks[place.block]];
  if (passage?.role !== 'comment' || fence?.type !== 'code') return undefined;
  const snapshot = (await bindSnapshot(context, place)).snapshot ?? source.head;
  const origins = chapter.claims.flatMap((each) =>
    each.kind === 'quote' && each.block === place.block ? each.origins : [],
  );
  const named = await Promise.all(origins.map(async ({ file }) => (await matchPath(file.path, snapshot)).files));
  // Comments are not indexed, so a fence that names no file is traced by its code.
  const words = tokenize(fence.prose.text, fence.language).flatMap(({ type, text }) => (type === 'word' ? text : []));
  const longest = [...new Set(words)].sort((a, b) => b.length - a.length).slice(0, MOST_WORDS);
  const holders = await Promise.all(longest.map((word) => snapshot.filesWith(word)));
  const paths = new Set([...named, ...holders.sort((a, b) => a.length - b.length)].flat().filter(isCodeOrConfig));
  const isIt = ({ type, text }: Token) =>
    type === 'comment' && text.split('\n').some((line) => withoutMarks(line) === withoutMarks(passage.prose.text));
  for (const path of [...paths].slice(0, MOST_FILES)) {
    const text = (await snapshot.read(path)) ?? '';
    if (text.includes(passage.prose.text) && tokenize(text, languageOf(path)).some(isIt))
      return fileInCopiedComment({ path });
  }
  return undefined;
}
