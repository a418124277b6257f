import { headerOf } from '../../../../src/document/mentions/files/line-columns.js';
import type { Mention, Passage, Reading } from '../../../../src/model/chapter.js';
import type { FileMention } from '../../../../src/model/claims/files.js';
import type { NameMention, SymbolClaim } from '../../../../src/model/claims/names.js';
import { remembered } from '../../../../src/model/memo.js';
import { lastAtOrBefore } from '../../../../src/model/position.js';
import { saysDeclared } from '../../../../src/phrases/files.js';
import { anyOf } from '../../../../src/phrases/mask.js';

const whole = (body: string) => `^\\s?${body}\\s?$`;

/** Between a name and its file. */
const IS_IN = anyOf(
  [
    /(?:\w{1,9},? |[,(] ?)?(?:(?:is|are) (?:(?:defined|declared|implemented|exported) )?(?:in|by|from)|(?:defined|declared|implemented|lives?) in|comes? from)(?: the(?: file| package| module)?)?/,
    /(?:(?:function|class|method|type|interface|constant) )?in/,
    /(?:函数|类|接口|方法|类型|常量)?(?:都|均)?(?:定义|声明|实现)?(?:在|于|位于|来自)/,
  ],
  whole,
);
const HAS_VERB = /\b(?:is|are|lives?|comes?)\b/;
/** Before a name that is only a part of its sentence's subject, as in "the limit for `send` is in". */
const IN_SUBJECT =
  /(?:(?<!\b(?:definition|declaration|implementation|body|code|source|all|both|each) )\b(?:for|of)|\b(?:to|by|with|around)|\b(?:that|which) \w{1,12}s) (?:the )?$/i;
/** Between a file and a name in it. */
const HOLDS = anyOf(
  [
    /['’]s|(?:defines|declares|exports|implements)(?: the)?(?: (?:function|class|type|interface|constant))?/,
    /[里中]?的|[里中]?(?:定义|声明|导出|实现)[了的]?/,
  ],
  whole,
);
/** Between two files, either of which may hold a name. */
const JOINED = anyOf([/\/|,? ?(?:and|or)/, /[、和与及或]/], whole);
const BESIDE = anyOf([/[(（]/, /inside|within/], whole);
/** Between a file of a tree and the name that its comment opens with. */
const COMMENT = /^\s+(?:#|\/\/|←|<-|—|--)\s?$/;
const FILE_COLUMN = anyOf(
  [
    /(?:source )?files?|paths?|locations?|source|defined in|where/,
    /(?:源|核心|所在)?文件(?:路径)?|路径|(?:代码|源码|定义)?位置/,
  ],
  whole,
);

/** Heads a column of other code, which has to do with the row's file but is not in it. */
const OTHERS_COLUMN =
  /\b(?:call(?:ers?|ed|s)|use[drs]|depend\w{1,6}|consumers?|related|inputs?|outputs?|returns?)\b|调用|依赖|使用者|相关|输[入出]|返回/i;

const isWholeFile = (mention?: Mention): mention is FileMention =>
  mention?.type === 'file' && mention.lines.length === 0;

/** For each cell that holds nothing but a name: the file in its row's column of files. */
export function filesOfRows({ document, passages, passagesOf }: Reading): Map<number, FileMention> {
  const ofOthers = (cell: number) => OTHERS_COLUMN.test(headerOf(document, cell));
  const fileColumns = new Set<string>();
  const rows = new Map<string, { names: number[]; files: Mention[] }>();
  for (const [index, block] of document.blocks.entries()) {
    if (block.type !== 'cell' || !block.cell) continue;
    const { table, row, column } = block.cell;
    if (row === 0 && FILE_COLUMN.test(block.prose.text)) fileColumns.add(`${table}:${column}`);
    const mentions = (passagesOf[index] ?? []).flatMap((at) => passages[at]?.mentions ?? []);
    const found = remembered(rows, `${table}:${row}`, () => ({ names: [], files: [] }));
    if (fileColumns.has(`${table}:${column}`)) found.files = found.files.concat(mentions);
    else if (mentions[0]?.type === 'name' && mentions[0].written === block.prose.text.trim() && !ofOthers(index))
      found.names.push(index);
  }
  // With several names in a row, the file may be that of any one.
  return new Map(
    [...rows.values()].flatMap(({ names: [name, another], files: [file, other] }) =>
      name !== undefined && !another && !other && isWholeFile(file) ? [[name, file] as const] : [],
    ),
  );
}

/** The file that a sentence puts a name, or a run of names, in. */
export function homeOf(
  { prose, mentions, role }: Passage,
  names: readonly NameMention[],
  ofRow?: FileMention,
): SymbolClaim['home'] {
  const [first, last] = [names[0] as NameMention, names.at(-1) as NameMention];
  const indexOf = (name: NameMention) => lastAtOrBefore(mentions, name.from, ({ from }) => from);
  const between = (left: Mention, right: Mention) => prose.text.slice(left.to, Math.min(right.from, left.to + 60));
  const areJoined = (left?: Mention, right?: Mention) =>
    left?.type === 'file' && right?.type === 'file' && JOINED.test(between(left, right));
  const alone = (at: number) =>
    areJoined(mentions[at - 1], mentions[at]) || areJoined(mentions[at], mentions[at + 1]) ? undefined : mentions[at];
  const [before, after] = [alone(indexOf(first) - 1), alone(indexOf(last) + 1)];
  if (role === 'line' && isWholeFile(before) && COMMENT.test(between(before, first)))
    return { file: before, how: 'adjacent' };
  const stated = (file: FileMention): SymbolClaim['home'] => ({
    file,
    how: saysDeclared(prose.text, { from: first.from, to: last.to }, file) ? 'declared' : 'stated',
  });
  if (isWholeFile(after) && IS_IN.test(between(last, after))) {
    const isOfOther =
      HAS_VERB.test(between(last, after)) &&
      IN_SUBJECT.test(prose.text.slice(Math.max(0, first.from - 40), first.from));
    return isOfOther ? undefined : stated(after);
  }
  if (isWholeFile(before) && HOLDS.test(between(before, first))) return stated(before);
  if (isWholeFile(after) && names.length === 1 && BESIDE.test(between(last, after)))
    return { file: after, how: 'adjacent' };
  return ofRow && { file: ofRow, how: 'adjacent' };
}
