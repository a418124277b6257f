import { anyOf } from '../../../../src/phrases/mask.js';

// What may stand between a name and a citation for the citation to say where that name is.

const KIND =
  '(?:函数|方法|类|接口|类型|结构体|常量|字段|function|method|class|interface|type|struct|trait|enum|constant|field)';
const SEE = String.raw`(?:请?[参详]?见|参考|请看|定义[在于]|位于|see|at|in|cf\.|defined (?:at|in))`;

const PLACE_LABEL = '(?:file|location|source|where|defined in|文件|位置|源码|代码位置)[:：]';
const NAME_LABEL = '(?:entry(?: point)?|function|method|class|symbol|name|函数|方法|类|入口|名称)[:：]';

export const NAME_TO_CITATION = anyOf(
  [
    /[(（[【:：@]|[—–→-]{1,2}>?/,
    new RegExp(PLACE_LABEL),
    /(?:is |are |can be |which is )?(?:(?:defined|declared|implemented|found|located|written|introduced) )?(?:at|in|on)/,
    /(?:lives?|starts?|begins?|sits?|appears|resides) (?:at|in|on)|spans|occupies|covers|takes up|runs from/,
    /的?(?:定义|声明|实现|源码|代码|入口|位置)?(?:就|则|可以?)?(?:位于|[写定][在义]?[在于]|在|于|从|始于|开始于|对应|来自|是|为)?/,
  ],
  (body) =>
    `^(?:\\([\\w, .]{1,60}\\))?[\\s\`]{0,60}(?:这个)?${KIND}?[\\s,，]{0,2}${body}?[\\s,，:：]{0,2}${SEE}?[\\s\`]{0,2}$`,
);

export const CITATION_TO_NAME = anyOf(
  [
    /[(（:：]|[—–→-]{1,2}>?/,
    new RegExp(NAME_LABEL),
    /[中里处]?的|[中里处]?(?:定义|声明|实现)[了的]?是?|[中里处]?(?:就|即)?是/,
    /(?:defines?|declares?|implements?|holds?|contains?|shows?|has|is|are|for|is where|where|you(?:'ll| will)? find|we find|sits|lives)(?: the)?(?: (?:definition|body|implementation|declaration) of)?/,
  ],
  (body) => `^[\\s\`]{0,60}(?:[,，] ?(?=[a-z]))?${body}? ?${KIND}?[\\s\`]{0,2}$`,
);

/** What a cell may have beside a name, and still only say which declaration is meant. */
export const ONLY_KIND = new RegExp(
  `^(?:the|definition of)? {0,2}(?:的?(?:${KIND}|枚举|构造函数|constructor))? ?的?(?:定义|声明|definition|declaration)?$`,
  'i',
);

/** What joins citations that share one clause. */
export const BETWEEN_CITATIONS = /^[\s,，、;；/+&`]{0,6}(?:[和与及]|以及|and )?\s?$/;

/** Just before or after lines that are given only roughly. */
export const ROUGHLY = {
  before: /(?:[~≈]|约|大概在?|\b(?:around|about|near|roughly|approx\.?)) ?$/i,
  after: /^(?:\+(?!\d)| ?(?:附近|左右|前后|onwards?|ff\b|or so))/,
};
