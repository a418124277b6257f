import { remembered } from '../model/memo.js';
import type { Excerpt } from '../model/packet.js';
import type { Snapshot, Source } from '../model/source.js';
import { keepsSecrets } from '../source/secrets.js';
import { linesOf } from '../text/slices.js';
import { hasLongLine } from './indexed-file.js';
import type { SourceLines } from './subject.js';

export const snapshotAt = async (source: Source, commit: string): Promise<Snapshot | undefined> =>
  [source.head, source.base].find((each) => each?.commit === commit) ?? (await source.at(commit));

/** Gives lines with their text, cut at the end of the file; undefined for a file that may not, or cannot, be shown. */
export type ExcerptReader = (source: Source, lines: SourceLines) => Promise<Omit<Excerpt, 'id' | 'why'> | undefined>;

/** It keeps the files that it has read for as long as it lives. */
export function excerptReader(): ExcerptReader {
  const files = new Map<string, Promise<string[]>>();
  return async (source, { commit, path, line, endLine }) => {
    const all = await remembered(files, `${source.names} ${commit}:${path}`, async () => {
      const text = keepsSecrets(path) ? undefined : await (await snapshotAt(source, commit))?.read(path);
      return text ? linesOf(text) : [];
    });
    const lines = all.slice(line - 1, endLine);
    if (lines.length === 0 || hasLongLine(lines)) return undefined;
    return { commit, path, line, endLine: line + lines.length - 1, text: lines.join('\n') };
  };
}
