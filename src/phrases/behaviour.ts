import type { CallVerb, CatchAssertion, Effect } from '../model/claims/behaviour.js';
import { anyOf } from './mask.js';
import { VERB_DENIAL } from './negation.js';
import { phrase } from './skeleton.js';

// These match a skeleton, in which `§` is a name. A row holds its English, then its Chinese.
const everywhere = (...rows: RegExp[]): RegExp => phrase(anyOf(rows).source, 'g');
const once = (...rows: RegExp[]): RegExp => phrase(anyOf(rows).source);

/** Each is followed by the names that it applies to. */
export const CALL_VERBS: [CallVerb, RegExp][] = [
  ['calls', everywhere(/\b(?:calls?|invokes?)\b/, /调用了?/)],
  ['awaits', everywhere(/\bawaits?\b/, /等待/)],
  ['emits', everywhere(/\b(?:emits?|fires?|dispatch(?:es)?|publish(?:es)?)\b/, /发出|派发|广播|发布/)],
];

/** Whether the words before a name make it the object of a call: "the call to", "调用". */
export const speaksOfCall = (before: string): boolean =>
  /(?:\b(?:call(?:s|ing| to| of)?|invokes)|调用了?)[\s`]*$/i.test(before.slice(-24));

export const OBJECTS = once(
  /^ ?(?:(?:the|an?|its|both) |一[次个条]|其)? ?§(?: ?(?:、|,? and|,|和|与|及) ?§(?= ?(?:[、,，。.；;和与及]|and\b|$))){0,8}/,
);

/** `again` when the failure is another's, and is only passed on. */
export const THROW_VERBS: [again: boolean, RegExp][] = [
  [
    true,
    everywhere(
      /\bre-?(?:throws?|raises?)\b|\bpropagates(?= (?:the |any )?(?:error|exception|failure))/,
      /(?:重新|再次|原样|继续|[向往][上外]){1,2}抛出?/,
    ),
  ],
  [
    false,
    everywhere(
      /\b(?:throws?|raises?)\b(?! away)|\brejects?\b(?= ?(?:$|[.,;:，。；]|(?:with|when|if|on)\b))/,
      /抛(?!出 ?[^，。；]{0,12}事件)(?:出|错|(?= ?(?:§|异常)))/,
    ),
  ],
];

export const CATCH_VERBS: [CatchAssertion['how'], RegExp][] = [
  ['swallows', everywhere(/\bswallows\b/, /吞掉/)],
  ['logs', everywhere(/\b(?:only|just) (?:logs?|warns)\b/, /[只仅]会?(?:记录?|打印?)(?:错误|警告)?日志/)],
  [
    'catches',
    everywhere(
      /\bcatches(?! no)(?= (?:the |an? |any |all |every )?(?:§|.{0,24}\b(?:error|exception|fail(?:ure|ed|ing))s?\b))/,
      /捕获(?= ?§|[^，。；]{0,16}(?:异常|错误))/,
    ),
  ],
];

/** The error that follows a verb of throwing or catching. */
export const ERROR_OBJECT = once(/^ ?(?:with )?(?:(?:an?|the|any) |一个|了)? ?§(?! ?(?:的|'s|[中里]))/);

export const ERROR_NAME = /(?:Error|Exception|Failure|Interrupt|Exit|Timeout)$|^[A-Z][A-Z\d_]{3,}$|^[A-Z]\w*[a-z][A-Z]/;

export const ALWAYS = once(/\b(?:always|unconditionally)\b/, /每次都|总是|总会|始终|一定会?|无条件地?/);

export const ONLY_WHEN = once(/\bonly (?:calls .{1,20})?(?:when|if)\b/, /[只仅]有?[在当].{1,40}[才时]/);

/** Words that may stand between a subject and its verb. */
export const ADVERB = anyOf([
  ALWAYS,
  VERB_DENIAL,
  /(?:then|first|also|only|just|simply|still|finally|directly|immediately|internally|now|does|do)\b/,
  /首先|然后|随后|接着|最后|直接|立即|依次|内部|自动|负责|[会将就则才也还都先再只仅]/,
]).source;

/** After a verb and its object, these make it a modifier or a premise. */
export const MODIFIER = /^ ?(?:异常|错误)? ?[的时方者链栈点就才则会后被]/;

/** Each orders its names. `reversed` when the last comes first. */
export const ORDERS: [reversed: boolean, RegExp][] = [
  [false, everywhere(/§(?: ?(?:→|-{1,2}>) ?§){1,20}/)],
  [false, everywhere(/(?:\bin this order:?|依次(?:调用|执行|发出)) ?§(?: ?(?:、|,? and|,|和|与) ?§){1,12}/)],
  [
    false,
    everywhere(
      /§ (?:(?:runs|is called) )?before §|§(?:,? (?:and )?(?:then|finally) (?:calls )?§){1,12}/,
      /§ ?在 ?§ ?之?前(?![^，。；]{0,6}§)|先[^§，。；]{0,6}§[^§。；]{0,24}?(?:再|然后)[^§，。；]{0,6}§(?:，(?:再|然后|最后)[^§，。；]{0,6}§){0,12}/,
    ),
  ],
  [true, everywhere(/§ (?:(?:runs|is called) )?after §/, /§ ?在 ?§ ?之?后(?![^，。；]{0,6}§)/)],
];

/** What stands between a subject and its steps. A chain of arrows without it may be of states or of data. */
export const BEFORE_STEPS = once(
  /(?:\b(?:calls|emits|awaits|runs|invokes|order is) |调用 ?|执行 ?|的(?:执行)?顺序[是为] ?)$/,
);

/** After a list, these make it a sample, whose order says nothing. */
export const SAMPLE = /^[ ,，、]{0,3}(?:等(?!待)|etc\b|and so on|…|\.\.\.)/i;

/** Ends a lead-in whose list gives what a function runs. */
export const RUNS_LIST =
  /\b(?:runs|calls|invokes)\b.{0,40}\b(?:following|these|in (?:this )?order)\b|(?:依次|按顺序)(?:触发|调用|执行|运行)/i;

/** Opens a description of what something does. */
export const ACTION =
  /^(?:(?:add|append|inject|write|save|store|record|send|update|clear|remove|delete|close|validate|register|load|read)s?\b|重新|追加|添加|注入|写入|保存|记录|发送|更新|清[理除空]|移除|删除|关闭|校验|注册|加载|读取)/i;

export const EFFECTS: [Effect, RegExp][] = [
  ['reads-file', once(/\breads? (?:\w{1,12} ){0,3}files?\b/, /读取?[^，。；]{0,4}文件/)],
  ['writes-file', once(/\b(?:writes?|saves?) (?:\w{1,12} ){0,3}files?\b/, /(?:写入?|保存到)[^，。；]{0,4}文件/)],
];

/** The words of a condition. Earlier rows win. */
export const CONDITIONS = [
  /\b(?:only )?(?:if|when|whenever|unless)\b[^,;.]{2,120}/,
  /^With [^,;.]{1,60}(?=,)/,
  /\b(?:an? |any |the )?fail(?:ed|ing) [\w§-]{1,30}/,
  /\b(?:error|exception|failure)s? (?:from|of|in) §/,
  /(?:如果|若|一旦|遇到)[^，,；。]{2,60}?(?=[，,就则会才抛]|$)/,
  /在[^，,；。]{2,40}?时|[^，,；。：:]{2,40}?时(?=[，, 会就则才抛只r])/,
  /(?:[\w§]{1,30} ?|[^，,；。：: ]{0,8})(?:失败|出错|超时)/,
].map((row) => once(row));

export const FAILING =
  /\b(?:fail\w*|errors?|exceptions?|throws?|raises?|reject\w*|cannot)\b|失败|出错|异常|错误|无法|超时|抛/gi;

/** Words that add no claim of their own to a sentence. */
export const FILLER = everywhere(
  /\b(?:an?|the|and|but|it|its|them|to|in|of|is|with|any|caller|error|exception|failure|event|method|function|handler|order)s?\b|'s\b/,
  new RegExp(ADVERB),
  /异常|错误|事件|方法|函数|调用方?|[的了并在中里它]/,
);

/** Adverbs that say more of a call than that it is made. */
export const LIMITING = once(/\b(?:first|finally|only|directly|immediately)\b/, /首先|最后|直接|立即|[先只仅]/);

/** A name, or other code. */
export const CODE_MARK = everywhere(/[§¢]/);
