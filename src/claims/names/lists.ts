import type { Passage, Reading } from '../../model/chapter.js';
import type { NameMention, Noun } from '../../model/claims/names.js';
import type { ProseBlock } from '../../model/document.js';
import { remembered } from '../../model/memo.js';
import { anyOf, masked } from './cues.js';
import { isMemberNoun, nounBeside, nounOfHeader, speaksOfMembers } from './nouns.js';

/** Names that a text gives side by side: an enumeration, a table's column, or the first words of a list's items. */
export interface NameList {
  names: NameMention[];
  noun?: Noun;
  owner?: NameMention;
}

const SEPARATOR = /^(?:\s?[(（][^()（）]{0,40}[)）])?\s{0,2}(?:[,，、/|+]|,? ?(?:and|or)|以及|和|与|及|或)\s{0,2}$/;
const LONGEST_GAP = 48;

/** Between a type and the members that follow: "`Job` has the fields", "`Job` 的". */
const HAS = anyOf(
  [
    /['’]s/,
    / (?:\w{1,12} )?(?:has|carries|holds|exposes|declares|defines|contains|provides|offers|accepts|includes|supports)(?: \w{1,12}){0,3}:?/,
    /\s?(?:类|接口|类型|结构体?|对象)?(?:[上里中]?的|只?有|包含|包括|[里中]?带有|携带|暴露|提供|定义了)(?:[^，。；,;]{0,6}(?:字段|属性|方法|成员|选项|参数)(?:有|包括|是|为)?)?[：:]?/,
  ],
  (body) => `^${body}\\s?$`,
);
/** Between members and the type that follows: "the `id` field of `Job`". */
const OF = /^ (?:fields?|propert(?:y|ies)|methods?|options?|members?|attributes?) (?:of|on|in) (?:the |an? )?$/;

export const namesIn = ({ mentions }: Pick<Passage, 'mentions'>): NameMention[] =>
  mentions.filter((mention) => mention.type === 'name');

const isTypeName = ({ form, parts, call, inner }: NameMention): boolean =>
  form === 'identifier' && !call && !inner && /^_?[A-Z]\w*[a-z]/.test(parts.at(-1) ?? '');

function gap(passage: Passage, left?: NameMention, right?: NameMention): string {
  return left && right && right.from - left.to <= LONGEST_GAP ? masked(passage, left.to, right.from) : '\n';
}

/** A passage's names, in runs that only commas and conjunctions divide. A lone name is a run of one. */
export function enumerationsIn(passage: Passage): NameList[] {
  const runs: NameMention[][] = [];
  for (const name of namesIn(passage)) {
    const run = runs.at(-1);
    if (run && SEPARATOR.test(gap(passage, run.at(-1), name))) run.push(name);
    else runs.push([name]);
  }
  return runs.map((names, at) => {
    const [first, last] = [names[0] as NameMention, names.at(-1) as NameMention];
    const [before, after] = [runs[at - 1], runs[at + 1]];
    const owners = [
      before?.length === 1 && HAS.test(gap(passage, before[0], first)) ? before[0] : undefined,
      after?.length === 1 && OF.test(gap(passage, last, after[0])) ? after[0] : undefined,
    ];
    return {
      names,
      noun: nounBeside(passage, { from: first.from, to: last.to }),
      owner: owners.find((each) => each && isTypeName(each)),
    };
  });
}

/** The one type that the sentence or heading before a table or list names, and that sentence's text. */
function introduction(reading: Reading, block: ProseBlock): { owner?: NameMention; text: string } {
  const leadIn = block.leadIn ?? reading.document.sections[block.section]?.heading;
  const passage = reading.passages[reading.passagesOf[leadIn ?? -1]?.at(-1) ?? -1];
  const types = passage ? namesIn(passage).filter((name) => isTypeName(name)) : [];
  return { owner: types.length === 1 ? types[0] : undefined, text: passage ? masked(passage, 0, 400) : '' };
}

/** The names that open the cells of one column, or the items of one list. */
export function columnsIn(reading: Reading): NameList[] {
  const columns = new Map<string, NameList>();
  const headers = new Map<string, string>();
  for (const [index, block] of reading.document.blocks.entries()) {
    if (block.type !== 'cell' && block.type !== 'paragraph') continue;
    const key = block.cell ? `${block.cell.table}:${block.cell.column}` : block.item && `${block.item.list}`;
    if (block.cell?.row === 0 && key) headers.set(key, block.prose.text);
    const passage = reading.passages[reading.passagesOf[index]?.[0] ?? -1];
    const name = passage && namesIn(passage)[0];
    if (!key || !name || name.from > 0 || block.cell?.row === 0) continue;
    const column = remembered(columns, key, (): NameList => {
      const noun = nounOfHeader(headers.get(key) ?? '');
      const { owner, text } = introduction(reading, block);
      const ofMembers = isMemberNoun(noun) || (!block.cell?.column && speaksOfMembers(text));
      return { names: [], noun, owner: ofMembers ? owner : undefined };
    });
    column.names.push(name);
  }
  return [...columns.values()];
}
