import { memoByObject, remembered } from '../../model/memo.js';
import type { Language } from '../../model/message.js';
import type { Evidence } from '../../model/report.js';
import type { Pointer } from '../../model/rule.js';
import type { Source } from '../../model/source.js';
import { clip } from '../../text/slices.js';

const LONGEST_LINE = 240;

const filesOf = memoByObject((_source: Source) => new Map<string, Promise<string[]>>());

function linesOf(source: Source, { commit, path }: Pointer): Promise<string[]> {
  return remembered(filesOf(source), `${commit}:${path}`, async () => {
    const snapshot = [source.head, source.base].find((each) => each?.commit === commit) ?? (await source.at(commit));
    return (await snapshot?.read(path))?.split(/\r?\n/) ?? [];
  });
}

export async function showEvidence(
  source: Source,
  pointer: Pointer,
  mostLines: number,
  language: Language,
): Promise<Evidence> {
  const { commit, path, line, endLine, note } = pointer;
  const lines = (await linesOf(source, pointer)).slice(line - 1, Math.min(endLine, line - 1 + mostLines));
  const excerpt = lines.map((text) => clip(text, LONGEST_LINE)).join('\n');
  return { commit, path, line, endLine, excerpt, ...(note && { note: note[language] }) };
}
