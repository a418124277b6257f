import type { Change, ChangeClaim } from '../../model/claims/versions.js';
import type { ChangeClass } from '../../model/difference.js';
import { phrase } from '../skeleton.js';

interface Verb {
  change: Change;
  /** Before its object: "adds `a`". */
  active?: string;
  /** After its subject: "`a` was added". */
  passive?: string;
  /** Either way. */
  zh?: string;
}

/** Earlier rows win. */
export const VERBS: readonly Verb[] = [
  {
    change: 'unchanged',
    active:
      "(?:does|did)(?: not|n't) (?:change|touch|modify|alter)|no (?:behaviou?r(?:al)? |functional )?changes? (?:to|in)",
    passive:
      "unchanged|untouched|unmodified|(?:byte(?:-for-byte)?[- ])?identical|the same|did(?: not|n't) change|(?:not|n't)(?: been)? (?:changed?|modified|touched)",
    zh: '(?:没有?|[均都并]?[无未])(?:任何|发生|做|作|本次)?(?:变化|改动|改变|变更|修改|变动|差异)|保持不变|(?:一[行字][都也]?)?[未没][变动]过?|一[行字][都也]?[未没]改|不变|原封不动|(?:完全|逐字节?)?相同|(?:完全|逐字节?)一致',
  },
  {
    change: 'since',
    passive:
      '(?:available|present|supported|exported|existed|exists|around|part of the (?:package|library|api|sdk|project))(?= (?:since|as of|from|starting))|(?<=\\()since(?= ¤)',
    zh: '(?<=[起始] ?[就便才即]?)(?:可用|提供|支持|存在)',
  },
  { change: 'renamed', active: 'renam(?:es?|ed)', passive: 'renamed', zh: '重命名|[更改]名' },
  { change: 'deprecated', active: 'deprecat(?:es?|ed)', passive: 'deprecated', zh: '弃用|废弃' },
  {
    change: 'removed',
    active: 'remov(?:es?|ed)|delet(?:es?|ed)|drop(?:s|ped)?',
    passive: 'removed|deleted|dropped',
    zh: '移除|删除|删掉|去掉|删去',
  },
  {
    change: 'added',
    active: 'add(?:s|ed)?|introduc(?:es?|ed)|new(?= in ¤)',
    passive: 'added|introduced|new(?= in)|first appear(?:s|ed)|landed|arrived',
    zh: '新增|新加入?|引入|增加|添加|加入',
  },
  { change: 'added', active: 'new(?! (?:version|release)\\b)' },
  {
    change: 'fixed',
    active:
      '(?:bug|hot)?fix(?:es|ed)?|repair(?:s|ed)|correct(?:s|ed)|patch(?:es|ed)|(?<=¤ )(?:(?:resolve|addresse|solve)[sd]|(?:has|ships|includes|contains|carries) a fix)',
    passive: 'fixed|repaired|corrected|patched',
    zh: '修复|修正|修好|修掉|修补|(?<![维检装])修(?=了)|(?<=¤ ?已?)解决',
  },
  {
    change: 'changed',
    active:
      'chang(?:es?|ed)|modif(?:y|ies|ied)|updat(?:es?|ed)|re(?:writes?|wrote|work(?:s|ed)?|factor(?:s|ed)?)|rais(?:es?|ed)|lower(?:s|ed)?|(?:in|de)creas(?:es?|ed)|reduc(?:es?|ed)|bump(?:s|ed)?|flip(?:s|ped)?|(?:improv|optimi[sz]|revis|doubl|halv)e[sd]|(?:harden|tighten|relax|tweak|overhaul|adjust|alter)(?:s|ed)',
    passive:
      'changed|modified|updated|rewritten|reworked|refactored|raised|lowered|(?:in|de)creased|reduced|bumped|went|differs|improved|optimi[sz]ed|revised|hardened|tightened|relaxed|adjusted|doubled|halved|(?:grew|rose|shrank|fell)(?= from)',
    zh: '修改|改动|改变|改写|重写|重构|调整|变更|[改调变升降增减](?=[为成到至])|改(?=了)|提高|提升|降低|(?:优化|改进|加固|收紧|放宽)(?=了)|调[大小高低]|[上下]调',
  },
];

