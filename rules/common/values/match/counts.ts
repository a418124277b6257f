import { namesIn } from '../../../../src/document/mentions/kinds.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import type { CountClaim, Counted, Quantity, Stated } from '../../../../src/model/claims/values.js';
import {
  filesAround,
  linkBetween,
  nameAt,
  namesBefore,
  placeOf,
  textAfter,
  textBefore,
  type ValuePassage,
} from './surroundings.js';

const NOUNS: [Counted, zh: string, en: string][] = [
  [
    'fields',
    '字段|欄位|[属屬]性|键|配置项|选项|开关',
    'fields?|propert(?:y|ies)|keys?|attributes?|options?|settings?|knobs?',
  ],
  ['methods', '方法', 'methods?'],
  ['parameters', '参数|參數|入参|形参', 'parameters?|arguments?|params|args'],
  ['members', '成员', 'members'],
  [
    'values',
    '取值|枚举值|值|变体|状态|分支|元素|条目|事件|类型|模式|级别|阶段|钩子|工具',
    'values|variants|states|statuses|outcomes|roles|stages|actions|reasons|alternatives|cases|entries|elements|items|events|kinds|types|modes|levels|phases|hooks|tools|strings|literals|codes|names',
  ],
];
/** Group 1 holds words that narrow what is counted. */
const NOUN_PATTERNS = NOUNS.map(([counted, zh, en]) => ({
  counted,
  pattern: new RegExp(
    String.raw`^(?:\s?[个個种種类项条]\s?([\p{sc=Han}\w ]{0,8}?)(?:${zh})|[ -]((?:[a-z-]{2,15} ){0,2}?)(?:${en})\b)`,
    'u',
  ),
}));
/** A measure word alone, or 种 with any noun, since it counts kinds. */
const BARE_MEASURE = /^\s?(?:(?:[个类项档级]|种\p{sc=Han}{0,4})(?=$|\s?[，。：；:,(（)）—])|态)/u;
const HARMLESS_MODIFIER = /^(?:|可能的?|不同的?|possible |distinct |different )$/;
const NARROWED_AFTER = /^\s?(?:[是会用与和需可被能]|that\b|which\b|for\b|to\b|of (?:interest|note)\b|worth\b|you\b)/;

const KIND =
  '(?:这个)?(?:接口|类型?|联合(?:类型)?|枚举|结构体?|对象|数组|列表|函数|方法|表|interface|type|union|enum|struct|class|object|array|list|function)?';
const HAS = new RegExp(
  String.raw`^${KIND}[里中上]?[\s，,:：(（]{0,2}(?:(?:目前|现在|一共|总共|恰好|正好|[共只仅就也则]){0,2}(?:有|包含|含有?|[定声][义明]了?|列(?:出了?|了)|分为?|由|接[受收]|带[了有]?|支持|提供了?|暴露了?|是)?|(?:which |now |currently |only ){0,2}(?:has|have|defines|declares|contains|holds|lists|takes|accepts|exposes|carries|consists of|is made (?:up )?of|supports|comes in|(?:can (?:take|be)|is) one of|is an?(?: \w{2,12} (?:of|with))?)?(?: (?:exactly|only|just|a total of|a))?)\s?(?:约|about|over|超过|至少|at least)?$`,
  'i',
);
const POSSESSIVE = new RegExp(`^${KIND}[里中上]?(?:的|'s)$`);
const OF_AFTER = /^(?:of|in|on)(?: the)?$/;
/** "Session Hooks (23)" counts what the source calls `SessionHooks`. */
const TITLE_BEFORE = /\b((?:[A-Z][a-z]{1,20} ){1,3}[A-Z][a-z]{1,20}s)\s?[（(]共?\s?$/;

const isCapitalised = ({ parts }: NameMention): boolean => /^[A-Z]\w{2}/.test(parts.at(-1) ?? '');

function nounAfter(
  within: ValuePassage,
  stated: Stated<Quantity>,
): { counted: Counted; to: number; narrowed: boolean } | undefined {
  const after = textAfter(within, stated.to);
  for (const { counted, pattern } of NOUN_PATTERNS) {
    const match = pattern.exec(after);
    // In "three field names" the singular only qualifies another noun.
    if (!match || (/^ .*[a-rt-z]$/.test(match[0]) && stated.value !== 1)) continue;
    const narrowed =
      !HARMLESS_MODIFIER.test(match[1] ?? match[2] ?? '') || NARROWED_AFTER.test(after.slice(match[0].length));
    return { counted, to: stated.to + match[0].length, narrowed };
  }
  const bare =
    BARE_MEASURE.exec(after)?.[0] ??
    (/^[)）]/.test(after) && TITLE_BEFORE.test(textBefore(within, stated.from)) ? '' : undefined);
  return bare === undefined
    ? undefined
    : { counted: /种|态/.test(bare) ? 'values' : 'members', to: stated.to + bare.length, narrowed: false };
}

