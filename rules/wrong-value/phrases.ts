import type { SettingClaim } from '../../src/model/claims/values.js';
import { anyOf } from '../../src/phrases/mask.js';

type Cue = SettingClaim['cue'];

const HEDGE = '(?:大?约|~|about|around|roughly|approximately)?';
const justBefore = (...rows: RegExp[]) => anyOf(rows, (body) => String.raw`${body}\s?[:：=]?\s?${HEDGE}\s?$`);
const wholly = (...rows: RegExp[]) => anyOf(rows, (body) => `^${body}$`);

export const DEFAULTS_TO = justBefore(
  /(?:默[认認]|缺省|預設)(?:值|情况下)?[都就均则也]?(?:[为為]|是|取|用|使用|设为|等于)?/,
  /(?:回退|回落|兜底)[到为]/,
  /\bdefault(?: value)?(?: is| to| of|,)?|\bdefault(?:s|ing|ed)(?: to|:)/,
  /[不未没]有?(?:传|填|写|设置?|配置?|指定)(?:时|的话)?[，,]?[就则]?[是为取按用]/,
  /\bfall(?:s|ing) back to/,
);

/** Just before a name: "the default of `limit` is 5". */
export const DEFAULT_OF = justBefore(
  /\bdefault(?: value)?(?: of| for)?(?: the)?|\bby default,?(?: the)?/,
  /默认(?:的|情况下[，,]?)?/,
);

export const COLUMNS: [RegExp, Cue][] = [
  [wholly(/(?:默[认認]|缺省|預設)值?(?:[（(].*)?/, /defaults?(?: value)?(?: \(.*)?/), 'default'],
  [wholly(/(?:当前|数|常量)?值/, /value/), 'is'],
];

const ADVERB = '(?: ?(?:still|now|currently|always|just|only))?';
/** What may follow a name before its verb: its kind, and the file that holds it, whose path has been cut out. */
const APPOSITION = String.raw`(?:常量|参数|选项|字段|constant|option|setting|parameter|field)?\s?(?:(?:in|from) {1,2})?`;

/** Between a name and the value that it has. */
export const IS = anyOf(
  [
    /==?|[:：(（—–]?/,
    new RegExp(
      `,? ?(?:which )?${ADVERB} ?(?:is|are|equals)${ADVERB}(?: (?:set|fixed|hard-?coded|defined) (?:to|at|as))?`,
    ),
    /[，,（(]?(?:的?取?值)?(?:目前|当前|现在|仍然?|[就都均也]){0,2}(?:被?(?:固定|写死|硬编码|定义))?(?:[为為是]|等于)/,
  ],
  (body) => String.raw`^${APPOSITION}${body}\s?${HEDGE}$`,
);

/** Before a name or after its value: this is what it is when no one sets it. */
const UNSET = anyOf([
  /\b(?:if|when) (?:it is )?(?:omitted|unset|absent|missing|left out|not (?:set|given|specified|provided|configured))/,
  /\bunless (?:you (?:set|override|change) it|overridden|set|configured|specified)|\bout of the box/,
  /[不未没]有?(?:传入?|填写?|写|设置?|配置?|指定|提供)(?:时|的话|则|就)?|省略时/,
]).source;
export const UNSET_BEFORE = new RegExp(String.raw`${UNSET}[,，]?\s?(?:the )?$`, 'i');

export const DEFAULT_AFTER = anyOf(
  [
    /[a-z]{0,12} ?by default\b|as (?:its|the) default/,
    /[（(](?:the )?(?:default|默认值?)[)），,]/,
    new RegExp(`(?=[a-z])${UNSET}`),
  ],
  (body) => String.raw`^\s?${body}`,
);

/** Between a name and a cue that is about it. */
export const OWNS_CUE = anyOf(
  [
    /|的|其|[都均]|规定|可选[，,]/,
    /'s|both|which|has (?:a|the)|with a|is|uses|(?:[\w[\]<>| ]{1,30}, ){0,2}(?:optional|[\w[\]<>|]{1,30})[,;]/,
  ],
  (body) => String.raw`^(?:参数|选项|字段|配置项?|option|setting|parameter|field|flag)?[\s,，:：(（—-]{0,4}${body}$`,
);

/** One end of a range, a comparison or a change, an ordinal, or a term of a sum. */
export const PARTIAL_BEFORE =
  /(?:\d\s?[a-z]{0,2}\s?[-–~～→+×*/]|[第从±<>≤≥]|[大小高低]于|比[^，。；]{1,40}[多少长短大小高低]了?|\b(?:from|(?<!no more )than))\s?$/;
export const PARTIAL_AFTER =
  /^\s?(?:[-–~～+×*/到至]\s?\d|→|->|[改变调升降]\S?[为到成至]|(?:[a-z]{1,12} )?(?:[a-z]{2,10}er|more|less) than\b|(?:above|below|times (?:as|the|that))\b|倍)/;

/** After a number that counts things, and is no setting's value. */
export const COUNTING_AFTER = /^\s?(?:[个种类](?!\s?(?:字符|token|并发|[，。；,;)）]|$))|行|lines?\b|of\b)/;

/** Between two values that share one cue. */
export const LISTED_WITH = /^[次个条步轮]?\s?(?:[/、]|,? ?and|和|与)$/;

/** Between two names of a list, and between its last name and a value that each of them has. */
export const NAMES_JOINED = /^(?:[,、]|,? ?and|和|与|及)$/;
export const OF_EACH = /^ (?:both |all )?(?:are|default to)\b|^[^，。；（(]{0,8}[都均]/;

/** After a value: what it counts. */
export const COUNTED = /^\s?(?:[次个条步轮]?\s?(?:tokens?|字符)|[次个条步轮]|(?!in |on |if )[a-z]{3,12}s\b)/;

/** Before a name: its sentence holds only in some place or case. */
export const SCOPED = /^(?:in|for|on|under|with|when) [^,]{1,40}, (?:the )?$|[在当][^，。]{1,16}[中下里时]，?\s?$/i;

/** All that is left of a sentence which only gives a name its value. */
export const JOINING_WORDS = /^(?:[\s=:：,，.。的值为是]|默认|缺省|\b(?:the|defaults?|value|of|for|is|to|by)\b)*$/i;

/** The end of a header such as "Default (seconds)". Group 1 may be a unit. */
export const UNIT_OF_COLUMN = /[（(](?:单位[:：]?|in )?\s?([^()（）]{1,12})[)）]$/;

/** Between an owner and its member, and between a member and its owner. */
export const OWNS = /^(?:'s|(?:类|接口|结构体)?[中里]?的)$/;
export const OWNED_BY = /^(?:\w{1,12} )?(?:of|on|in)$/;

/** Before a name: the value is a bound on it. */
export const BOUND_OF = /(\b(?:max|min)(?:imum)?|最[大小])(?: value)?(?: of| for|的)?\s?$/i;

/** After a value: a measure word that fits any count. */
export const TIMES = /^\s?(?:[次个条]|times\b)/;

/** How a name would spell a Chinese word for what is counted. */
export const MEASURES = new Map([
  ['字符', 'char'],
  ['行', 'line'],
  ['步', 'step'],
  ['轮', 'turn'],
  ['最大', 'max'],
  ['最小', 'min'],
]);