/** The verbs of the `changed` row that say how. Earlier rows win. */
export const MANNERS: readonly [NonNullable<ChangeClaim['manner']>, RegExp][] = [
  ['up', /^(?:rais|increas|grew|rose|[升增提]|调[大高]|上调)/i],
  ['down', /^(?:lower|decreas|reduc|shrank|fell|[降减]|调[小低]|下调)/i],
  [
    'other',
    /^(?!chang|modif|updat|differ|went|alter|adjust|revis|tweak|bump|flip|修改|改动|改变|调整|变更|[改调变]$)/i,
  ],
];

const KIND_EN =
  '(?:function|method|class|type|alias|interface|field|option|flag|param|parameter|argument|constant|variable|event|hook|property|setting|helper|module|file|package|enum|struct|trait|exception|error|config|configuration|environment|env|var|key|api|callback|decorator|dataclass|attribute|message|cli|boolean|tool|command)(?:e?s)?';
const KIND_ZH =
  '函数|方法|类型?|接口|字段|选项|配置项?|参数|常量|环境变量|变量|事件|钩子|属性|模块|文件|包|工具|命令|标志|别名';
const KINDS = `(?: ?(?:${KIND_EN}\\b|${KIND_ZH})){0,3}`;
const ASIDE = '(?: ?[(（][^()（）]{0,80}[)）])?';
const JOIN = ' ?(?:,? (?:and|or|&)|[,、/]|以?及|[和与]) ?(?:(?:an?|the|new) ){0,2}';
const LIST = `[§¢]${KINDS}${ASIDE}(?:${JOIN}[§¢]${KINDS}${ASIDE}){0,20}`;
const NO_LINK =
  '(?!(?:to|for|in|on|of|from|when|where|that|which|with|by|so|and|or|via|if|as|at|after|before|during|using|support)\\b)';

/** What follows an active verb: words that lead to its objects, the objects, and the rest. */
export const OBJECTS = phrase(
  `^(?<lead>(?: in ¤:|:? (?:the )?(?:behaviou?r|implementation|logic|default(?: value)?|value) of| (?:${NO_LINK}[a-z-]{1,20}\\b ?){0,4}|:|[了：]? ?[一-鿿]{0,6})) ?(?<list>${LIST})`,
  'd',
);
/** Words before an object that leave it the very thing added or removed. */
export const PLAIN_LEAD = phrase(
  `^(?: in ¤)?[:：了]?(?: ?(?:(?:an?|the|new|two|three|optional|public|private|internal|deprecated|unused|old|legacy|${KIND_EN})\\b|一个|两个|新的?|旧的?|可选的?|${KIND_ZH})){0,5} ?$`,
);
/** What may follow an object that is the very thing added or removed. */
export const PLAIN_REST = phrase(
  '^ ?(?:$|[.,;:(—–。，；：（-]|(?:in|with) (?:version |release )?¤|(?:for|that|which|so|because|(?:support|allow|enabl|lett|control)l?ing|to (?:allow|enable|let|control|support|help|set|get|make|override|configure|specify|disable|\\w{2,20} (?:the|an?|how|whether)))\\b|用于|用来)',
);
/** Where an object was put, or whence it was taken. */
export const WITHIN = phrase(`^ ?(?:to|on|in|from|into) (?:the )?(?<owner>§)${KINDS}`, 'd');

/** Put into, or taken from, something that has no name. */
export const ELSEWHERE = phrase('^ (?:to|from|into) (?![§¤])|^[到至]');

const WHEN_EN =
  '(?:(?:in|on|at|since|as of|between|across|from|and|to|by|with) (?:the )?(?:version |release |commit )?(?:¤|this \\w{1,20}|both \\w{1,20})(?: branch| release)?,? ?)';
const WHEN_ZH = '(?:¤|[本此该这]次?个? ?(?:PR|提交|版本?|改动|更新)|两个?(?:快照|版本))';
const FILLER_ZH = `(?:${WHEN_ZH}|之[间后]|以[来后]|版本?|分支|已经|开始|正式|首次|[直已在于被自从是中里上起才就又还也则都均与和到至→~–-]| )`;
const AUXILIARY =
  '(?:(?:was|were|is|are|has|have|had|been|got|did|does|first|only|also|later|then|now|newly|all|both|still|stay(?:s|ed)?|remain(?:s|ed)?|exactly|last) ?)';
const VALUE_CHANGE_ZH = '(?:的?默认值?|的?值|的?上限)? ?(?:[从由][^，。；]{1,30})?';

