import type { CallVerb, CatchStatement, Effect } from '../../../../src/model/claims/behaviour.js';

import { anyOf, either, phrase } from './patterns.js';

// Phrases match a skeleton, in which `§` is a name. A row holds its English, then its Chinese.

/** Each is followed by the names that it applies to. */
export const CALL_VERBS: [CallVerb, RegExp][] = [
  [
    'calls',
    phrase(
      /\b(?:calls (?:into|out to)|makes a call to|calls?(?! to)|invokes?|(?:delegates|defers|forwards|falls back) to|hands (?:off|over) to)\b/,
      /\b(?:by|ends up|is responsible for) (?:calling|invoking)\b|\b(?:goes on|proceeds|is sure|is guaranteed) to (?:call|invoke)\b/,
      /调用了?|调(?<![回协强微可单步基格色语音空上下失]调)(?= ?§)|委托给?|转调|调起/,
    ),
  ],
  ['runs', phrase(/\b(?:runs|executes|triggers|kicks off|schedules)\b/, /执行|触发(?! ?§ ?事件)/)],
  [
    'uses',
    phrase(
      /\b(?:uses|wraps|relies on|goes through|is a (?:\w{1,10} )?wrapper (?:around|over|for))\b/,
      /(?<=§ (?:always )?)(?!(?:always|is|was|has|throws|raises|rejects|fails)\b)[a-z]{2,12}s [a-z][^§,.;]{1,30} (?:with|via|through|using)(?= §)/,
      /通过|使用|借助|走到|落到|进入|转发给|交给|交由|用(?<![调作引复采应]用)(?= ?§)/,
    ),
  ],
  ['awaits', phrase(/\b(?:awaits?|waits? (?:for|on))\b/, /等待|(?<=[会先要])等(?= ?§ ?(?:完成|结束|返回))/)],
  [
    'emits',
    phrase(
      /\b(?:emits?|fires?|dispatch(?:es)?|publish(?:es)?|broadcasts?|sends?|appends?|records|yields|announces)\b/,
      /发出|发送|派发|广播|发布|追加|写入|记录|触发(?= ?§ ?事件)/,
    ),
  ],
];

/** These are said of fields and data as well, so they emit only what looks like an event. */
export const SENDS = /^(?:send|append|record|yield|发送|追加|写入|记录)/i;

export const OBJECTS =
  /^ ?(?:(?:the|an?|its|both) |一[次个条]|其)? ?§(?:(?: ?(?:、|,? and|,? or|,|和|与|及|以及|或|\/) ?)§(?= ?(?:[、,，。.；;和与及或/]|and\b|or\b|$)|.{0,8}$)){0,8}/;

/** One more object, after a phrase that says when: "emits § before the run, and § afterwards". */
export const LATER_OBJECT = /^[^§.;]{1,60}? and §(?= (?:after|before|when|on|at|once|if|later))/;

