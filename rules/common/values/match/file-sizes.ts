import { filesIn } from '../../../../src/document/mentions/kinds.js';
import type { FileMention } from '../../../../src/model/claims/files.js';
import type { FileSizeClaim, Quantity, Stated } from '../../../../src/model/claims/values.js';
import { allMatches } from '../../../../src/model/matches.js';
import { spanOf } from '../../../../src/model/prose.js';
import { endsClause, linkBetween, placeOf, textAfter, textBefore, type ValuePassage } from './surroundings.js';

const SIZES = [
  {
    about: 'tests',
    noun: /^(?:\/\d{1,5})?\+?\s?(?:[个条项]?\s?(?:单元|集成)?(?:测试用例|用例|测试(?!文件|套件|目录)|单测)|(?:(?:unit|integration|passing) )?(?:test cases?|tests?(?! files?| suites?)|cases|specs|passed)\b|(?<=\d\s?)(?:全部)?通过)/i,
    column: /^(?:测试|用例|测试用例)数量?$|^用例$|^(?:tests|test cases|cases|test count)$/i,
  },
  {
    about: 'lines',
    noun: /^\+?\s?[多余来]?(?:行(?![为业号内])|-?lines?\b|LOC\b)/,
    column: /^(?:代码|总)?行数$|^(?:lines|loc|line count)$/i,
  },
] as const;

const HEDGE =
  '(?:大?约|近|~|不到|超过|至少有?|about|around|roughly|nearly|under|over|at least|(?:more|fewer|less) than)?';
/** Between a file and its size. */
const HOLDS = new RegExp(
  String.raw`^(?:这个)?(?:文件)?[里中]?[\s，,:：(（—–-]{0,4}(?:(?:全文件?|整个文件|本身|目前|现在|一共|总共|总计|[共只仅就才也]){0,3}(?:有|包含|含|是|长|写了|(?:末尾)?(?:附|自?带)[了有]?|的(?:(?:测试|用例|行)数量?[为是有])?)?|(?:which |now |currently |together ){0,2}(?:is(?: an?)?|weighs in at|comes to|covers \w{2,8} with|has|have|(?:ships|comes) with|holds?|contains?|runs?(?: to)?|spans|with|at|defines|all)?(?: (?:only|just|exactly|a total of))?)\s?${HEDGE}$`,
  'i',
);
/** Between a size and its file. */
const OF_FILE = /^(?:的|代码的|in|of|file)?$/;
const PART_OF_FILE =
  /(?:[第前后头末这那–~-]|新增了?|增加了?|删除了?|最后|\b(?:first|last|next|top|adds?|added|new|these|those))\s?$/i;
/** After a size: words that do not pick a part out of the file. */
const OF_WHOLE =
  /^\s?(?:(?:全部?|都|均)?通过|的?代码|左右|以上|long\b|of code\b|in (?:all|total)\b|(?:that |which )?(?:all )?pass)/;
/** After "N tests in a file": nothing, or what is said of a whole run. */
const OF_WHOLE_RUN = /^(?:$|[.,;:(]|(?:all |still |now )?(?:pass|succeed|ran|run|are green))/;
const JOINED = /^(?:[、,，+]|和|与|及|,? ?and)?$/;
const TEST_PATH = /(?<![\w./@-])[\w./@-]{0,200}(?:[._](?:test|spec)|\btest_\w{1,100})\.\w{1,4}\b/g;

/** The file just before a size. After a list of files, the size may be that of them all. */
function holderOf(within: ValuePassage, stated: Stated): FileMention | undefined {
  const [file, earlier] = within.files.filter(({ to }) => to <= stated.from).reverse();
  if (!file || !HOLDS.test(linkBetween(within, file.to, stated.from) ?? '?')) return undefined;
  const isListed = earlier && JOINED.test(within.text.slice(earlier.to, file.from).trim());
  return isListed && /共|总|together|total|have|hold |contain /.test(textBefore(within, stated.from))
    ? undefined
    : file;
}

/** The test files that the command just above runs. */
function filesRun({ reading, passage }: ValuePassage): FileMention[] {
  const block = reading.document.blocks[passage.block - 1];
  if (block?.type !== 'code' || / -[kt] |--grep|--test-name|::/.test(block.prose.text)) return [];
  return allMatches(block.prose.text, TEST_PATH).map(({ 0: path, index: from }) => {
    const to = from + path.length;
    return { type: 'file', path, written: path, lines: [], code: true, from, to, span: spanOf(block.prose, from, to) };
  });
}

/** The files of which a number, with its noun up to `to`, gives the whole size. */
function filesSized(within: ValuePassage, about: FileSizeClaim['about'], stated: Stated, to: number): FileMention[] {
  const [before, after] = [textBefore(within, stated.from), textAfter(within, to)];
  const holder = holderOf(within, stated);
  if (holder) {
    // "Its 3 tests" may be some of them, unless all are said to pass.
    const isSome = /的\s?$/.test(before) && !/全部|都/.test(textAfter(within, stated.to));
    const isPickedOut = !endsClause(after) && !OF_WHOLE.test(after);
    // In "`open`（`a.ts` 90 行）" the number may as well be the line of the name.
    const mayCite =
      within.text.charAt(to - 1) === '行' &&
      linkBetween(within, holder.to, stated.from) === '' &&
      within.names.some((name) => /^[(（]$/.test(linkBetween(within, name.to, holder.from) ?? ''));
    return isSome || isPickedOut || mayCite ? [] : [holder];
  }
  const next = within.files.find((file) => file.from >= to);
  const link = next && linkBetween(within, to, next.from);
  if (next && OF_FILE.test(link ?? '?')) {
    const isAll = /\b(?:all|the) $/i.test(before) || OF_WHOLE_RUN.test(textAfter(within, next.to).trimStart());
    return (about === 'tests' && isAll) || (link !== 'in' && link !== 'of') ? [next] : [];
  }
  const inRow = within.row.flatMap(filesIn);
  // A file that a remark in the row only mentions is not what the row counts.
  if (inRow.length === 1 && inRow[0]?.from === 0 && HOLDS.test(within.text.slice(0, stated.from))) return inRow;
  return about === 'tests' && within.files.length === 0 && /通过|pass/i.test(within.text) ? filesRun(within) : [];
}

function claimOf(within: ValuePassage, found: Stated<Quantity>): FileSizeClaim | undefined {
  const after = textAfter(within, found.to);
  const size = SIZES.find(({ noun, column }) => noun.test(after) || (column.test(within.header ?? '') && !after));
  if (!size || PART_OF_FILE.test(textBefore(within, found.from).replace(/\s[–-]\s$|(?<!\d)~$/, ''))) return undefined;
  // Lines that are few, or counted in words, are a passage of the file.
  if (size.about === 'lines' && (!/\d/.test(found.written) || (found.value < 2 && !found.unit))) return undefined;
  const to = found.to + (size.noun.exec(after)?.[0].length ?? 0);
  const files = filesSized(within, size.about, found, to);
  if (files.length === 0 || files.some(({ lines, symbol }) => lines.length > 0 || symbol)) return undefined;
  // Of "17/18 passed", the second number is the one that the source can tell.
  const total = /^\/(\d+)/.exec(after);
  const stated = total ? { ...found, value: Number(total[1]), written: found.written + total[0] } : found;
  return { ...placeOf(within, { from: stated.from, to }), about: size.about, stated, files };
}

export const fileSizeClaims = (within: ValuePassage): FileSizeClaim[] =>
  within.values.flatMap((stated) => (stated.type === 'number' && claimOf(within, stated)) || []);
