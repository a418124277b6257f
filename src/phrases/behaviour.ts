import { anyOf } from './mask.js';

const either = (...rows: RegExp[]): string => anyOf(rows).source;
const phrase = (...rows: RegExp[]): RegExp => new RegExp(either(...rows), 'gi');

import type { CallVerb, CatchAssertion, Effect } from '../model/claims/behaviour.js';

// Phrases match a skeleton, in which `§` is a name. A row holds its English, then its Chinese.

/** Each is followed by the names that it applies to. */
export const CALL_VERBS: [CallVerb, RegExp][] = [
  [
    'calls',
    phrase(/\b(?:calls?(?! to)|invokes?|delegates to)\b/, /调用了?|调(?<![回协强微可单步基格色语音空上下失]调)(?= ?§)/),
  ],
  ['awaits', phrase(/\b(?:awaits?|waits? for)\b/, /等待/)],
  ['emits', phrase(/\b(?:emits?|fires?|dispatch(?:es)?|publish(?:es)?)\b/, /发出|派发|广播|发布/)],
];

export const OBJECTS =
  /^ ?(?:(?:the|an?|its|both) |一[次个条]|其)? ?§(?:(?: ?(?:、|,? and|,? or|,|和|与|及|以及|或|\/) ?)§(?= ?(?:[、,，。.；;和与及或/]|and\b|or\b|$)|.{0,8}$)){0,8}/;

export const THROW_VERBS: ['rethrows' | 'throws', RegExp][] = [
  [
    'rethrows',
    phrase(
      /\bre-?(?:throws?|raises?)\b|\b(?:propagates?|bubbles? up)\b(?=.{0,30}\b(?:error|exception|failure|rejection|caller)|[.,;]|$)/,
      /(?:[把将][^，。；]{0,8}(?:异常|错误))?(?:(?:重新|再次|原样|继续|[向往][上外]){1,2}抛出?|[重上]抛|向[上外](?:传播|冒泡))/,
    ),
  ],
  [
    'throws',
    phrase(
      /\b(?:throws?|raises?)\b(?! away)|\brejects?\b(?= ?(?:$|[.,;:，。；]|with\b|when\b|if\b|on\b|and\b|too\b|instead\b|rather\b|because\b|unless\b|once\b|while\b))/,
      /(?<=[会就则即都接] ?)报错|抛(?!出 ?[^，。；]{0,12}事件)(?:出|错|(?= ?(?:[§¢。，；]|异常|一个|$)))/,
    ),
  ],
];

