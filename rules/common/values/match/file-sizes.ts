import { filesIn } from '../../../../src/document/mentions/kinds.js';
import type { FileMention } from '../../../../src/model/claims/files.js';
import type { FileSizeClaim, Quantity, Stated } from '../../../../src/model/claims/values.js';
import { allMatches } from '../../../../src/model/matches.js';
import { spanOf } from '../../../../src/model/prose.js';
import { linkBetween, placeOf, textAfter, textBefore, type ValuePassage } from './surroundings.js';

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

const HEDGE = '(?:大?约|近|~|不到|超过|about|around|roughly|nearly|under|over|more than)?';
/** Between a file and its size. */
const HOLDS = new RegExp(
  String.raw`^(?:这个)?(?:文件)?[里中]?[\s，,:：(（—–-]{0,4}(?:(?:全文件?|整个文件|本身|目前|现在|一共|总共|总计|[共只仅就才也]){0,3}(?:有|包含|含|是|长|写了|(?:末尾)?(?:附|自?带)[了有]?|的(?:(?:测试|用例|行)数量?[为是有])?)?|(?:which |now |currently |together ){0,2}(?:is(?: an?)?|weighs in at|comes to|covers \w{2,8} with|has|have|(?:ships|comes) with|holds?|contains?|runs?(?: to)?|spans|with|at|defines|all)?(?: (?:only|just|exactly|a total of))?)\s?${HEDGE}$`,
  'i',
);
/** Between a size and its file. */
const OF_FILE = /^(?:的|代码的|in|of|file)?$/;
const PART_OF_FILE =
  /(?:[第前后头末这那–~-]|新增了?|增加了?|删除了?|最后|\b(?:first|last|next|top|adds?|added|new|these|those))\s?$/i;
/** After a count of tests: what is said of them picks them out from the file's others. */
const PICKED_OUT =
  /^(?:(?:that|which|for|about|on|marked|skipped|failing|failed)\b|(?!全部?|都|均|通过|覆盖|左右|以上|[和与及共])\p{sc=Han})/u;
/** After "N tests in a file": nothing, or what is said of a whole run. */
const OF_WHOLE_RUN = /^(?:$|[.,;:(]|(?:all |still |now )?(?:pass|succeed|ran|run|are green))/;
/** "的用例数为 5" names what is counted as a column does. */
const FRONTED = /的(\S{1,4}数量?)[为是有]\s?$/;
const JOINED = /^(?:[、,，+]|和|与|及|,? ?and)?$/;
const TEST_PATH = /(?<![\w./@-])[\w./@-]{0,200}(?:[._](?:test|spec)|\btest_\w{1,100})\.\w{1,4}\b/g;

/** The file before a size, with those listed together with it. */
function holdersOf(within: ValuePassage, stated: Stated): FileMention[] {
  const before = within.files.filter((file) => file.to <= stated.from);
  const holders: FileMention[] = [];
  for (const file of before.reverse()) {
    const link = linkBetween(within, file.to, holders[0]?.from ?? stated.from);
    if (link === undefined || !(holders.length ? JOINED : HOLDS).test(link)) break;
    // In "a.ts (10 lines), b.ts (20 lines)" each has its own.
    if (holders.length && !/共|总|together|total|have|hold |contain /.test(textBefore(within, stated.from))) break;
    holders.unshift(file);
  }
  return holders;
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

function claimOf(within: ValuePassage, found: Stated<Quantity>): FileSizeClaim | undefined {
  const after = textAfter(within, found.to);
  const size = SIZES.find(
    ({ noun, column }) =>
      noun.test(after) ||
      (column.test(within.header ?? '') && !after) ||
      column.test(FRONTED.exec(textBefore(within, found.from))?.[1] ?? ''),
  );
  if (!size || PART_OF_FILE.test(textBefore(within, found.from).replace(/\s[–-]\s$|(?<!\d)~$/, ''))) return undefined;
  const to = found.to + (size.noun.exec(after)?.[0].length ?? 0);
  // Of "17/18 passed", the second number is the one that the source can tell.
  const total = /^\/(\d+)/.exec(after);
  const stated = total ? { ...found, value: Number(total[1]), written: found.written + total[0] } : found;
  const claim = (files: FileMention[], direct: boolean): FileSizeClaim | undefined =>
    files.length > 0 && files.every((file) => file.lines.length === 0)
      ? { ...placeOf(within, { from: stated.from, to }), about: size.about, stated, files, direct }
      : undefined;

  // Lines that are few, or counted in words, are a passage of the file.
  if (size.about === 'lines' && (!/\d/.test(stated.written) || (stated.value < 2 && !stated.unit))) return undefined;
  const holders = holdersOf(within, stated);
  // "Its 3 tests" may be some of them, unless all are said to pass.
  const isSome = /的\s?$/.test(textBefore(within, found.from)) && !/全部|都/.test(after);
  const isPickedOut = size.about === 'tests' && PICKED_OUT.test(textAfter(within, to).trimStart());
  // In "`open`（`a.ts` 90 行）" the number may as well be the line of the name.
  const mayCite =
    size.about === 'lines' &&
    /^\s?行/.test(after) &&
    holders.some(
      (file) =>
        linkBetween(within, file.to, stated.from) === '' &&
        within.names.some(({ to: end }) => /^[(（]$/.test(linkBetween(within, end, file.from) ?? '')),
    );
  if (holders.length > 0) return claim(holders, !isSome && !isPickedOut && !mayCite);
  const next = within.files.find((file) => file.from >= to);
  const isFronted = /^At $/.test(within.text.slice(0, stated.from));
  if (next && isFronted && linkBetween(within, to, next.from) === ',') return claim([next], true);
  if (next && OF_FILE.test(linkBetween(within, to, next.from) ?? '?')) {
    const isAll =
      /\b(?:all|the) $/i.test(textBefore(within, found.from)) ||
      OF_WHOLE_RUN.test(textAfter(within, next.to).trimStart());
    return claim([next], (size.about === 'tests' && isAll) || !/in|of/.test(within.text.slice(to, next.from)));
  }
  const inRow = within.row.flatMap(filesIn);
  if (inRow.length === 1 && HOLDS.test(within.text.slice(0, stated.from))) return claim(inRow, true);
  if (within.files.length === 1) return claim(within.files, false);
  return size.about === 'tests' && /通过|pass/i.test(within.text) ? claim(filesRun(within), true) : undefined;
}

export const fileSizeClaims = (within: ValuePassage): FileSizeClaim[] =>
  within.values.flatMap((stated) => (stated.type === 'number' && claimOf(within, stated)) || []);