export const THROW_VERBS: ['rethrows' | 'converts' | 'throws', RegExp][] = [
  [
    'rethrows',
    phrase(
      /\bre-?(?:throws?|raises?)\b|\b(?:propagates?|bubbles? up)\b(?=.{0,30}\b(?:error|exception|failure|rejection|caller)|[.,;]|$)/,
      /\blets\b(?=.{1,40}\b(?:bubble up|propagate|escape|(?<=(?:error|exception|failure|rejection)s? )(?:through|out))\b)|\b(?:passes|surfaces|reports|forwards|hands|sends|relays|leaves)\b(?=.{1,30}\b(?:error|exception|failure|rejection)s? (?:(?:on |up |back )?(?:to|for) (?:its |the )?caller|up the (?:call )?(?:stack|chain)|up(?:wards?|stream)))/,
      /\b(?=[a-z])(?<=\b(?:error|exception|failure|rejection)s?\b.{0,60} (?:is|are|gets?|goes|go) )(?:not caught|uncaught|re-?thrown|re-?raised|propagated|(?:passed|reported|surfaced|thrown|raised) (?:on |up |back )?to (?:its|the) caller)\b/,
      /\b(?=[a-z])(?<=\b(?:error|exception|failure|rejection)s?\b.{0,60} )reach(?:es)? (?:its|the) caller|\bcallers? (?:will )?(?:see|get|receive)s? (?:an?|the) (?:error|exception|rejection)\b/,
      /[向给](?:调用[方者]|上层)(?:报告|报|反馈|暴露)(?:错误?|失败|异常)|调用[方者]会?(?:收|拿|看|得)到[^，。；]{0,4}(?:异常|错误|reject)|(?<=(?:异常|错误)[^，。；]{0,8})(?:透传|冒泡)/,
      /(?:[把将][^，。；]{0,8})?(?:异常|错误)[会都]?被?(?:原样|继续|直接)?(?:[抛传交丢留]|上报|传递|传播|暴露)[给到至由](?:调用[方者]|[上外]层)/,
      /(?:[把将][^，。；]{0,8}(?:异常|错误))?(?:(?:重新|再次|原样|继续|[向往][上外]){1,2}抛出?|[重上]抛|向[上外](?:传播|冒泡))/,
    ),
  ],
  [
    'converts',
    phrase(
      /\b(?:converts|translates|turns|wraps)\b.{1,30}\b(?:error|exception|fail\w+).{0,20} (?:in|into|to)(?= (?:an? )?§)/,
      /[把将][^，。；]{0,8}(?:异常|错误)(?:包装|转换)[成为](?= ?§)/,
    ),
  ],
  [
    'throws',
    phrase(
      /\b(?:throws?|raises?)\b(?! away)|\brejects?\b(?= ?(?:$|[.,;:，。；]|with\b|when\b|if\b|on\b|and\b|too\b|instead\b|rather\b|because\b|unless\b|once\b|while\b))/,
      /\brejects(?= [^,;.]{1,40} with an? (?:error|exception)\b)|\bfails? with(?= (?:an?|that|the(?: same)?) (?:error|exception)\b| (?:an? )?§)|\berrors out\b|\bfails (?:loudly|hard|fast)\b|\breturns a rejected promise\b|(?<=\bpromise (?:from|of|returned by) § )(?:is|gets) rejected\b|\bblows up\b|(?<=\b(?:instead of|rather than|without) )(?:re-?)?(?:throwing|raising|rejecting)\b/,
      /(?<=[会就则即都接] ?)报错|以(?:异常|错误)(?:结束|退出|告终)|以异常的?(?:形式|方式)|(?<=Promise ?)会?被? ?(?:reject|拒绝)|抛(?!出 ?[^，。；]{0,12}事件)(?:出|错|(?= ?(?:[§¢。，；]|异常|一个|$)))/,
    ),
  ],
];