export const CATCH_VERBS: [CatchAssertion['how'], RegExp][] = [
  ['never-throws', phrase(/\b(?:cannot|can't|can never) (?:throw|raise)\b/, /不会?抛出?任何(?:异常|错误)/)],
  [
    'swallows',
    phrase(
      /\bswallows\b|\b(?:swallow|suppress(?:es)?|ignores?)\b(?=.{0,30}\b(?:error|exception|fail(?:ure|ed|ing)|rejection)s?\b)/,
      /吞掉|吞下|(?:静默)?忽略(?=.{0,8}(?:异常|错误|失败))/,
    ),
  ],
  [
    'logs',
    phrase(
      /\b(?:only|just|merely) (?:logs?|warns)\b|\blogs? (?:it|(?:the|an?) (?:error|failure|exception|warning)) and (?:carries|continues|goes|moves)/,
      /[只仅][会是]?(?:记录?|打印?|写|输出|发)?(?:一[条行个])?(?:(?:错误|警告)?日志|警告|告警| ?warn(?:ing)?)/,
    ),
  ],
  [
    'catches',
    phrase(
      /\bcatch(?:es)?\b(?! (?:block|clause|handler|branch|[^ -~§]))(?= (?:the |an? |any |all |every )?(?:§|.{0,24}\b(?:error|exception|fail(?:ure|ed|ing)|rejection)s?\b))/,
      /(?:捕获|捕捉)(?= ?§|[^，。；]{0,16}(?:异常|错误))/,
    ),
  ],
];

/** The error that follows a verb of throwing or catching. */
export const ERROR_OBJECT =
  /^ ?(?:with )?(?:(?:an?|the|any) |一个|成|了)?(?:[^，,；;。§ ]{1,8}的)? ?§(?! ?(?:的|'s|[中里]))/;
export const ERROR_NAME = /(?:Error|Exception|Failure|Interrupt|Exit|Timeout)$|^[A-Z][A-Z\d_]{3,}$|^[A-Z]\w*[a-z][A-Z]/;

export const ALWAYS = phrase(/\b(?:always|unconditionally)\b/, /每次都|总是|总会|始终|一定会?|必定|必然|无条件地?/);
export const ONLY_WHEN = phrase(
  /\bonly (?:(?:calls|emits|awaits|invokes) .{1,20})?(?:when|if)\b/,
  /[只仅]有?[在当].{1,40}[才时]|只有.{1,40}才/,
);

/** Words that may stand between a subject and its verb. */
export const ADVERB = either(
  /(?:always|never|unconditionally|then|first|also|only|just|simply|still|finally|directly|immediately|eventually|internally|itself|silently|later|now|will|does|do|not|doesn't|won't|in turn|is what)\b/,
  /每次|总是|总会|始终|一定|必定|必然|无条件地?|从来?不|永远?不|绝不|首先|然后|随后|接着|最后|最终|直接|立即|立刻|依次|同步|异步|内部|自己|本身|自动|显式|静默|负责|通过|[会将就则才也还都先再又只仅不去]/,
);

const ADVICE_ZH =
  /必须|应该|应当|需要|可以|可能|能够|不要|不能|不得|不应|请|建议|记得|忘[了记]|避免|防止|是否|为什么|你|我们|假如|假设|即使/;
/** Before a verb, these make it advice, a possibility or a supposition. */
export const NOT_ASSERTED = phrase(
  /\b(?:must|should|may|might|could|would|can|to|you|we|if|when|whenever|unless|once|whether|until|that|which|who|an?|the|each|every|any|one|this|its|tool|function|method|(?<!instead )of|per|catches|contains|a?sync(?:hronous)?)\b(?: \w+ly| not| never| always| also)? ?$|\b(?:if|when|whenever|unless|once|whether|until|whatever|anything)\b/,
  ADVICE_ZH,
  /(?:[要可能应需被由的个]|(?<!每)次|工具|函数|方法) ?$/,
);
/** At the head of a clause, these are orders to the reader. */
export const IMPERATIVE = /^(?:call|invoke|await|emit|throw|raise|catch|send|wait|fire|dispatch|publish|append)\b/i;
/** Opens a supposition, which a verb lies in until one of `CONSEQUENCE` closes it. */
export const SUPPOSING = phrase(/如果|若|一旦|只要|(?<![相应适正恰])当(?![前作成然])/);
export const CONSEQUENCE = phrase(/[就则会才便时]/);
/** After a verb and its object, these make it a modifier or a supposition. */
export const MODIFIER = /^ ?(?:异常|错误)? ?(?:的|时|方|者|链|栈|点|就|才|则)/;
/** After a verb of throwing, these make the failure what the sentence starts from, not what it claims. */
export const PREMISE = /^ ?(?:异常|错误)? ?(?:[、：或会后都也被]|还是|[，,] ?(?:§ ?)?(?:就|则|都|只会|一律|立即|进))/;

/** Each orders its first and its last name. `reversed` when the last comes first. */
export const ORDERS: [reversed: boolean, RegExp][] = [
  [
    false,
    phrase(
      /§ (?:(?:always |is |are )?(?:runs?|happens?|comes?|fires?|called|emitted|awaited) )?before (?:(?:it )?(?:call|emit|await)(?:s|ing) )?§/,
      /§,? (?:and )?then (?:(?:calls|emits|awaits|runs) )?§/,
      /§ ?(?:先于|早于) ?§|§ ?(?:发生)?在 ?§ ?之?前(?![^，。；]{0,6}§)/,
      /先[^§，。；]{0,6}§[^§。；]{0,24}?(?:再|然后|随后|接着|才|[，,] ?后)[^§，。；]{0,6}§/,
    ),
  ],
  [
    true,
    phrase(
      /§ (?:(?:always |is |are )?(?:runs?|happens?|comes?|fires?|called|emitted|awaited) )?(?:only )?after (?:(?:it )?(?:call|emit|await)(?:s|ing) )?§/,
      /§ ?(?:晚于|后于) ?§|§ ?(?:发生)?在 ?§ ?之?后(?![^，。；]{0,6}§)/,
    ),
  ],
];
export const ARROW_CHAIN = /§(?:[^§→>，。；,;]{0,12}(?:→|-{1,2}>|⇒)[^§→>，。；,;]{0,12}§){1,20}/g;
export const IN_TURN = phrase(
  /(?:\bin (?:this )?order:?|(?:依次|按顺序)(?:[^§，。；：]{0,8}：|调用|执行|发出)?) ?§(?: ?(?:、|,? and|,? then|,|和|与) ?§){1,12}/,
);
/** After a list, these make it a sample, whose order says nothing. */
export const SAMPLE = /^[ ,，、]{0,3}(?:等(?!待)|etc\b|and so on|and others|among others|…|\.\.\.)/i;
export const ORDER_CUE = /\border\b|\bsequence\b|顺序|依次/i;

/** Ends a lead-in whose list gives what a function runs. */
export const RUNS_LIST =
  /\b(?:runs|calls|invokes|triggers|fires|executes)\b.{0,40}\b(?:following|these|in (?:this )?order|in turn|hooks|steps)\b|(?:依次|按顺序|逐个|顺序)(?:触发|调用|执行|运行)|(?:触发|调用|执行|运行)(?:以下|如下|下列|这些)/i;

/** Opens a description of what something does. */
export const ACTION =
  /^(?:(?:adds?|appends?|injects?|writes?|saves?|stores?|records?|sends?|updates?|clears?|removes?|deletes?|closes?|releases?|flush(?:es)?|validates?|checks?|registers?|loads?|reads?|re-?reads?|starts?(?! by| with)|stops?|cancels?|resets?|cleans?|persists?|notif(?:y|ies)|transforms?|rewrites?|filters?|retr(?:y|ies)|spawns?|fetch(?:es)?|downloads?)\b|重新|追加|添加|注入|写入|保存|记录|发送|更新|清[理除空]|移除|删除|关闭|释放|刷新|校验|验证|检查|注册|加载|读取|启动|停止|取消|重置|持久化|通知|转换|改写|修改|调整|过滤|压缩|重试|下载)/i;

export const EFFECTS: [Effect, RegExp][] = [
  [
    'reads-file',
    phrase(/\b(?:re-?)?reads? (?:\w{1,12} ){0,3}(?:files?|from disk)\b/, /读取?[^，。；]{0,4}文件|从磁盘读/),
  ],
  [
    'writes-file',
    phrase(
      /\b(?:writes?|saves?) (?:\w{1,12} ){0,3}(?:files?|to disk)\b/,
      /(?:写入?|保存到)[^，。；]{0,4}(?:文件|磁盘)|落盘/,
    ),
  ],
];

const patternsOf = (table: [unknown, RegExp][]): RegExp[] => table.map(([, pattern]) => pattern);

/** One test for each family of phrases, to spare most sentences the tables. */
export const SPEAKS_OF = {
  calls: anyOf(patternsOf(CALL_VERBS)),
  failure: anyOf([...patternsOf(THROW_VERBS), ...patternsOf(CATCH_VERBS)]),
  order: anyOf([...patternsOf(ORDERS), ARROW_CHAIN, IN_TURN]),
};

/** Words that add no claim of their own to a sentence. */
export const FILLER = phrase(
  /\b(?:an?|the|and|but|it|its|them|to|in|of|is|with|any|caller|error|exception|failure|event|method|function|handler|order)s?\b|'s\b/,
  new RegExp(ADVERB),
  /异常|错误|事件|方法|函数|调用方?|[的了并在中里它]/,
);
