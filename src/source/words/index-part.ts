import { textOf, type Unreadable } from '../blob-text.js';
import { familyOf } from '../families.js';
import type { Blobs } from '../git/tree.js';
import { type ContentKey, eachContent, type Holding, indexedText } from './contents.js';
import { type Segment, SegmentBuilder } from './segment.js';

/** `broken` is only a suspicion, from brackets that do not pair or a merge conflict. */
export type Flaw = Unreadable | 'broken';

const CONFLICT = /\n<<<<<<< /;

export interface IndexPart extends Segment, Holding {
  flaws: Map<ContentKey, Flaw>;
}

export async function buildIndexPart(blobs: Blobs, wanted: readonly ContentKey[]): Promise<IndexPart> {
  const builder = new SegmentBuilder();
  const contents: ContentKey[] = [];
  const flaws = new Map<ContentKey, Flaw>();
  await eachContent(blobs, wanted, (key, language, blob) => {
    const read = textOf(blob, language);
    const text = indexedText(read, language);
    const { balanced } = builder.addFile(text, language);
    contents.push(key);
    if ('unreadable' in read) flaws.set(key, read.unreadable);
    else if (familyOf(language) && (!balanced || CONFLICT.test(text))) flaws.set(key, 'broken');
  });
  return { ...builder.finish(), contents, flaws };
}
