import { isDistinctive } from '../../claims/names/shape.js';
import type { NameMention, SymbolClaim } from '../../model/claims/names.js';
import { isCodeOrConfig } from '../../model/file-kinds.js';
import type { Note } from '../../model/message.js';
import type { Pointer } from '../../model/rule.js';
import type { Snapshot } from '../../model/source.js';
import { anchorsOf, withoutTests } from './anchors.js';
import type { Site } from './declared.js';
import { blockAt, cellsAround, passageAt, passagesIn } from './layout.js';
import { firstOccurrence, lineShowing, pointerTo } from './presence.js';

/** What makes a name that the source lacks a statement about this source all the same. */
export interface Tie {
  why: Note;
  evidence: Pointer[];
  /** Whether it leaves no fair doubt, and so makes the absence an error. */
  firm: boolean;
}

const textOf = ({ parts }: NameMention): string => parts.at(-1) ?? '';

async function pointerIn(snapshot: Snapshot, path: string, text?: string): Promise<Pointer> {
  const line = (text && (await lineShowing(snapshot, path, text))) || 1;
  return pointerTo(snapshot, { path, line, endLine: line });
}

/** The names listed beside a name are real, and stand together in one file. */
export async function tieByNeighbours(snapshot: Snapshot, neighbours: readonly string[]): Promise<Tie | undefined> {
  const holders = new Map<string, string[]>();
  let real = 0;
  for (const name of new Set(neighbours)) {
    if (!(await firstOccurrence(snapshot, name))) continue;
    real++;
    for (const path of withoutTests(await snapshot.filesWith(name)))
      holders.set(path, [...(holders.get(path) ?? []), name]);
  }
  const isTelling = (name: string) => isDistinctive(name) || /\w[/-]\w/.test(name);
  const [path, names = []] =
    [...holders].filter(([, each]) => each.some(isTelling)).sort((a, b) => b[1].length - a[1].length)[0] ?? [];
  if (!path || real * 2 <= new Set(neighbours).size) return undefined;
  const evidence = [await pointerIn(snapshot, path, names.find(isTelling))];
  return {
    why: { id: 'tied-by-neighbours', names: names.slice(0, 3), path },
    evidence,
    firm: names.length > 1 && real === new Set(neighbours).size,
  };
}

/** The sentence or row cites a file of code, or names something that the source declares. */
async function tieByAnchor(
  { context: { chapter }, place, snapshot }: Site,
  claim: SymbolClaim,
): Promise<Tie | undefined> {
  const { row } = cellsAround(chapter, place.block);
  const passage = passageAt(chapter, place);
  const passages = row.length > 0 ? row.flatMap((block) => passagesIn(chapter, block)) : passage ? [passage] : [];
  const anchors = (await Promise.all(passages.map((each) => anchorsOf(chapter)(snapshot).in(each))))
    .flat()
    .filter(({ file }) => file && isCodeOrConfig(file))
    .sort(
      (a, b) =>
        Number(Boolean(a.name)) - Number(Boolean(b.name)) ||
        Math.abs(a.at - place.span.start) - Math.abs(b.at - place.span.start),
    );
  const { file: path, name } = anchors[0] ?? {};
  if (!path) return undefined;
  const evidence = [await pointerIn(snapshot, path, name)];
  const inProse = blockAt(chapter, place.block).type !== 'code';
  if (!name)
    return { why: { id: 'tied-by-citation', path }, evidence, firm: inProse && claim.name.code && !claim.name.inner };
  return { why: { id: 'tied-by-name', name, path }, evidence, firm: inProse && claim.noun !== undefined };
}

/** The firmest tie that the words around a name give. */
export async function tieOf(site: Site, claim: SymbolClaim): Promise<Tie | undefined> {
  const alike = claim.neighbours.filter(({ form }) => form === claim.name.form).map(textOf);
  const ties = [await tieByAnchor(site, claim), await tieByNeighbours(site.snapshot, alike)];
  return ties.find((tie) => tie?.firm) ?? ties.find(Boolean);
}
