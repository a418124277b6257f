import { namesIn } from '../../../../src/document/mentions/kinds.js';
import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import type { Stated, Subjects } from '../../../../src/model/claims/values.js';
import { indexAt } from '../../../../src/model/prose.js';
import { DEFINES, GLOSSED_BY, IS, OWNS_CUE } from './phrases.js';
import { linkBetween, nameAt, namesBefore, type ValuePassage } from './surroundings.js';

const KEY_OF_LINE =
  /^(\s{0,40}(?:(?:export|pub|const|let|readonly|private|public) ){0,3}["']?)([A-Za-z_]\w{0,100})["']?\??\s?[:=]/;
const LONGEST_LINE = 200;
const MOST_NAMES = 3;

/** The names that head a cell's row. */
export function rowNames({ row, passage }: ValuePassage): NameMention[] {
  const heads = row.filter((cell) => cell.block < passage.block).map(namesIn);
  return heads.find((names) => names.length > 0) ?? [];
}

/** The key on a comment's own line of code, or on the next line when the comment stands alone. */
function commentedKey({ reading, passage }: ValuePassage): NameMention[] {
  const prose = reading.document.blocks[passage.block]?.prose;
  if (passage.role !== 'comment' || !prose) return [];
  const at = indexAt(prose, passage.span.start);
  for (const from of [prose.text.lastIndexOf('\n', at) + 1, prose.text.indexOf('\n', at) + 1]) {
    const [, lead = '', key] =
      KEY_OF_LINE.exec(prose.text.slice(from, from + LONGEST_LINE).split('\n', 1)[0] ?? '') ?? [];
    if (key) return [nameAt(prose, from + lead.length, key)];
  }
  return [];
}

/** The name that an entry of a reference defines: it opens the paragraph or the item above, or is the whole heading. */
function definedName({ document, passages, passagesOf }: Reading, passage: Passage): NameMention[] {
  const own = document.blocks[passage.block];
  const above = own?.leadIn ?? document.sections[own?.section ?? 0]?.heading;
  for (const block of passage.role === 'sentence' ? [passage.block, above] : []) {
    const opening = passages[passagesOf[block ?? -1]?.[0] ?? -1];
    const name = opening?.mentions[0];
    if (name?.type === 'name' && name.from === 0 && DEFINES.test(opening?.prose.text.slice(name.to) ?? ''))
      return [name];
  }
  return [];
}

export function nameAfter(within: ValuePassage, stated: Stated): NameMention | undefined {
  const name = within.names.find((each) => each.from >= stated.to);
  return name && GLOSSED_BY.test(linkBetween(within, stated.to, name.from) ?? '') ? name : undefined;
}

/** The names that a value may be of. `taken` are those that stand for values, or have been given theirs. */
export function subjectsOf(
  within: ValuePassage,
  stated: Stated,
  cueFrom: number,
  taken: (name: NameMention) => boolean,
): Omit<Subjects, 'files'> {
  const before = namesBefore(within, stated.from).filter((name) => !taken(name));
  const [nearest] = before;
  const gloss = nameAfter(within, stated);
  const after = gloss ? [gloss] : [];
  const link = nearest && (nearest.from >= cueFrom ? '' : linkBetween(within, nearest.to, cueFrom));
  if (nearest && link !== undefined && (OWNS_CUE.test(link) || IS.test(link))) {
    // In "the `limit` option of `open`", it is the first name that has a value.
    const [, member] = before;
    const isMember = member && /^(?:\w{1,12} )?(?:of|on|in)$/.test(linkBetween(within, member.to, nearest.from) ?? '');
    return { names: [...(isMember ? [member] : []), nearest, ...after], direct: true };
  }

  const heads =
    [rowNames(within), commentedKey(within), definedName(within.reading, within.passage)].find(
      (names) => names.length > 0,
    ) ?? [];
  const names = new Set([...after, ...before.slice(0, 2), ...heads, ...within.row.flatMap(namesIn)]);
  const direct = heads.length === 1 && [...after, ...before].every((name) => name === heads[0]);
  return {
    names: [...names].filter((name) => !taken(name)).slice(0, MOST_NAMES),
    direct: direct && !heads.some(taken),
  };
}
