import type { NameMention } from '../../model/claims/names.js';
import type { SettingClaim, Stated, Subjects } from '../../model/claims/values.js';

import { isDistinctive } from '../names/shape.js';
import { literalOf, overlaps } from './stated.js';
import {
  filesAround,
  indexAt,
  linkBetween,
  nameAt,
  namesBefore,
  namesIn,
  placeOf,
  type Site,
  textAfter,
  textBefore,
} from './surroundings.js';

type Cue = SettingClaim['cue'];

const HEDGE = '(?:约|大约|~|about |around |roughly )?';
const phrase = (words: string) => new RegExp(String.raw`(?:${words})\s?[:：=]?\s?${HEDGE}\s?$`, 'i');

/** What stands just before a value. A `loose` phrase has other words in it, so it is trusted only before a number. */
const CUES: { cue: Cue; before: RegExp; loose?: true }[] = [
  {
    cue: 'default',
    before: phrase(
      '(?:默[认認]|缺省|預設)(?:值|情况下)?[都就均则也]?(?:[为為]|是|取|用|使用|设为|等于)?|(?:回退|回落|兜底)[到为]',
    ),
  },
  {
    cue: 'default',
    before: phrase(String.raw`\bdefault(?:s|ing)?(?: value)?(?: is| to| of|,)?|\bfall(?:s|ing) back to`),
  },
  { cue: 'default', before: phrase(String.raw`(?:默认|缺省)[^\d，。；、,;()（）不]{1,10}`), loose: true },
  {
    cue: 'default',
    before: phrase(String.raw`\bdefault(?: [\w-]{1,30}){1,3} (?:is|of)|\bby default,?(?: [a-z]{1,15}){0,4}`),
    loose: true,
  },
  {
    cue: 'maximum',
    before: phrase(
      '硬?上限(?:为|是)?|最[多大长高](?:值|允许|重试|保留|只能)?(?:为|是)?|至多|不(?:能|得)?超过|封顶(?:为|在)?',
    ),
    loose: true,
  },
  {
    cue: 'maximum',
    before: phrase(
      String.raw`\b(?:at most|up to|(?:capped|caps?) at|limited to|no more than|(?:max(?:imum)?|limit|cap)(?: is| of)?)`,
    ),
    loose: true,
  },
  {
    cue: 'minimum',
    before: phrase(String.raw`下限(?:为|是)?|最[少小短低]值?(?:为|是)?|\bminimum(?: is| of)?`),
    loose: true,
  },
];
const DEFAULT_AFTER = /^(?:\s?[a-z]{0,12} by default\b|\s?[（(](?:the )?(?:default|默认值?)[)），,])/i;
/** Between a name and the value that it has. */
const IS = new RegExp(
  String.raw`^(?:常量|constant)?\s?(?:[=:：(（]|,? ?(?:which )?(?:is|are|equals|stays|remains)(?: still| now| currently| always)?(?: (?:set|fixed|hard-?coded|defined|pinned) (?:to|at|as))?|配(?:置?[为成了])?|of|has (?:a|the) value(?: of)?|[，,（(]?(?:的?取?值)?(?:目前|当前|现在|仍然?|被?固定|写死|硬编码|恒|就|被?定义|被?设置?)?(?:为|是|等于|成)|停在|固定在?|)\s?${HEDGE}$`,
  'i',
);
/** Between a name and a cue that is about it. */
const OWNS_CUE =
  /^(?:参数|选项|字段|配置项?|option|setting|parameter|field|flag)?[\s,，:：(（—-]{0,4}(?:的|其|可选[，,]|'s|which|has a|with a|is|optional[,;])?$/i;
/** A value in such a sentence is one that the name may be given. */
const SUPPOSING =
  /[当若把将]|如果|假如|假设|一旦|比如|例如|设[为成置]|[改调][为成到]|传入?|\b(?:if|when|whenever|unless|once|with|set|setting|pass|passing|e\.g\.|example|suppose|say|try|use)\b/i;
const SUPPOSING_AFTER = /^\s?(?:时|则|就|或|表示|即[可为]|的话|会|or\b|means\b|disables\b|to\b)/;
/** One end of a range or of a change, an ordinal, or a term of a sum. */
const PARTIAL_BEFORE = /(?:\d\s?[a-z]{0,2}\s?[-–~～→+×*/]|[第从±]|\bfrom)\s?$/;
const PARTIAL_AFTER = /^\s?(?:[-–~～+×*/到至]\s?\d|→|->|[改变调升降]\S?[为到成至])/;
const COUNTING_AFTER = /^\s?(?:[个种类](?!\s?(?:字符|token|并发|[，。；,;)）]|$))|行|lines?\b|of\b)/;

const COLUMNS: [RegExp, Cue][] = [
  [/^(?:默[认認]|缺省|預設)值?(?:[（(].*)?$|^defaults?(?: value)?(?: \(.*)?$/i, 'default'],
  [/^(?:当前|数|常量)?值$|^value$/i, 'is'],
  [/^(?:上限|最大值|max(?:imum)?|limit)$/i, 'maximum'],
];
const ASSIGNMENT =
  /^((?:(?:export|pub|const|let|static|readonly) ){0,3})([A-Za-z_$][\w$.]{0,100})\??(?::\s?[\w<>[\]| ]{1,40}?(?=\s?=))?\s?(=|:|\?\?)\s?(.{1,200}?)[;,]?$/;
const KEY_OF_LINE =
  /^(\s{0,40}(?:(?:export|pub|const|let|readonly|private|public) ){0,3}["']?)([A-Za-z_]\w{0,100})["']?\??\s?[:=]/;
const CONSTANT = /^[A-Z_][A-Z\d_]+$/;
/** Between two values that share one cue. */
const LISTED_WITH = /^[次个条步轮]?\s?(?:[/、]|,? ?and|和|与)$/;
const MOST_NAMES = 3;

function cueBefore(site: Site, stated: Stated): { cue: Cue; from: number; loose?: true } | undefined {
  const before = textBefore(site, stated.from);
  for (const { cue, before: pattern, loose } of CUES) {
    const match = (!loose || stated.type !== 'string') && pattern.exec(before);
    if (match && (!loose || stated.type === 'number' || stated.type === 'list'))
      return { cue, loose, from: stated.from - match[0].length };
  }
  return DEFAULT_AFTER.test(textAfter(site, stated.to)) ? { cue: 'default', from: stated.from } : undefined;
}

/** The names that head a cell's row. */
function rowNames({ row, passage }: Site): NameMention[] {
  const heads = row.filter((cell) => cell.block < passage.block).map(namesIn);
  return heads.find((names) => names.length > 0) ?? [];
}

/** The key on a comment's own line of code, or on the next line when the comment stands alone. */
function commentedKey({ reading, passage }: Site): NameMention[] {
  const prose = reading.document.blocks[passage.block]?.prose;
  if (passage.role !== 'comment' || !prose) return [];
  const at = indexAt(prose, passage.span.start);
  for (const from of [prose.text.lastIndexOf('\n', at) + 1, prose.text.indexOf('\n', at) + 1]) {
    const [, lead, key] = KEY_OF_LINE.exec(prose.text.slice(from, from + 200).split('\n', 1)[0] ?? '') ?? [];
    if (key) return [nameAt(prose, from + (lead?.length ?? 0), key)];
  }
  return [];
}

/** A name in brackets just after the value: "30 seconds (`TIMEOUT_MS`)". */
function nameAfter(site: Site, stated: Stated): NameMention | undefined {
  const name = site.names.find((each) => each.from >= stated.to);
  const link = name && linkBetween(site, stated.to, name.from);
  return link !== undefined && /^[^\d,，。;；、()（）]{0,12}[(（](?:见|即|see)?[\s,，的]{0,3}$/.test(link)
    ? name
    : undefined;
}

function subjectsOf(site: Site, stated: Stated, cueFrom: number): Omit<Subjects, 'files'> {
  const before = namesBefore(site, stated.from).filter(
    (name) => !site.values.some((value) => value !== stated && overlaps(value, name) && cueBefore(site, value)),
  );
  const after = nameAfter(site, stated);
  const heads = [...rowNames(site), ...commentedKey(site)];
  const link = before[0] && (before[0].from >= cueFrom ? '' : linkBetween(site, before[0].to, cueFrom));
  if (link !== undefined && (OWNS_CUE.test(link) || IS.test(link))) {
    return { names: [...before.slice(0, 1), ...(after ? [after] : [])], direct: true };
  }
  const names = [...(after ? [after] : []), ...before.slice(0, 2), ...heads, ...site.row.flatMap(namesIn)];
  return { names: names.slice(0, MOST_NAMES), direct: !after && before.length === 0 && heads.length === 1 };
}

function claimOf(
  site: Site,
  stated: Stated,
): Omit<SettingClaim, 'kind' | 'block' | 'span' | 'about' | 'stated' | 'files' | 'explicit'> | undefined {
  const [before, after] = [textBefore(site, stated.from), textAfter(site, stated.to)];
  if (PARTIAL_BEFORE.test(before) || PARTIAL_AFTER.test(after)) return undefined;
  const column = COLUMNS.find(([header]) => header.test(site.header ?? ''))?.[1];
  if (column && /^[约~]?\s?$/.test(before)) {
    const names = rowNames(site);
    return { cue: column, names, direct: names.length === 1 && /^[^/,，、]*$/.test(after.replace(/[（(].*/, '')) };
  }
  const cued = cueBefore(site, stated);
  const isWord = stated.type === 'number' && !stated.unit && !/\d/.test(stated.written);
  if (cued && !(cued.loose && isWord && (stated.value === 1 || cued.cue === 'default'))) {
    const subjects = subjectsOf(site, stated, cued.from);
    return {
      cue: cued.cue,
      ...subjects,
      direct:
        subjects.direct &&
        !(
          cued.loose &&
          cued.cue === 'default' &&
          !site.names.some((name) => name.from >= cued.from && name.to <= stated.from)
        ),
    };
  }
  if (
    isWord ||
    /^(?:一|one\b)/i.test(stated.written) ||
    (stated.type === 'number' && !stated.unit && COUNTING_AFTER.test(after))
  )
    return undefined;

  const [name] = namesBefore(site, stated.from);
  const link = name && linkBetween(site, name.to, stated.from);
  if (
    name &&
    link !== undefined &&
    IS.test(link) &&
    (link !== '' || stated.type === 'number') &&
    (stated.type !== 'string' || /[^(（:：]/.test(link) || /^['"]/.test(stated.written))
  ) {
    // In a diagram or a listing, `limit = 5` is one step of a story and `run(): 30` gives a line.
    const isAside = site.passage.role !== 'sentence' && site.passage.role !== 'cell' && !CONSTANT.test(name.written);
    const cue = isAside || isSupposed(site, name.from, stated.to) ? 'use' : 'is';
    return name.call ? undefined : { cue, names: [name], direct: true };
  }
  if (stated.type !== 'number') return undefined;
  const named = nameAfter(site, stated);
  if (named) return { cue: 'is', names: [named], direct: false };
  return stated.unit && stated.unit.dimension !== 'ratio'
    ? { cue: 'is', ...subjectsOf(site, stated, stated.from), direct: false }
    : undefined;
}

function isSupposed(site: Site, from: number, to: number): boolean {
  const clause =
    textBefore(site, from)
      .split(/[，。；;]/)
      .at(-1) ?? '';
  return SUPPOSING.test(clause) || SUPPOSING_AFTER.test(textAfter(site, to));
}

/** Code spans such as `LIMIT = 5`, `limit: 5` and `limit ?? 5`. */
function assignmentsIn(site: Site): SettingClaim[] {
  let lastDefault: number | undefined;
  return site.passage.prose.marks.flatMap((mark): SettingClaim[] => {
    const [, keywords = '', key, operator, written = ''] =
      (mark.type === 'code' && ASSIGNMENT.exec(site.text.slice(mark.from, mark.to))) || [];
    const value = literalOf(written);
    if (!key || !value || site.files.some((file) => !file.target && overlaps(file, mark))) return [];
    const from = mark.from + site.text.slice(mark.from, mark.to).lastIndexOf(written);
    const stated = { ...value, written, from, to: from + written.length };
    const follows = lastDefault !== undefined && LISTED_WITH.test(linkBetween(site, lastDefault, mark.from) ?? '');
    const isDefault =
      follows ||
      operator === '??' ||
      cueBefore(site, { type: 'null', written, from: mark.from, to: mark.to })?.cue === 'default';
    lastDefault = isDefault ? mark.to : undefined;
    const isConstant = CONSTANT.test(key) && !isSupposed(site, mark.from, mark.to);
    const names = [nameAt(site.passage.prose, mark.from + keywords.length, key)];
    const cue = isDefault ? 'default' : isConstant ? 'is' : 'use';
    return [
      {
        ...placeOf(site, stated),
        about: 'setting',
        cue,
        stated,
        names,
        direct: true,
        explicit: cue !== 'use',
        files: filesAround(site, mark),
      },
    ];
  });
}

export function settingClaims(site: Site): SettingClaim[] {
  let lastDefault: number | undefined;
  const inProse = site.values.flatMap((stated): SettingClaim[] => {
    const follows =
      stated.type === 'number' &&
      lastDefault !== undefined &&
      LISTED_WITH.test(linkBetween(site, lastDefault, stated.from) ?? '');
    const claim = follows ? { cue: 'default' as const, names: rowNames(site), direct: false } : claimOf(site, stated);
    lastDefault = claim?.cue === 'default' ? stated.to : undefined;
    if (!claim) return [];
    const files = filesAround(site, stated);
    const isTied = claim.names.length > 0 || files.length > 0 || claim.cue === 'default';
    const isNumber = stated.type === 'number';
    const isNamed = claim.direct && claim.names.some(({ written }) => isDistinctive(written));
    const explicit = claim.cue === 'default' ? claim.direct || isNumber : claim.cue === 'is' && isNamed && isNumber;
    return isTied ? [{ ...placeOf(site, stated), about: 'setting', stated, files, explicit, ...claim }] : [];
  });
  return [...inProse, ...assignmentsIn(site)];
}
