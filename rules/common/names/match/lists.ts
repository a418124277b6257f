import { namesIn } from '../../../../src/document/mentions/kinds.js';
import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { NameMention, Noun, SymbolClaim } from '../../../../src/model/claims/names.js';
import type { ProseBlock } from '../../../../src/model/document.js';
import { remembered } from '../../../../src/model/memo.js';
import { masked } from '../../../../src/phrases/mask.js';
import { isMemberNoun, nounBeside, nounOfHeader, speaksOfMembers } from '../../../../src/phrases/names/nouns.js';
import { belongsTo, isTypeName, ownershipAfter } from '../../../../src/phrases/names/ownership.js';
import { rowOwnersIn } from './row-owners.js';

/** Names that a text gives side by side: an enumeration, a table's column, or the first words of a list's items. */
export interface NameList {
  names: NameMention[];
  noun?: Noun;
  owner?: SymbolClaim['owner'];
}

const SEPARATOR =
  /^(?:\s?[(（][^()（）]{0,40}[)）])?(?:、[a-z]{2,12}){0,2}\s{0,2}(?:[,，、/|+]|,? ?(?:and|or)|以及|和|与|及|或)\s{0,2}(?:(?:its|an?) )?$/;
/** Between just two names, this begins a new clause sooner than it joins them. */
const NEW_CLAUSE = /^\s?(?:，|, and|,(?= an? | its ))\s?(?:(?:its|an?) )?$/;
const FUNCTIONS = /(?<!member )\bfunctions?\b|(?<!成员|构造)函数/i;
/** Well into a masked sentence, a name that more words follow. */
const MODIFIER = /^[^\uFFFC]{12,400}\uFFFC [a-z]{2,20} [a-z]/;
const LONGEST_GAP = 48;

const NEIGHBOURS_EACH_SIDE = 4;

/** The few items on either side of one. */
export const beside = <Item>(items: Item[], at: number): Item[] => [
  ...items.slice(Math.max(0, at - NEIGHBOURS_EACH_SIDE), at),
  ...items.slice(at + 1, at + 1 + NEIGHBOURS_EACH_SIDE),
];

function gap(passage: Passage, left?: NameMention, right?: NameMention): string {
  return left && right && right.from - left.to <= LONGEST_GAP ? masked(passage, left.to, right.from) : '\n';
}

function runsIn(passage: Passage): NameMention[][] {
  const runs: NameMention[][] = [];
  for (const name of namesIn(passage)) {
    const run = runs.at(-1);
    if (run && SEPARATOR.test(gap(passage, run.at(-1), name))) run.push(name);
    else runs.push([name]);
  }
  return runs.flatMap((run) =>
    run.length === 2 && NEW_CLAUSE.test(gap(passage, run[0], run[1])) ? run.map((name) => [name]) : [run],
  );
}

const soleType = (run?: NameMention[]): NameMention | undefined =>
  run?.length === 1 && run[0] && isTypeName(run[0]) ? run[0] : undefined;

/** A passage's names, in runs that only commas and conjunctions divide. A lone name is a run of one. */
export function enumerationsIn(passage: Passage): NameList[] {
  return runsIn(passage).map((names, at, runs): NameList => {
    const noun = nounBeside(passage, { from: names[0]?.from ?? 0, to: names.at(-1)?.to ?? 0 });
    const [before, after] = [soleType(runs[at - 1]), soleType(runs[at + 1])];
    if (after && belongsTo(gap(passage, names.at(-1), after), passage.prose.text.slice(after.to, after.to + 20)))
      return { names, noun: noun ?? 'field', owner: { name: after, how: 'stated' } };
    const how = before && ownershipAfter(gap(passage, before, names[0]));
    return { names, noun, owner: before && how && { name: before, how } };
  });
}

/** The one type that the sentence or heading before a table or list names, and its text. */
function introduction(reading: Reading, block: ProseBlock): { owner?: NameMention; text: string } {
  const leadIn = block.leadIn ?? reading.document.sections[block.section]?.heading;
  const passage = reading.passages[reading.passagesOf[leadIn ?? -1]?.at(-1) ?? -1];
  const types = passage ? namesIn(passage).filter((name) => isTypeName(name) && !name.inner) : [];
  return { owner: types.length === 1 ? types[0] : undefined, text: passage ? masked(passage, 0, 400) : '' };
}

/** The type that is the whole heading of a block's section. */
function typeHeading({ document, passages, passagesOf }: Reading, { section }: ProseBlock): NameMention | undefined {
  const passage = passages[passagesOf[document.sections[section]?.heading ?? -1]?.[0] ?? -1];
  return passage && namesIn(passage).find((name) => isTypeName(name) && name.written === passage.prose.text.trim());
}

/** The names that open the cells of one column, or the items of one list. */
export function columnsIn(reading: Reading): NameList[] {
  const columns = new Map<string, NameList>();
  const headers = new Map<string, Passage | undefined>();
  /** The lists whose introduction only names their type in passing. */
  const inPassing = new Set<NameList>();
  for (const [index, block] of reading.document.blocks.entries()) {
    if (block.type !== 'cell' && block.type !== 'paragraph') continue;
    const key = block.cell ? `${block.cell.table}:${block.cell.column}` : block.item && `${block.item.list}`;
    const passage = reading.passages[reading.passagesOf[index]?.[0] ?? -1];
    if (block.cell?.row === 0 && key) headers.set(key, passage);
    const name = passage && namesIn(passage)[0];
    if (!key || !name || name.from > 0 || block.cell?.row === 0) continue;
    const ofRow = rowOwnersIn(reading).get(index);
    const column = remembered(columns, `${key} ${ofRow?.written}`, (): NameList => {
      const header = headers.get(key);
      const noun = nounOfHeader(header?.prose.text ?? '');
      if (ofRow) return { names: [], noun, owner: { name: ofRow, how: 'stated' } };
      const inHeader = header && namesIn(header).find((each) => each.code && isTypeName(each));
      if (inHeader) return { names: [], noun, owner: { name: inHeader, how: 'adjacent' } };
      const { owner, text } = introduction(reading, block);
      const heading = typeHeading(reading, block);
      const name = isMemberNoun(noun) || !block.cell?.column ? (owner ?? heading) : undefined;
      const ofMembers = isMemberNoun(noun) || (!block.cell?.column && speaksOfMembers(text));
      const how = ofMembers && owner ? 'stated' : 'adjacent';
      const ofFunctions = FUNCTIONS.test(`${text} ${header?.prose.text}`);
      const list: NameList = { names: [], noun, owner: name && { name, how, heading, ofFunctions } };
      if (owner && owner !== heading && MODIFIER.test(text) && !speaksOfMembers(text)) inPassing.add(list);
      return list;
    });
    column.names.push(name);
  }
  // Several rows can bear out such an owner, and one cannot.
  for (const { names, owner } of inPassing) if (owner && names.length === 1) owner.how = 'adjacent';
  return [...columns.values()];
}