/** What stands before a passive verb: its subjects, where they live, and words of time. */
export const SUBJECTS_EN = phrase(
  `(?<list>${LIST})(?: (?:in|of|on) (?:the )?(?<owner>§)${KINDS})?[,:(—–-]? ?[(—–-]? ?${WHEN_EN}{0,2}${AUXILIARY}{0,4}$`,
  'd',
);
export const SUBJECTS_ZH = phrase(
  `(?:(?<owner>§) ?[的里中]{1,2} ?)?(?<list>${LIST})(?: ?的(?:行为|实现|逻辑|源码|代码|内容)|(?<part> ?[中里]?的[^，。；§¤]{1,14}?))??[（(：]?${FILLER_ZH}{0,20}(?:(?<=被 ?)§ ?所?)?${VALUE_CHANGE_ZH}$`,
  'd',
);
/** After a verb that has no object. */
export const NO_OBJECT_EN = phrase(
  '^(?:$|[^ ]| (?:[(—–-]|¤|(?:in|on|at|since|as|with|by|from|to|into|between|across|so|and|or|but|for|because|after|before|when|only|back|again|starting|\\w+ly)\\b))',
);
export const NO_OBJECT_ZH = phrase('^[了的过]{0,2} ?(?:$|[,.;)，。；：（）]|[于自] ?¤|[为成到至])');

/** What may stand between the start of a clause and an active verb. One unknown word may be a name for a version. */
export const ACTIVE_LEAD = phrase(
  `^ ?(?:(?<agent>[a-z][\\w.-]{1,30}\\b|[§¢]) ?)??(?:(?:and|but|also|then|while|whereas|we|it|they|upstream|now|only|later|first|version|release|commit|the|branch|has|have|this (?:pr|pull request|release|commit|patch|change|version))\\b|${WHEN_EN}|${FILLER_ZH}|并且?|同时|顺[带便手]|另外|此外|我们|官方|上游|但是?|而|[(（][^()（）]{0,40}[)）]){0,20}(?:(?:[给为在向] ?)(?<owner>§) ?[中里上]? ?|用 ?§ ?)?$`,
  'd',
);

export const CLAUSE_END = phrase('[;；。，：!?！？]|[,:] (?![§¢]|and [§¢])|(?<![§¢])[,:] |: | [—–] |——', 'g');

/** Before a second verb in a clause: it tells of a change of its own, as in "added in 1.1 and removed in 1.2". */
export const NEXT_CHANGE = phrase(
  `(?:,? (?:and|but) | ?[、并但] ?)(?=(?:it |¤ |${WHEN_EN}|${AUXILIARY}|${FILLER_ZH}|随?后|且){0,8}$)`,
);

/** Words that only lead from one change to the next. */
export const THEREAFTER = /\b(?:then|but|again|eventually)\b|随?后来?|最终|[又但并且]/gi;

/** In a change's clause: it was so by that version, and may have come about in an earlier one. */
export const BY_THEN = phrase(
  '\\b(?:(?:as of|by) (?:version |release )?¤|already|had been)|截[至止]|¤[^¤]{0,8}(?:已经|[就早]已|早就)',
);
/** The same of something gone, which "已移除" mostly says of a state. */
export const GONE_BY_THEN = phrase('¤[^¤]{0,8}已|\\b(?:is|are|now|stays?|remains?) (?:removed|deleted|dropped)');
export const PERFECT = /\bha(?:s|ve) been\b|已/i;

/** Before a verb in its clause: someone else says so. */
export const HEARSAY = /\b(?:says?|said|claim(?:s|ed)?|thinks?|thought|believes?|assumes?)\b|以为|误认|据说/i;

/** Before an object: nothing else changed. */
export const ONLY = /\b(?:only|just)\b/i;