function titleBefore(within: ValuePassage, stated: Stated): NameMention | undefined {
  const { 0: found, 1: title } = TITLE_BEFORE.exec(textBefore(within, stated.from)) ?? [];
  if (!found || !title) return undefined;
  return {
    ...nameAt(within.passage.prose, stated.from - found.length, title),
    parts: [title.replaceAll(' ', '')],
    code: false,
  };
}

function claimOf(within: ValuePassage, stated: Stated<Quantity>): CountClaim | undefined {
  const noun = nounAfter(within, stated);
  if (!noun || stated.unit || !Number.isInteger(stated.value)) return undefined;
  const files = filesAround(within, stated);
  const isLone = stated.value < 2;
  const base = {
    ...placeOf(within, { from: stated.from, to: noun.to }),
    about: 'count' as const,
    counted: noun.counted,
    stated,
    files,
  };

  const before = namesBefore(within, stated.from);
  const link = before[0] && linkBetween(within, before[0].to, stated.from);
  // In "`a` and `b`, two fields" the names are what is counted.
  const isItem = link === '' && /[和与及、/,]\s?$|\band $/.test(textBefore(within, before[0]?.from ?? 0));
  const canHave =
    before[0]?.form === 'identifier' && (isCapitalised(before[0]) || noun.to - stated.to > 2 || link !== '');
  // "Has a field" and 有一个字段 count nothing.
  if (isLone && !/(?:只有|仅有?|\b(?:only|exactly|just|a))\s?$/.test(textBefore(within, stated.from))) return undefined;
  if (link !== undefined && canHave && !isItem && (HAS.test(link) || POSSESSIVE.test(link))) {
    return { ...base, names: before.slice(0, 1), direct: true, partial: noun.narrowed || POSSESSIVE.test(link) };
  }
  if (isLone) return undefined;
  const next = within.names.find((name) => name.from >= noun.to);
  if (next && OF_AFTER.test(linkBetween(within, noun.to, next.from) ?? '')) {
    return {
      ...base,
      names: [next],
      direct: true,
      partial: noun.narrowed || !/\b(?:the|all|are)\s$/i.test(textBefore(within, stated.from)),
    };
  }
  const title = titleBefore(within, stated);
  const gloss = next && /^[(（]$/.test(linkBetween(within, noun.to, next.from) ?? '') ? [next] : [];
  const names = title
    ? [title]
    : [...gloss, ...before.slice(0, 2), ...within.row.slice(0, 1).flatMap(namesIn)].filter(isCapitalised).slice(0, 1);
  const isTotal =
    title !== undefined ||
    (!isItem && /(?:[共只仅]有?|\b(?:only|exactly|all))\s?$/.test(textBefore(within, stated.from)));
  // With no name beside it, "three kinds" could count anything.
  const isTelling = title !== undefined || noun.to - stated.to > 2;
  return isTelling && (names.length > 0 || files[0]?.lines.length)
    ? { ...base, names, direct: false, partial: noun.narrowed || !isTotal }
    : undefined;
}

export const countClaims = (within: ValuePassage): CountClaim[] =>
  within.values.flatMap((stated) => (stated.type === 'number' && claimOf(within, stated)) || []);
