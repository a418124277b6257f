import { anyOf } from '../mask.js';

const COMPARISON = anyOf([
  /\b(?:vs\.?|versus|compar(?:ed?|ison|ing)|unlike|whereas|alternatives|prior art|related work|other (?:projects|products|tools|frameworks))(?!\w)/,
  /对比|相比|比较|对照|横评|竞品|异同|类比|其他(?:项目|产品|框架)|同类|业界/,
]);

export const speaksOfComparison = (text: string): boolean => COMPARISON.test(text);

/** How a text calls its subject without its name. */
export const THIS_PROJECT = anyOf([/\bthis (?:project|repo(?:sitory)?|codebase|source)\b/, /本项目|本仓库?|该项目/]);

/** The usual heads of columns and rows, which name no product. */
const COMMON_HEAD =
  /\b(?:notes?|descriptions?|details?|meaning|purpose|why|how|what|where|source|files?|location|evidence|comments?|differences?|examples?|status|default|type|role|value|name|path|symbols?|api|total|effect|result|before|after|impact)\b/i;

export const mayNameProduct = (head: string): boolean =>
  /^[A-Za-z][\w .+#/()-]{1,31}$/.test(head) && !COMMON_HEAD.test(head);

const NOUN = /(?<![\w./@-])[A-Z][A-Za-z\d]{1,20}(?:[-.][A-Za-z]{1,12})?(?: [A-Z][A-Za-z]{1,12})?(?![\w/(]| \d)/.source;
/** English words that have a capital only because they open a sentence or stand in a title. */
const ORDINARY =
  /^(?:It|This|That|One|Each|What|Who|The|There|Let)\b|^[A-Z][a-z]{3,}(?:[ts]ion|ing|ment|ness|ity|[ae]nce)s?\b/;

function nounsBeside(before: RegExp, after: RegExp): (text: string) => string[] {
  const pattern = new RegExp(`(?<=${before.source})${NOUN}|${NOUN}(?=${after.source})`, 'g');
  return (text) => (text.match(pattern) ?? []).filter((noun) => !ORDINARY.test(noun));
}

/** The capitalised words that own something, or that something is in. */
export const ownersIn = nounsBeside(/\b[Ii]n |在 ?/, /['’]s | ?[的里]/);

/** The capitalised words that are set against something. */
export const rivalsIn = nounsBeside(
  /\b(?:[Uu]nlike|[Vv]s\.?|versus|whereas|[Cc]ompared (?:to|with)) |(?:对比|不同于|区别于|不像|类似于?) ?/,
  / vs\b| ?(?:相比|的?对比|则)/,
);

const USING =
  / (?:(?:also|only|instead) )?(?:uses|calls|has|provides|offers|exposes|relies on)\b| ?[也则就只]?(?:[使采调]?用|通过|提供|依[靠赖])/;
const USER = new RegExp(`^(?:(?:[Aa]nd|[Bb]ut|[Ww]hile|[Ww]here|[Aa]s|而|但是?) ?)?(${NOUN})(?=${USING.source})`);

/** The capitalised word that opens a clause, and uses or provides what follows. */
export function userIn(clause: string): string | undefined {
  const noun = USER.exec(clause)?.[1];
  return noun && !ORDINARY.test(noun) ? noun : undefined;
}

/** The capitalised word that a heading or a table's head opens with. */
export const openingNounOf = nounsBeside(/^[\d.\s]{0,12}/, /(?!)/);
