import type { Passage } from '../model/chapter.js';
import type { Stretch } from '../model/prose.js';
import { anyOf, around, clauseBefore, cueOf, EARLIER_ITEMS, LATER_ITEMS } from './mask.js';

/** The words of negation, by where they stand. */
const NEGATION = {
  /** Directly before a name: it does not exist. */
  before: [
    /\b(?:no|not|never|without|neither|nor|lacks?|instead of|rather than|unlike|isn['’]t|aren['’]t)(?: (?:an?|the|any|such|separate|dedicated|explicit|longer|more|called|named)){0,3}(?: \w{1,20} (?:called|named))?/,
    /\b(?:not|never|n['’]t|no longer) (?:have|has|had|define|provide|expose|export|offer|support|use|need|contain|include|emit|call|exist as|accept)s?(?: (?:an?|the|any))?/,
    /\b(?:confused? (?:it )?with|misspel(?:t|led|l it) as)|(?:别|不要|勿|误|错)[写拼记当][成作为]/,
    /\b(?:removed|deleted|dropped|former|old)(?: (?:the|an?))?|(?:删掉|删除|移除|去掉)了?|旧的|原来的|原先的/,
    /(?:[没沒]有|不存在|並非|并无|并非|而非|不是|不叫|不再有|缺少|未提供|不提供|未定义|未实现|不支持|不使用|不用|无需|不需要|不含|不包含|找不到|搜不到|不到|没|未见|未发现|无)(?:任何|一个|单独的?|独立的?|专门的?|显式的?|所谓的?|名为|叫做?|类似|像|用|使用|提供|实现|定义){0,3}/,
  ],
  /** Directly after a name: it does not exist. */
  after: [
    /(?:\w{1,12} )?(?:does|do|did)(?: not|n['’]t) (?:exist|appear)/,
    /(?:\w{1,12} )?(?:no longer exists?|never existed|(?:is|are|was|were) (?:absent|missing|gone|not (?:defined|implemented|supported|real|there)))/,
    /[^，。；,;]{0,10}(?:不存在|并不存在|尚未实现|未实现|未定义|没有实现|查无|零命中|都[不没]|也没有)/,
    /(?:\w{1,12} )?(?:was|were|has been|have been) (?:removed|deleted|dropped|renamed)/,
    /\s?(?:已经?|被|已被|均已|都已)?(?:删掉|删除|移除|去掉|废弃|改名|重命名)(?:了|[为成，。；]|$)/,
    /[，,]?\s?(?:结果|命中)(?:是|为)\s?[零0空]/,
    /ha(?:s|ve) no (?:direct )?(?:equivalent|counterpart)|没有(?:对应|等价)/,
    /(?:returns|gives|finds|yields) (?:nothing|no (?:hits|results|matches))/,
    // A later clause takes it back.
    /[^.;。；\uFFFC]{0,20}[,;—，；] ?(?:the (?:correct|right) \w{1,12} is|正确的?(?:写法|名字|名称)?是)/,
    /[^.;\uFFFC]{0,40}[,;—] ?(?:but|yet|though|which|and) (?:(?:it|that) )?(?:none (?:exists|is)|there is (?:no such|none)|no such|(?:does(?: not|n['’]t)|never|no longer) exist|was never)/,
    /[^。；\uFFFC]{0,20}[，；—](?:但|可|不过|然而|其实|实际上)[^，。；\uFFFC]{0,8}(?:不存在|没有(?:这|该|此|[，。]|$)|并无此)/,
  ],
  /** Anywhere earlier in its clause: something is denied, perhaps the name. */
  inClause: [
    /\b(?:no|not|never|nothing|none|nowhere|without|neither|nor|lacks?|omits?|ignores?|absent|missing|unsupported|in vain|zero|avoids?)\b|n['’]t\b/,
    /(?:不(?![同断仅但过久少然])|避免|绕开)[一-龥]{0,4}\s?$/,
    /\b(?:renam(?:e[sd]?|ing)|(?:changed|moved|switched) from) $/,
    /[没沒](?:有|出现|见|提供|实现|定义)|从未|未曾|缺少|缺失|不存在|不支持|未实现|未提供|不需要|无需|省略|忽略/,
  ],
  /** Among a verb's own adverbs: it does not happen. */
  ofVerb: [/\b(?:not|cannot|no longer|without|rather than|instead of)\b|n['’]t\b/, /不再?会?|没有?|未|而非|无需/],
  /** Among a verb's own adverbs: it happens in no case. */
  never: [/\bnever\b/, /从不|从来不|永不|永远不|绝不/],
  /** Shortly before a verb, but not among its adverbs, so that what is denied is unclear. */
  nearVerb: [
    /\b(?:no|nothing|neither|nor|never|not)\b.{1,30} ?$/,
    /(?!未知|不存在|不合法|不支持|不认识|不到)[不没别未]会?[^，,就则会时才]{1,3} ?$/,
  ],
  /** As its predicate: something is denied of it, perhaps that it exists. */
  predicate: [
    /(?:is|are|was|were)n['’]t (?:an?|real|part|there|in)\b|(?:is|are) (?:made up|invented|fictional)/,
    /(?:is|are|was|were|remains?|go(?:es)?) (?:still |all |both )?(?:not|never|un(?!changed|modified|touched)\w{2,12}ed|ignored|skipped|planned|left out)\b|out(?:$|[.,;])/,
    /(?:\w{1,12} )?(?:removed|renamed|dropped)(?:$| (?:to|in)\b)|(?:已经?|被)?(?:更名|改名|重命名)/,
    /[都均则]?(?:暂|尚|还)?(?:不支持|未支持|不生效|被忽略|计划)/,
  ],
};

const BEFORE = anyOf(NEGATION.before, (body) => `${body}[\\s"“「]{0,2}${EARLIER_ITEMS}$`);
const AFTER = anyOf(NEGATION.after, (body) => `^${LATER_ITEMS}[\\s"”」]{0,2}${body}`);
const IN_CLAUSE = anyOf(NEGATION.inClause);
const PREDICATE = anyOf(NEGATION.predicate, (body) => `^${LATER_ITEMS}\\s?${body}`);

/** The words by which a sentence says that something does not exist. */
export function denialOf(passage: Passage, words: Stretch): string | undefined {
  const struck = passage.prose.marks.some(
    ({ type, from, to }) => type === 'struck' && from <= words.from && words.to <= to,
  );
  if (struck) return '~~';
  const { before, after } = around(passage, words);
  return cueOf(BEFORE, before.slice(-80)) ?? cueOf(AFTER, after);
}

/** The word of negation in a masked clause. */
export const negationIn = (clause: string): string | undefined => cueOf(IN_CLAUSE, clause);

/** Words in the clause of a name that deny something, and so perhaps the name. */
export function negatorNear(passage: Passage, words: Stretch): string | undefined {
  const { before, after } = around(passage, words);
  const clause = clauseBefore(passage, words);
  // The last item of "does not have a, b, or c" stands in the clause of the first, and "a → b" shows what to avoid.
  return (
    negationIn(/^n?or /.test(clause) || /^ ?(?:→|->) ?\uFFFC[)）]/.test(after) ? before : clause) ??
    cueOf(PREDICATE, after)
  );
}

const [OF_VERB, NEVER, NEAR_VERB] = [anyOf(NEGATION.ofVerb), anyOf(NEGATION.never), anyOf(NEGATION.nearVerb)];

/** How a verb's adverbs deny it. */
export const denialIn = (adverbs: string): 'never' | 'not' | undefined =>
  NEVER.test(adverbs) ? 'never' : OF_VERB.test(adverbs) ? 'not' : undefined;

/** Whether the words that lead up to a verb's adverbs deny something. */
export const endsInDenial = (words: string): boolean => NEAR_VERB.test(words);

/** A word that denies a verb from among its adverbs. */
export const VERB_DENIAL = anyOf([...NEGATION.never, ...NEGATION.ofVerb]);
