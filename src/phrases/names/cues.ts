import type { Passage } from '../../model/chapter.js';
import { lastAtOrBefore } from '../../model/position.js';
import type { Stretch } from '../../model/prose.js';

/** A phrase table as one pattern. A new phrasing is one more row. */
export const anyOf = (rows: RegExp[], wrap = (body: string) => body): RegExp =>
  new RegExp(wrap(`(?:${rows.map(({ source }) => source).join('|')})`), 'i');

/** How much text on either side of some words is read for a cue. */
const REACH = 240;
/** What stands for a mention, so that a name's own letters are never taken for a cue. */
export const NAME = '\uFFFC';
/** Earlier items of the enumeration that the words belong to. */
const EARLIER_ITEMS = `(?:${NAME}+\\s?(?:[,、/]|,? ?(?:or|nor|and)|或者?|和|与)\\s?){0,8}`;
const LATER_ITEMS = `(?:\\s?(?:[,、/]|,? ?(?:or|nor|and)|或者?|和|与)\\s?${NAME}+){0,8}`;

const DENIED_BEFORE = anyOf(
  [
    /\b(?:no|not|never|without|neither|nor|lacks?|instead of|rather than|unlike|isn['’]t|aren['’]t)(?: (?:an?|the|any|such|separate|dedicated|explicit|longer|more|called|named)){0,3}(?: \w{1,20} (?:called|named))?/,
    /\b(?:not|never|n['’]t|no longer) (?:have|has|had|define|provide|expose|export|offer|support|use|need|contain|include|emit|call|exist as|accept)s?(?: (?:an?|the|any))?/,
    /\b(?:confused? (?:it )?with|misspel(?:t|led|l it) as)|(?:别|不要|勿|误|错)[写拼记当][成作为]/,
    /\b(?:removed|deleted|dropped|former|old)(?: (?:the|an?))?|(?:删掉|删除|移除|去掉)了?|旧的|原来的|原先的/,
    /(?:[没沒]有|不存在|並非|并无|并非|而非|不是|不叫|不再有|缺少|未提供|不提供|未定义|未实现|不支持|不使用|不用|无需|不需要|不含|不包含|找不到|搜不到|不到|没|未见|未发现|无)(?:任何|一个|单独的?|独立的?|专门的?|显式的?|所谓的?|名为|叫做?|类似|像|用|使用|提供|实现|定义){0,3}/,
  ],
  (body) => `${body}[\\s"“「]{0,2}${EARLIER_ITEMS}$`,
);

const DENIED_AFTER = anyOf(
  [
    /(?:\w{1,12} )?(?:does|do|did)(?: not|n['’]t) (?:exist|appear)/,
    /(?:\w{1,12} )?(?:no longer exists?|never existed|(?:is|are|was|were) (?:absent|missing|gone|not (?:defined|implemented|supported|real|there)))/,
    /[^，。；,;]{0,10}(?:不存在|并不存在|尚未实现|未实现|未定义|没有实现|查无|零命中|都[不没]|也没有)/,
    /(?:\w{1,12} )?(?:was|were|has been|have been) (?:removed|deleted|dropped|renamed)/,
    /\s?(?:已经?|被|已被|均已|都已)?(?:删掉|删除|移除|去掉|废弃|改名|重命名)(?:了|[为成，。；]|$)/,
    /[，,]?\s?(?:结果|命中)(?:是|为)\s?[零0空]/,
    /(?:returns|gives|finds|yields) (?:nothing|no (?:hits|results|matches))/,
    // A later clause takes it back.
    /[^.;\uFFFC]{0,40}[,;—] ?(?:but|yet|though|which|and) (?:(?:it|that) )?(?:none (?:exists|is)|there is (?:no such|none)|no such|(?:does(?: not|n['’]t)|never|no longer) exist|was never)/,
    /[^。；\uFFFC]{0,20}[，；—](?:但|可|不过|然而|其实|实际上)[^，。；\uFFFC]{0,8}(?:不存在|没有(?:这|该|此|[，。]|$)|并无此)/,
  ],
  (body) => `^${LATER_ITEMS}[\\s"”」]{0,2}${body}`,
);

/** Just before some words: they are one example among others, which may be real or made up. */
const EXAMPLE = anyOf(
  [
    /\b(?:e\.g\.|for (?:example|instance)|such as|say|like|something like|maybe|perhaps|typically|usually)/,
    /例如|比如|譬如|诸如|形如|类似于?|如|像/,
  ],
  (body) => `${body}[,，:：\\s]{0,2}${EARLIER_ITEMS}$`,
);

const IN_EXAMPLE_ASIDE = /[(（](?:e\.g\.|for (?:example|instance)|例如|比如)[^()（）]{0,80}$/i;

/** A passage's text around some words, with every mention in it masked. */
export function around(passage: Passage, { from, to }: Stretch, reach = REACH): { before: string; after: string } {
  return {
    before: masked(passage, Math.max(0, from - reach), from),
    after: masked(passage, to, Math.min(passage.prose.text.length, to + reach)),
  };
}

/** A stretch of a passage's text with each mention that lies within it masked. */
export function masked({ prose, mentions }: Passage, start: number, end: number): string {
  let text = '';
  let done = start;
  for (let at = lastAtOrBefore(mentions, start, ({ from }) => from); at < mentions.length; at++) {
    const { from, to } = mentions[at] as Stretch;
    if (from >= end) break;
    if (from < done || to > end) continue;
    text += prose.text.slice(done, from) + NAME;
    done = to;
  }
  return text + prose.text.slice(done, end);
}

/** The words by which a sentence says that something does not exist. */
export function denialOf(passage: Passage, words: Stretch): string | undefined {
  const struck = passage.prose.marks.some(
    ({ type, from, to }) => type === 'struck' && from <= words.from && words.to <= to,
  );
  if (struck) return '~~';
  const { before, after } = around(passage, words);
  return cueOf(DENIED_BEFORE, before.slice(-80)) ?? cueOf(DENIED_AFTER, after);
}

/** The words that a table of cues finds in a masked text. */
export function cueOf(pattern: RegExp, text: string): string | undefined {
  return pattern.exec(text)?.[0].replaceAll(NAME, '…').trim();
}

const NEGATOR = anyOf([
  /\b(?:no|not|never|nothing|none|nowhere|without|neither|nor|lacks?|omits?|ignores?|absent|missing|unsupported|in vain|zero|avoids?)\b|n['’]t\b/,
  /(?:不(?![同断仅但过久少然])|避免|绕开)[一-龥]{0,4}\s?$/,
  /\b(?:renam(?:e[sd]?|ing)|(?:changed|moved|switched) from) $/,
  /[没沒](?:有|出现|见|提供|实现|定义)|从未|未曾|缺少|缺失|不存在|不支持|未实现|未提供|省略|忽略/,
]);

const NEGATOR_AFTER = anyOf(
  [
    /(?:is|are|was|were)n['’]t (?:an?|real|part|there|in)\b|(?:is|are) (?:made up|invented|fictional)/,
    /(?:is|are|was|were|remains?|go(?:es)?) (?:still |all |both )?(?:not|never|un\w{2,12}ed|ignored|skipped|planned|left out)\b|out(?:$|[.,;])/,
    /(?:\w{1,12} )?(?:removed|renamed|dropped)(?:$| (?:to|in)\b)|(?:已经?|被)?(?:更名|改名|重命名)/,
    /[都均则]?(?:暂|尚|还)?(?:不支持|未支持|不生效|被忽略|计划)/,
  ],
  (body) => `^${LATER_ITEMS}\\s?${body}`,
);

const MODAL = anyOf([/\b(?:might|could|would|may well)\b/, /也许|或许|可能会?(?:叫|有|提供|暴露)/]);

/** Words of wish, guess, memory or naming, with which a sentence does not plainly say what the code has. */
const UNASSERTIVE = anyOf([
  /\b(?:should|would|might|could|ought|ideally|wish|hope|expect(?:ed)?|imagine|think|assume|miss|I|my|drafts?|denote|let|so-called|known as)\b/,
  /\b(?:follow-ups?|future|some ?day|eventually|plan(?:s|ned)? to|considered|rejected|feel free|can add)\b|^call (?:it|th\w{1,3}(?: \w{1,12})?) \uFFFC/,
  /后续|以后|今后|下一步|打算|考虑过|随便|随意|不如|比方/,
  // A change is asked for, or something is said to be lacking.
  /^(?:please )?(?:prefer|consider|replace|rename|register|make|give|split|move|worth)\b|\b(?:(?:needs?|wants?) an?|needs to|ought to|try (?:to|\w{2,12}ing))\b/,
  /(?:(?<![响对相适])应(?!用)|[需须宜可]|请(?!求)|试着|不妨)[^的]{0,12}(?:[增添]?加|新[增建]|引入|[抽提]取|[抽拆]出|[拆挪移]到|补|封装|实现一|改名|换成|写)(?![了载密锁入进到上])|缺(?:一个|个|了)?\s?\uFFFC|^(?:别|不必|不要)/,
  // The name is what the source's own is likened to, or stands in for.
  /\b(?:mirrors|resembles|mimics|replaces|similar to|analog\w{1,4}|equivalent|counterpart|(?:inspired by|modell?ed (?:on|after)))\b/,
  /取代|替代|代替|仿照|借鉴|相当于|类似/,
  // What is named is a person, a branch or a machine.
  /(?:\b(?:(?:reviewed|reported|written|authored|approved) by|thanks to|user(?:name)?|account|branch|host|bucket)|感谢|作者|用户名?|账号|分支|主机) ?\uFFFC$/,
  /应该|应当|理应|理想|也许|或许|希望|期待|以为|想到|想要|好比|就像|我(?!们)|草稿|记作|俗称|所谓|^[记设令] ?\uFFFC/,
]);

/** The word by which the clause of a name stops short of asserting it. */
export const hedgeNear = (passage: Passage, words: Stretch): string | undefined =>
  cueOf(UNASSERTIVE, `${clauseBefore(passage, words)}${NAME}`);

const MODAL_AFTER = new RegExp(`^${LATER_ITEMS}(?: \\w{1,12})? (?:would|might|could) `);

const ITEMS_AT_END = new RegExp(`${EARLIER_ITEMS}$`);

const clauseBefore = (passage: Passage, words: Stretch): string =>
  around(passage, words, 160)
    .before.replace(ITEMS_AT_END, '')
    .split(/[,;:，；：。—(（]/)
    .at(-1)
    ?.trimStart() ?? '';

/** Words in the clause of a name that deny something, and so perhaps the name. */
export function negatorNear(passage: Passage, words: Stretch): string | undefined {
  return cueOf(NEGATOR, clauseBefore(passage, words)) ?? cueOf(NEGATOR_AFTER, around(passage, words).after);
}

/** Whether some words are part of what someone says in quotation marks, as in a sample prompt or reply. */
export function isInSpeech(passage: Passage, words: Stretch): boolean {
  const { before, after } = around(passage, words);
  const isOpen = /[“「][^”」]*$/.test(before) || before.split('"').length % 2 === 0;
  const said = `${/[^"“「]*$/.exec(before)?.[0]}${/^[^"”」]*(?=["”」])/.exec(after)?.[0] ?? ''}`;
  return passage.role === 'sentence' && isOpen && /\p{sc=Han}{2}|\w \w/u.test(said);
}

/** Whether some words are one example among others, or only what might be. */
export function isExample(passage: Passage, words: Stretch): boolean {
  return (
    isInSpeech(passage, words) ||
    IN_EXAMPLE_ASIDE.test(around(passage, words).before) ||
    EXAMPLE.test(around(passage, words).before.slice(-80)) ||
    MODAL.test(clauseBefore(passage, words)) ||
    MODAL_AFTER.test(around(passage, words).after)
  );
}

/** The word that a possessive just before some words belongs to: `yaml` in "yaml's own `parseDocument`". */
export function possessorOf(passage: Passage, words: Stretch): string | undefined {
  const before = passage.prose.text.slice(Math.max(0, words.from - 120), words.from);
  return /(?<![\w@/.-])([\w@/.-]{2,60})(?:['’]s |\s?的)[^.;。；的'’]{0,60}$/.exec(before)?.[1];
}