export const CATCH_VERBS: [CatchStatement['how'], RegExp][] = [
  [
    'never-throws',
    phrase(
      /\b(?:cannot|can't|can never|is guaranteed (?:not|never) to) (?:throw|raise|fail with an (?:error|exception))\b/,
      /不可能抛出?(?:异常|错)?|不会?抛出?任何(?:异常|错误)/,
    ),
  ],
  [
    'swallows',
    phrase(
      /\bswallows\b|\b(?:swallow|suppress(?:es)?|ignores?|tolerates|absorbs|discards|hides)\b(?=.{0,30}\b(?:error|exception|fail(?:ure|ed|ing)|rejection)s?\b)/,
      /\b(?=[a-z])(?<=\b(?:error|exception|failure|rejection)s?\b.{0,40} (?:is|are) (?:silently |simply )?)(?:ignored|swallowed|suppressed|discarded)\b(?! by| at| in)/,
      /吞掉|吞下|空吞|(?:静默)?忽略(?=.{0,8}(?:异常|错误|失败))/,
    ),
  ],
  [
    'logs',
    phrase(
      /\b(?:only|just|merely) (?:logs?|warns)\b|\blogs? (?:it|(?:the|an?) (?:error|failure|exception|warning)) and (?:carries|continues|goes|moves)/,
      /[只仅][会是]?(?:记录?|打印?|写|输出|发)?(?:一[条行个])?(?:(?:错误|警告)?日志|警告|告警| ?warn(?:ing)?)|(?:记录?|打印?)(?:一条)?(?:日志|警告)[后并]继续/,
    ),
  ],
  ['logs', phrase(/\blogs an? (?:warning|error)\b(?!.{0,60}\b(?:throw|rais|re-?throw|reject))/)],
  [
    'does-not-throw',
    phrase(
      /\b(?:throws|raises) no(?:thing| (?:error|exception))|(?<=silently )(?:ignores|skips|drops|accepts)\b|\b(?:ignores|skips)(?= (?:any |an? )?(?:unknown|invalid|malformed|duplicate|unrecogni[sz]ed)\b)/,
      /(?:忽略|跳过)(?=未知|非法|无效|重复)|(?<=静默|悄悄)(?:忽略|跳过|丢弃)/,
    ),
  ],
  ['also-logs', phrase(/\blogs (?:it|them)\b(?<=\bcatches\b.{1,70})/, /(?:记录|打印?)日志(?<=捕获.{1,40})/)],
  [
    'returns',
    phrase(
      /\breturns? an error(?: result| value)?\b/,
      /(?:返回|转[成为]|转换[成为])一?个?错误(?:结果|值)/,
      /(?:\breturns?|\bresolves? (?:to|with)|返回) ?(?:null|undefined|None|false)\b/,
    ),
  ],
  [
    'catches',
    phrase(
      /\bcatch(?:es)?\b(?! (?:block|clause|handler|branch|[^ -~§]))(?= (?:the |an? |any |all |every )?(?:§|.{0,24}\b(?:error|exception|fail(?:ure|ed|ing)|rejection)s?\b))/,
      /\b(?:guards|wraps|protects) [^,;.]{1,30} (?:with|in) an? try ?[/-] ?(?:catch|except)\b/,
      /(?:捕获|捕捉|接住|兜住)(?= ?§|[^，。；]{0,16}(?:异常|错误))|用 ?try ?[/-] ?(?:catch|except) ?[包兜]/,
    ),
  ],
];

/** The error that follows a verb of throwing or catching. */
export const ERROR_OBJECT =
  /^ ?(?:with )?(?:(?:an?|the|any) |一个|成|了)?(?:[^，,；;。§ ]{1,8}的)? ?§(?! ?(?:的|'s|[中里]))/;
export const ERROR_NAME = /(?:Error|Exception|Failure|Interrupt|Exit|Timeout)$|^[A-Z][A-Z\d_]{3,}$|^[A-Z]\w*[a-z][A-Z]/;

export const ALWAYS = phrase(/\b(?:always|unconditionally)\b/, /每次都|总是|总会|始终|一定会?|必定|必然|无条件地?/);
export const REGARDLESS = phrase(
  /\bwhether or not\b|\bregardless of\b|\bno matter\b/,
  /§ (?:(?:every|each) time|in (?:all cases|every case)|on (?:every|each) \w{1,12})[.,]|^(?:every|each) call to §|\bis (?:sure|guaranteed) to\b/,
  /(?:无论|不管|不论).{1,30}都/,
);
export const NEVER = phrase(/\bnever\b/, /从不|从来不|永不|永远不|绝不/);
export const NOT = phrase(
  /\b(?:not|cannot|no longer|without|rather than|instead of)\b|n't\b/,
  /不再?会?|没有?|未|而非|无需/,
);
/** A denial that is not among the verb's own adverbs, so that its reach is unclear. */
export const DENIAL_NEARBY =
  /(?:(?!未知|不存在|不合法|不支持|不认识|不到)[不没别未]会?[^，,就则会时才]{1,3}|\b(?:no|nothing|neither|nor|never|not)\b.{1,30}) ?$/i;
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
/** Before a verb, these make it advice or a possibility. */
export const ADVICE = phrase(/\b(?:must|should|may|might|could|would|you|we)\b/, ADVICE_ZH);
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

/** Each orders its first and its last name; one between them is their subject. `reversed` when the last comes first. */
export const ORDERS: [reversed: boolean, RegExp][] = [
  [
    false,
    phrase(
      /§ (?:(?:always |is |are )?(?:runs?|happens?|comes?|fires?|called|emitted|awaited|invoked|executes?) )?(?:first, )?(?:before|ahead of|prior to|precedes|is followed by) (?:(?:it )?(?:call|emit|await)(?:s|ing) )?§/,
      /§ ?(?:先于|早于) ?§|§ ?比 ?§ ?[先早]/,
      /§ ?(?:总是|一定|必定)?(?:发生)?在 ?§ ?之?前(?![^，。；]{0,6}§)/,
    ),
  ],
  [
    true,
    phrase(
      /§ (?:(?:always |is |are )?(?:runs?|happens?|comes?|fires?|called|emitted|awaited|invoked|executes?) )?(?:only )?(?:after|follows) (?:(?:it )?(?:call|emit|await)(?:s|ing) )?§/,
      /§ once § has (?:finished|returned|completed|run)/,
      /§ ?(?:晚于|后于) ?§|§ ?比 ?§ ?[后晚]/,
      /§ ?(?:总是|一定|必定)?(?:发生)?在 ?§ ?之?后(?![^，。；]{0,6}§)/,
    ),
  ],
  [
    false,
    phrase(
      /§(?: first)?,? (?:and )?(?:only )?(?:then|afterwards|followed by) (?:(?:calls|emits|awaits|runs) )?§/,
      /\b(?:only )?(?:after|once) (?:\w{1,12}ing )?§[^§,.;]{0,24}(?:, | does )(?:it|§) (?:\w{1,12} ){1,3}§/,
      /先[^§，。；]{0,6}§[^§。；]{0,24}?(?:再|然后|随后|接着|才|[，,] ?后)[^§，。；]{0,6}§/,
      /§(?<=(?:调用?|执行|发出|await) ?§)[^§。；，]{0,12}，(?:然后|随后|接着|再)(?:调用?|发出|执行|await)? ?§/,
      /(?:调用|在|等待?) ?§ ?(?:完成|返回|结束|成功)?之?后，? ?(?:§ ?)?[才再会]{0,2}(?:调用|发出|执行) ?§/,
    ),
  ],
  [
    true,
    phrase(
      /\bbefore (?:\w{1,12}ing )?§[^§,.;]{0,24}, (?:it|§) (?:\w{1,12} ){1,3}§/,
      /(?:调用|在) ?§ ?之?前，? ?(?:§ ?)?[会先]{0,2}(?:调用|发出|执行) ?§/,
    ),
  ],
];
/** Between two steps of one story. `reversed` when the second comes first. Earlier rows win. */
export const LINKS: [reversed: boolean, RegExp][] = [
  [true, phrase(/\b(?:after|once)\b(?! (?:which|that|this|more)\b|,)/, /^[^，]{0,4}[之以]前(?!的)/)],
  [
    false,
    phrase(
      /^ first\b|\b(?:then|afterwards|finally|subsequently|followed by|falls back to|before|prior to|after (?:which|that))\b/,
      /再|接着|(?<![背前先落稍])后(?![台端面续者缀的置])/,
    ),
  ],
];
/** Between two steps, these make the second an alternative, or part of another story. */
export const BREAKS_STORY = phrase(
  /\b(?:or|otherwise|else|(?<!after )(?:which|that)|while|whereas|(?:and|but) (?:after|before)|again|next)\b|\b(?:before|after)\b.{1,60}\band\b|[;:.] /,
  /或|否则|[；。：]|——|，这|同时|再次|下一/,
);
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
  [
    'starts-process',
    phrase(
      /\b(?:spawns?|starts?|launch(?:es)?) (?:\w{1,12} ){0,2}(?:sub)?process\b/,
      /(?:启动|创建)[^，。；]{0,4}进程/,
    ),
  ],
  [
    'uses-network',
    phrase(/\b(?:sends?|makes?) an? (?:HTTP|network) request\b|\bdownloads?\b/, /发[送起出] ?(?:HTTP|网络) ?请求|下载/),
  ],
];

const patternsOf = (table: [unknown, RegExp][]): RegExp[] => table.map(([, pattern]) => pattern);

/** One test for each family of phrases, to spare most sentences the tables. */
export const SPEAKS_OF = {
  calls: anyOf(...patternsOf(CALL_VERBS)),
  failure: anyOf(...patternsOf(THROW_VERBS), ...patternsOf(CATCH_VERBS)),
  order: anyOf(...patternsOf(ORDERS), ARROW_CHAIN, IN_TURN),
};

/** Words that add no claim of their own to a sentence. */
export const FILLER = phrase(
  /\b(?:an?|the|and|but|it|its|them|to|in|of|is|with|any|caller|error|exception|failure|event|method|function|handler|order)s?\b|'s\b/,
  new RegExp(ADVERB),
  /异常|错误|事件|方法|函数|调用方?|[的了并在中里它]/,
);
