import type { SettingClaim } from '../../../../src/model/claims/values.js';
import { anyOf } from '../../../../src/phrases/mask.js';

type Cue = SettingClaim['cue'];

const HEDGE = '(?:大?约|~|about|around|roughly|approximately)?';
const justBefore = (...rows: RegExp[]) => anyOf(rows, (body) => String.raw`${body}\s?[:：=]?\s?${HEDGE}\s?$`);
const wholly = (...rows: RegExp[]) => anyOf(rows, (body) => `^${body}$`);

export const DEFAULTS_TO = justBefore(
  /(?:默[认認]|缺省|預設)(?:值|情况下)?[都就均则也]?(?:[为為]|是|取|用|使用|设为|等于)?/,
  /(?:回退|回落|兜底)[到为]|(?:出厂|预设|内置)(?:设置|配置|值)[为是]?|留空时?[就则]?[是为取]|\bships (?:as|with)|\bpreset to/,
  /\bdefault(?: value)?(?: is| to| of|,)?|\bdefault(?:s|ing|ed)(?: to|:)/,
  /[不未没]有?(?:传|填|写|设置?|配置?|指定)(?:时|的话)?[，,]?[就则]?[是为取按用]/,
  /\bfall(?:s|ing) back to/,
);

/** What stands just before a value. The first row that fits decides. */
export const CUES: { cue: Cue; before: RegExp; numeric?: true; loose?: true }[] = [
  {
    cue: 'default',
    before: DEFAULTS_TO,
  },
  {
    // Other words stand between, so the default may be of something else than the name before.
    cue: 'default',
    numeric: true,
    loose: true,
    before: justBefore(
      /(?:默[认認]|缺省|預設)[^\d，。；、,;()（）不]{1,10}/,
      /\bdefault(?: [\w-]{1,30}){1,3} (?:is|of)/,
      /\bby default,?(?: [a-z]{1,15}){0,4}/,
    ),
  },
  {
    cue: 'maximum',
    numeric: true,
    before: justBefore(
      /硬?上限[为是]?|至多|不[会能得]?超过|封顶[为在]?|(?:限制|控制)[在为到]/,
      /最[多大长高](?:值|允许|重试|保留|只能|不[能得]?超过)?[为是]?/,
      /\b(?:at most|up to|(?:cannot|can't|(?:must|may) not|never) exceeds?|no more than|(?:max(?:imum)?|limit|cap)(?: is| of)?)/,
      /\b(?:allows|permits)|\b(?:tops? out|cap(?:s|ped)|limit(?:s|ed)|bound(?:s|ed)|restrict(?:s|ed))(?: [a-z]{1,15}){0,4} (?:at|to)/,
    ),
  },
  {
    cue: 'minimum',
    numeric: true,
    before: justBefore(/下限[为是]?|最[少小短低]值?[为是]?/, /\bminimum(?: is| of)?|\bmust be at least/),
  },
];

/** Just before a name: "the default of `limit` is 5". */
export const DEFAULT_OF = justBefore(
  /\bdefault(?: value)?(?: of| for)?(?: the)?|\bby default,?(?: the)?/,
  /默认(?:的|情况下[，,]?)?/,
);

export const COLUMNS: [RegExp, Cue][] = [
  [wholly(/(?:默[认認]|缺省|預設)值?(?:[（(].*)?/, /defaults?(?: value)?(?: \(.*)?/), 'default'],
  [wholly(/(?:当前|数|常量)?值/, /value/), 'is'],
  [wholly(/上限|最大值/, /max(?:imum)?|limit/), 'maximum'],
];

const ADVERB = '(?: ?(?:still|now|currently|always|just|only|exactly|simply))?';
/** What may follow a name before its verb: its kind, and the file that holds it, whose path has been cut out. */
const APPOSITION = String.raw`(?:常量|参数|选项|字段|constant|option|setting|parameter|field)?\s?(?:(?:in|from) {1,2})?`;

/** Between a name and the value that it has. */
export const IS = anyOf(
  [
    /==?|[:：(（—–]?|of|at/,
    new RegExp(
      `,? ?(?:which )?${ADVERB} ?(?:is|are|equals|stays|remains|(?:stays|remains|sits|stands|starts) at)${ADVERB}`,
    ),
    new RegExp(
      `,? ?(?:which )?(?:is|are|has been)?${ADVERB} ?(?:set|fixed|hard-?coded|defined|declared|pinned|initiali[sz]ed|equal) (?:to|at|as)`,
    ),
    /(?:evaluates|resolves|expands|maps|comes|works out|amounts) to|(?:is )?seriali[sz]e[sd] (?:as|to)|(?:has|holds|is|contains) (?:a|the) (?:value|string|number|literal)(?: of)?|, (?:currently|now)/,
    /[，,（(]?(?:的?(?:取|初始)?值)?(?:目前|当前|现在|仍然?|恒|[就都均也]){0,2}(?:被?(?:固定|写死|硬编码|定义?|设[置定]?|初始化))?(?:[为為是成]了?|等于)/,
    /停在|固定在?|配(?:置?[为成了])?|取值?|只有|即|相当于/,
  ],
  (body) => String.raw`^${APPOSITION}${body}\s?${HEDGE}$`,
);

/** Before a name whose value then follows "to" or "as": the source gives it, and not the reader. */
export const SOURCE_SETS = justBefore(
  /\b(?:sets|defines|declares|fixes|pins|initiali[sz]es|hard-?codes)/,
  /(?:源码|代码|实现)[里中]?[把将]/,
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
    /|的|其|规定|可选[，,]/,
    /'s|which|has (?:a|the)|with a|is|uses|(?:[\w[\]<>| ]{1,30}, ){0,2}(?:optional|[\w[\]<>|]{1,30})[,;]/,
  ],
  (body) => String.raw`^(?:参数|选项|字段|配置项?|option|setting|parameter|field|flag)?[\s,，:：(（—-]{0,4}${body}$`,
);

/** After a name that opens a list item or paragraph which is all about it. */
export const DEFINES = /^\??\s?(?:[（(][^()（）]{0,80}[)）]\s?)?(?:[:：—–]|- |$)/;

/** One end of a range, a comparison or a change, an ordinal, or a term of a sum. */
export const PARTIAL_BEFORE =
  /(?:\d\s?[a-z]{0,2}\s?[-–~～→+×*/]|[第从±<>≤≥]|[大小高低]于|比[^，。；]{1,40}[多少长短大小高低]了?|\b(?:from|(?<!no more )than))\s?$/;
export const PARTIAL_AFTER =
  /^\s?(?:[-–~～+×*/到至]\s?\d|→|->|[改变调升降]\S?[为到成至]|(?:[a-z]{1,12} )?(?:[a-z]{2,10}er|more|less) than\b|(?:above|below|times (?:as|the|that))\b|倍)/;

/** After a number that counts things, and is no setting's value. */
export const COUNTING_AFTER = /^\s?(?:[个种类](?!\s?(?:字符|token|并发|[，。；,;)）]|$))|行|lines?\b|of\b)/;

/** Between two values that share one cue. */
export const LISTED_WITH = /^[次个条步轮]?\s?(?:[/、]|,? ?and|和|与)$/;

/** Between a value and the name that is given for it afterwards: "30 seconds (`TIMEOUT_MS`)". */
export const GLOSSED_BY = anyOf(
  [
    /[(（](?:见|即|see)?[\s,，的]{0,3}/,
    /[，,]?\s?(?:由|取决于|即|对应)/,
    /,? ?(?:as )?(?:set|given|defined|controlled|fixed) by|(?:,|is) the value of|[,:;] (?:see|per|according to|that is|i\.e\.),?/,
  ],
  (body) => `^[^\\d,，。;；、()（）]{0,12}${body}$`,
);

/** Between a name and a bare number that is likely its value: a few words of the same clause. */
export const CLOSE_BY = /^(?:[\p{sc=Han}\s:：(（]{1,14}|(?: ?[a-z]{1,12}){1,4} (?:to|at))$/u;
/** After such a number, which then counts nothing. */
export const ENDS_CLAUSE = /^\s?(?:$|[，。；、,;.(（)）]|[次步轮]|(?:个\s?)?(?:tokens?|字符))/;
/** Between a name and a number with a unit that may be its value. */
export const SAME_CLAUSE = /^[:：(（]?[^，。；：,;:—]{0,40}$/;

/** All that is left of a sentence which only gives a name its value. */
export const JOINING_WORDS = /^(?:[\s=:：,，.。的值为是]|默认|缺省|\b(?:the|defaults?|value|of|for|is|to|by)\b)*$/i;

/** The header of a column that lists what its row's setting may be. */
export const CHOICES_COLUMN = wholly(
  /可选值|可?取值(?:范围)?|枚举值/,
  /choices|options|(?:allowed |possible |valid |accepted )?values/,
);
