import type { Excerpt } from '../model/packet.js';
import type { Source } from '../model/source.js';
import { keepsSecrets } from '../source/secrets.js';
import { linesOf } from './indexed-file.js';
import type { SourceLines } from './subject.js';

/** The lines with their text, cut at the end of the file. Undefined for a file that may not, or cannot, be shown. */
export async function readExcerpt(
  source: Source,
  { commit, path, line, endLine }: SourceLines,
): Promise<Omit<Excerpt, 'id' | 'why'> | undefined> {
  if (keepsSecrets(path)) return undefined;
  const snapshot = [source.head, source.base].find((each) => each?.commit === commit) ?? (await source.at(commit));
  const text = await snapshot?.read(path);
  const lines = text ? linesOf(text).slice(line - 1, endLine) : [];
  return lines.length > 0
    ? { commit, path, line, endLine: line + lines.length - 1, text: lines.join('\n') }
    : undefined;
}
