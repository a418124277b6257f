import type { Blobs } from '../../git/tree.js';
import { blobText, type Unreadable } from '../blob-text.js';
import { familyOf } from '../families.js';
import { type Segment, SegmentBuilder } from './segment.js';

/** All that a file's words depend on: `<blob id>.<language>`. */
export type ContentKey = string;

/** `broken` is only a suspicion, from brackets that do not pair or a merge conflict. */
export type Flaw = Unreadable | 'broken';

export interface Volume extends Segment {
  /** By file number. */
  contents: ContentKey[];
  flaws: Map<ContentKey, Flaw>;
}

const READ_AHEAD = 128;
const MINIFIED_LINE_LENGTH = 1000;

function isMinified(text: string, language: string): boolean {
  if (!/^(?:[cm]?js|css)$/.test(language) || text.length < 20 * MINIFIED_LINE_LENGTH) return false;
  return text.length / text.split('\n').length > MINIFIED_LINE_LENGTH;
}

export async function buildVolume(blobs: Blobs, wanted: readonly ContentKey[]): Promise<Volume> {
  const builder = new SegmentBuilder();
  const contents: ContentKey[] = [];
  const flaws = new Map<ContentKey, Flaw>();
  const request = (from: number) =>
    wanted.slice(from, from + READ_AHEAD).map(async (key) => {
      const dot = key.indexOf('.');
      return { key, language: key.slice(dot + 1), blob: await blobText(blobs, key.slice(0, dot)) };
    });
  // Git unpacks the next batch while this one is scanned.
  for (let from = 0, batch = request(0); batch.length > 0; ) {
    from += READ_AHEAD;
    const current = batch;
    batch = request(from);
    for await (const { key, language, blob } of current) {
      // A missing blob may be fetched later, so no volume claims to cover it.
      if ('unreadable' in blob && blob.unreadable === 'missing') continue;
      const text = 'text' in blob && !isMinified(blob.text, language) ? blob.text : '';
      const { balanced } = builder.addFile(text, language);
      contents.push(key);
      if ('unreadable' in blob) flaws.set(key, blob.unreadable);
      else if (familyOf(language) && (!balanced || text.includes('\n<<<<<<< '))) flaws.set(key, 'broken');
    }
  }
  return { ...builder.finish(), contents, flaws };
}