/** How alike two versions are said to be. Earlier rows win, and the first two may stand anywhere in the sentence. */
export const LIKENESSES: readonly [NonNullable<ChangeClaim['likeness']>, RegExp][] = [
  [
    'partly',
    /\b(?:except|(?:apart|aside) from|other than|besides|but for|save for|otherwise|almost|nearly|mostly|largely)\b|除了|(?<![删移去排清])除[^，。；]{1,40}外|其[余他它]|基本|几乎|大[体致]/i,
  ],
  [
    'logic',
    /\b(?:behav\w{1,6}|logic\w{0,4}|functional(?:ly)?|semantic\w{0,4}|essentially|effectively|works|comments?|docstrings?|formatting|wording|descriptions?)\b|行为|逻辑|语义|功能|实质|主体|注释|格式|文案|描述/i,
  ],
  ['bytes', /\bbyte[- ](?:for|identical)|逐字|一[行字][都也]?[未没]/i],
  ['text', /\b(?:identical|exactly|(?:un)?touch(?:ed)?|at all)\b|完全|任何|原封/i],
];

export const VALUES = phrase(
  '\\bfrom (?<from>[^ ]{1,40}(?: [a-z]{1,12})??) to (?<to>[^ ,;]{1,40}(?:,\\d{3})*(?: (?:m?s|[kmg]i?b|sec\\w*|milli\\w*|min\\w*|hours?|days?)\\b)?)',
  'd',
);
export const VALUES_ZH = phrase(
  '(?:[从由] ?(?<from>[^，。；]{1,30}?) ?)?(?:[改调变升降增减提上下][整高低升加少大小调]?)[为成到至]了? ?(?<to>[^，。；（]{1,30})',
  'd',
);
export const VALUES_ARROW = phrase('(?<from>[\\w.§¢]{1,30}) ?(?:→|->) ?(?<to>[\\w.§¢]{1,30})', 'd');
export const VALUE_ONLY = phrase(
  '^(?: (?:default|value|limit)){0,2} to (?<to>¢|\\d[\\d_,.]{0,20}(?: (?:m?s|[kmg]i?b|seconds|minutes)\\b)?|true|false)',
  'd',
);
export const RENAMED_TO = phrase('(?:\\b(?:to|as) (?:the )?|[为成] ?|(?:→|->) ?)(?<to>§)', 'd');

export const NEXT_WORDS = phrase(`^(?:(?:'s)?(?: ${NO_LINK}[a-z-]{1,20}\\b){1,3}| ?[中里]?的[一-鿿]{1,6}$)`);

export const ASPECTS: readonly [ChangeClass, RegExp][] = [
  ['behaviour', /\b(?:behaviou?r|logic)\b|行为|逻辑/i],
  [
    'comments',
    /\b(?:comments?|docstrings?|[jt]sdoc|docs|documentation|typos?|formatting|lint\w*|whitespace)\b|注释|文档|格式化|错别字|拼写/i,
  ],
  [
    'text',
    /\b(?:descriptions?|wording|messages?|help|text|labels?|hints?|log(?:s|ging)?)\b|描述|文案|措辞|提示|说明|日志|[错误报]{2}[信消]息/i,
  ],
  ['types', /\b(?:typ(?:es?|ing|ings|ed)|annotations?|signatures?|mypy|pyright)\b|类型|签名/i],
];

/** Headings that say that their entries came or went. An entry under "Fixed" may name anything that the fault touched. */
export const SECTION_CHANGES: readonly [Change, RegExp][] = [
  ['added', /^(?:added|additions|(?:new )?features?|new|新增(?:功能|内容)?|新功能|新特性)$/i],
  ['removed', /^(?:removed|removals|已?移除|已?删除)$/i],
  ['deprecated', /^(?:deprecated|deprecations|已?弃用|已?废弃)$/i],
];

/** The area that an entry opens with, as in "Shell: ". */
export const AREA = phrase('^[^§¤¢:：]{1,30}[:：] ?');

/** After the name that opens an entry: it is what gained or lost something, and not the thing itself. */
export const GAINS = phrase(
  "^(?:'s| ?(?:(?:is |are )?now|no longer|can|also|gains?|gained|gets|accepts|supports?|has|takes)\\b| ?(?:现在|现已|不再|支持|可以|新增|增加|的)| ?[:：] ?(?:[§一-鿿]|$))",
);

/** The names before it are what gained something, however many words lie between. */
export const NOW = phrase('\\bnow (?:also )?(?:support|accept|take)s?\\b|现[在已]支持');

export const TOPIC_ZH = phrase('^ ?§ ?[在于] ?¤.*了$');

/** What follows "fixed" when its object is a fault, and the code is named as the fault's place. */
export const FAULT_IN = phrase(
  `^(?<lead>(?: ${NO_LINK}[a-z-]{1,20}\\b){0,5} (?:in|of|inside) (?:the )?)(?<list>${LIST})`,
  'd',
);

