import type { Passage } from '../../model/chapter.js';
import type { Stretch } from '../../model/prose.js';
import { anyOf, around } from '../mask.js';

const COMPARISON = anyOf([
  /\b(?:vs\.?|versus|compar(?:ed?|ison|ing)|unlike|whereas|alternatives|prior art|related work|other (?:projects|products|tools|frameworks))(?!\w)/,
  /对比|相比|比较|对照|横评|竞品|异同|类比|其他(?:项目|产品|框架)|同类|业界/,
]);

/** A table's header for a column of products, which may also be left blank. */
const PRODUCT_COLUMN = anyOf(
  [
    /products?|projects?|frameworks?|librar(?:y|ies)|competitors?|systems?|implementations?/,
    /产品|项目|框架|竞品|库|系统|方案|实现/,
  ],
  (body) => `^${body}?$`,
);

/** How a text calls its subject without its name. */
export const THIS_PROJECT = anyOf([/\bthis (?:project|repo(?:sitory)?|codebase|source)\b/, /本项目|本仓库?|该项目/]);

/** Between a platform and a name that is the platform's: "POSIX's `dlclose`", "Python would use `x`". */
const OWNING = anyOf(
  [
    /['’]s(?: \w{1,12}){0,2}/,
    / (?:would|has|have|calls|offers|provides|uses)(?: \w{1,12}){0,3}/,
    /\s?(?:[里中上下]的?|的|自带的?|原生的?|内置的?|标准库的?)[^，。；,;]{0,6}/,
    /(?: (?:API|SDK|\d{1,4}))?\s?的?/,
  ],
  (body) => `^${body}[\\s(（]{0,2}(?:\uFFFC[\\s,、/和与或]{1,3}){0,6}$`,
);

export const speaksOfComparison = (text: string): boolean => COMPARISON.test(text);

export const headsProductColumn = (text: string): boolean => PRODUCT_COLUMN.test(text.trim());

export const isOwning = (between: string): boolean => OWNING.test(between);

/** How a text speaks of other people's work without naming it. */
export const OTHERS = anyOf([
  /\b(?:most|many|other|typical|traditional|conventional) (?:\w{1,12} )?(?:frameworks|libraries|projects|products|systems|harnesses|languages|implementations)\b/,
  /\b(?:(?:third-party|community) (?:plugin|package|library|extension)s?|the paper)\b/,
  /(?:大多数|多数|许多|很多|其他|其它|别的|传统|一般|常见)的?[ A-Za-z]{0,16}(?:框架|项目|产品|系统|语言|实现|做法|harness)/,
  /(?:社区|第三方)的?(?:插件|库|包|扩展)|论文/,
]);

/** After a product's name: the words are about the source's own part that works with it. */
const INTEGRATION = anyOf(
  [
    /bridge|adapter|provider|integration|backend|connector|importer|driver|client|compat|support|hooks?\b|plugin/,
    /桥|适配|集成|兼容|后端|驱动|客户端|支持|插件/,
  ],
  (body) => `^[ -]?${body}`,
);

/** The usual heads of columns and rows, which name no product. */
const COMMON_HEAD =
  /\b(?:notes?|descriptions?|details?|meaning|purpose|why|how|what|where|source|files?|location|evidence|comments?|differences?|examples?|status|default|type|role|value|name|path|symbols?|api|total|effect|result|before|after|impact)\b/i;

export const namesIntegration = (following: string): boolean => INTEGRATION.test(following);

export const mayNameProduct = (head: string): boolean =>
  /^[A-Za-z][\w .+#/()-]{1,31}$/.test(head) && !COMMON_HEAD.test(head);

/** After one of these, a name may be a call or a variable of the system's. */
const SYSTEM =
  /\b(?:Android|iOS|JVM|Linux|macOS|POSIX|Unix|V8|Win32|Windows|[Kk]ernel|[Bb]rowsers?|libc)\b|内核|浏览器|操作系统/;

export const systemBefore = (passage: Passage, words: Stretch): string | undefined =>
  passage.role === 'sentence' ? SYSTEM.exec(around(passage, words).before)?.[0] : undefined;

/** The word that a possessive just before some words belongs to: `yaml` in "yaml's own `parseDocument`". */
export function possessorOf(passage: Passage, words: Stretch): string | undefined {
  const before = passage.prose.text.slice(Math.max(0, words.from - 120), words.from);
  return /(?<![\w@/.-])([\w@/.-]{2,60})(?:['’]s |\s?的)[^.;。；的'’]{0,60}$/.exec(before)?.[1];
}

const NOUN = /[A-Z][A-Za-z\d]{1,20}(?:[-.][A-Za-z]{1,12})?(?: [A-Z][A-Za-z]{1,12})?/.source;
const nounBetween = (before: RegExp, after: RegExp) =>
  new RegExp(`(?<=${before.source})(?<![\\w./@-])${NOUN}(?![\\w/(])(?=${after.source})`, 'gu');

/** A capitalised word where a text would put a product: it owns or does something, or something is in it. */
const ACTORS = [
  nounBetween(/(?:)/, /['’]s | (?:has|offers|provides|exposes|keeps|solves|calls|runs|uses|names|spells|does|would)\b/),
  nounBetween(/(?:)/, / ?(?:的|[里中则]|[采使]?用|提供|叫|把)/),
  nounBetween(/\b(?:[Ii]n|by|from|like) |[在像] ?/, /(?:)/),
];
/** A capitalised word that is set against something. */
const RIVALS = [
  nounBetween(
    /\b(?:[Uu]nlike|[Vv]s\.?|versus|whereas|than|[Cc]ompared (?:to|with)) |(?:对比|不同于|区别于|不像|类似于?) ?/,
    /(?:)/,
  ),
  nounBetween(/(?:)/, / vs\b| ?(?:相比|的?对比|则)/),
];
const WITHIN_SENTENCE = [nounBetween(/[a-z,] |\p{sc=Han} ?/u, /(?:)/), nounBetween(/^/, / ?\p{sc=Han}/u)];
const ANY_NOUN = [nounBetween(/(?:)/, /(?:)/)];

/** English words that have a capital only because they open a sentence or stand in a title. */
const ORDINARY =
  /^(?:It|This|That|These|One|Each|Every|He|She|What|Who|Which|The|There|Nobody|Nothing|Something)\b|^[A-Z][a-z]{3,}(?:[ts]ion|ing|ment|ness|ity|[ae]nce)s?\b/;

const nounsBy = (patterns: RegExp[]) => (text: string) =>
  patterns.flatMap((pattern) => text.match(pattern) ?? []).filter((noun) => !ORDINARY.test(noun));

export const actorsIn = nounsBy(ACTORS);
export const rivalsIn = nounsBy(RIVALS);
export const properNounsIn = nounsBy(ANY_NOUN);

const LOWER_CASE_PRODUCT =
  /(?<=\p{sc=Han} ?)[a-z][\w-]{2,20}\b|(?<= )[a-z][\w-]{2,30}(?= (?:package|library|crate)\b)/gu;

/** The words before some others in a sentence that may name a product, on less evidence than the chapter's own list. */
export function productWordsBefore(passage: Passage, words: Stretch): { word: string; acts: boolean }[] {
  if (passage.role !== 'sentence') return [];
  const { before } = around(passage, words);
  // A brand such as QuickDB is taken for a name, but stands without backticks at the head of its sentence.
  const [first] = passage.mentions;
  const brand = first?.from === 0 && first.to <= words.from && !first.code && /^[A-Z]\w*$/.exec(first.written);
  const acting = [...(brand || []), ...actorsIn(before), ...(before.match(LOWER_CASE_PRODUCT) ?? [])];
  const follows = (word: string) => before.slice(before.indexOf(word) + word.length);
  return [...acting, ...nounsBy(WITHIN_SENTENCE)(before)]
    .filter((word) => word.length > 2 && !namesIntegration(follows(word)))
    .map((word) => ({ word, acts: acting.includes(word) }));
}
