import type { CitationClaim } from '../../../src/model/claims/files.js';
import type { Context } from '../../../src/model/context.js';
import { linesOverlap } from '../../../src/model/position.js';
import { opensOtherSubject } from '../../../src/phrases/files.js';
import { masked } from '../../../src/phrases/mask.js';
import { nameOf, pathIndexOf } from '../../../src/resolve/files/path-index.js';
import { passageAt } from '../../../src/resolve/names/layout.js';
import { isProgramFile, isProgramOrScript } from '../../../src/source/file-kinds.js';
import type { CitedFile } from './cited-file.js';
import { declaredElsewhere } from './moved-code.js';

/** Whether a sentence has turned from the file that it names to some other code, by the time that it gives bare lines. */
export async function mayBeOfUnnamedFile(
  { chapter }: Context,
  claim: CitationClaim,
  { path, snapshot }: CitedFile,
  holdsName: boolean,
): Promise<boolean> {
  const passage = passageAt(chapter, claim);
  const { from, lines } = claim.file;
  // A row may list a function beside its settings file, which holds no functions.
  if (!isProgramOrScript(path) && /\w\(\) ?[(（]?$/.test(passage?.prose.text.slice(0, from) ?? '')) return true;
  const named = passage?.mentions.findLast((each) => each.type === 'file' && !each.continues && each.to <= from);
  if (holdsName || !passage || named?.type !== 'file') return false;
  // A document's bare name is as often a value that the code reads or writes.
  if (named.lines.length === 0 && !named.path.includes('/') && !isProgramFile(path)) return true;
  const between = masked(passage, named.to, from);
  if (opensOtherSubject(between)) return true;
  const { byName } = await pathIndexOf(snapshot);
  const namesakes = (between.match(/[\w-]{3,}/g) ?? []).map((word) =>
    nameOf(path).replace(/^[^.]*/, word.toLowerCase()),
  );
  if (namesakes.some((name) => name !== nameOf(path) && byName.has(name))) return true;
  const other = await declaredElsewhere(claim.subjects, snapshot);
  return other !== undefined && lines.some((cited) => linesOverlap(cited, other));
}