/** After "adds": what is added is about the code that is named next, and is not that code. */
export const ACCOMPANIMENT = phrase(
  '^ (?:\\w{1,12} ){0,2}(?:tests?|docs|documentation|examples?|coverage) (?:for|of|to) ',
);

/** Words that add nothing to a subject, a time and a verb of change. */
export const NEUTRAL = phrase(
  `\\b(?:an?|the|this|that|it|its|we|they|you|there|one|is|are|was|were|be|been|has|have|had|do|does|did|got|gets?|received|saw|made|makes|left|leaves|stay(?:s|ed)?|remain(?:s|ed)?|happened|came|comes|ships?|shipped|includes?|contains?|carries|behaves|works|used?|us|to|of|in|on|at|as|by|for|from|with|since|between|and|or|than|compared|relative|across|until|before|prior|after|back|up|out|when|where|which|what|first|only|just|already|still|also|now|later|newer|least|anymore|any|more|longer|yet|ever|at all|exactly|completely|entirely|finally|originally|officially|marked|brand|new|latest|both|version|release|tag|branch|snapshot|code|codebase|source|implementation|behaviou?r|logic|available|around|exist(?:s|ed)?|starting|onwards?|${KIND_EN})s?\\b|'s|${KIND_ZH}|最?新(?:版本?|的)?|版本?|分支|快照|[源代]码|实现|行为|逻辑|这个?|[一两]个|我们|[已曾]经|开始|以[来后上]|之[间前后]|相[比较对]|比起|对比|首次|第一次|最早|正式|完全|逐字节?|彻底|一直|保持|得到|进行|发生|标记|及|[的了过是在于从自到至与和跟比中里上起才就还仍都也被把将对给随着由有所为已直做再时来]|[¤¢\\s,，、.。:：;；!！()（）—–→-]`,
  'g',
);

/** Words that only say that it is a name's value which changed, or which change is meant. */
export const OF_VALUE = /\b(?:default|value|pr|pull request|commit)s?\b|默认值?|取?值/gi;

/** What changed may be a bound on a setting, and not its default. */
export const OF_BOUND = /[上下]限|最[大小]值|\b(?:maximum|minimum|bound|cap|limit)\b/i;

/** A kind is neutral beside a name, but not as what the name has become. */
export const AS_KIND = /\b(?:as|to|into) an? /i;

export const LISTS = phrase(LIST, 'g');

/** The code is named as the place of a fault, which other words describe. */
export const PLACE_OF_FAULT = phrase(
  "\\b(?:in|to|for|of) (?:the )?§|§(?: (?:got|received|saw|was|is|has)|'s| ?[的里中在于有已被])",
);

/** What a release may add about code without changing it. */
export const BESIDE_CODE = /\b(?:tests?|docs?|documentation|guides?|examples?|readme)\b|测试|文档|示例/i;

/** An entry that is about the docs of the code that it names. */
export const OF_DOCS =
  /(?:^|[\] ])docs?(?:\([\w -]{1,30}\))?: |^文档[:：]|\b(?:in|to) (?:the )?(?:docs?|document(?:ation)?|readme)\b/i;

/** The name of something that is thrown, of which "raised" tells no change. */
export const THROWN = /(?:Error|Exception|Warning)$/;

/** All that stands before a name which an entry announces: its labels, its verb and a few adjectives, or anything that ends in "new". */
export const ANNOUNCES = phrase(
  `(?:^[^a-z一-鿿]*|[:：] ?)(?:(?:add(?:s|ed)?|introduce[sd]?) (?:${NO_LINK}[a-z-]{1,20} ){0,4}\\(?|an? |the |(?:新增|增加|添加|引入)[一-鿿]{0,6} ?)?$|(?:\\bnew |新增?的 ?)$`,
);

/** Just after a type's name: one of its members is meant, as in "a `Pool` option". */
export const AS_OWNER =
  /^ ?(?:(?:option|method|field|param(?:eter)?|argument|attribute|setting|flag|variant|constructor)s?\b|propert(?:y|ies)\b|方法|属性|字段|选项|参数)/i;

/** Just after a name: its members are meant, as in `Type::{a, b}` and `Type->a`. */
export const OF_MEMBERS = /^(?:::|\.[{*(]|(?:->|#)[$a-z_])/i;
