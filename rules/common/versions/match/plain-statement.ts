import type { Passage } from '../../../../src/model/chapter.js';
import type { Change } from '../../../../src/model/claims/versions.js';
import { allMatches } from '../../../../src/model/matches.js';
import { spanOf } from '../../../../src/model/prose.js';
import { ASPECTS, CLAUSE_END, KIND_EN, KIND_ZH, LIST, UNREAL } from '../../../../src/phrases/versions/phrases.js';
import { phrase, type Skeleton, VERSION } from '../../../../src/phrases/versions/skeleton.js';
import type { ChangeWords } from './changes.js';

// A sentence that holds a subject, a time and a word of change, and nothing else of substance, can mean only one thing,
// whatever the order of its words. This reads the many ways to say it that no construction foresees.

const LONGEST = 200;
const MOST_CLAUSES = 3;
/** How many other words may tell what was fixed. A Chinese character counts as half. */
const MOST_WORDS_OF_FAULT = 6;

const THERE =
  '(?:exists?|existed|be|there|available|present|around|defined|included|ship(?:ped)?|appear|have|has|had|part of|in)';

/** Earlier rows win. `until` marks those in which "before V" or "until V" dates the change to V itself. */
const CUES: readonly { change: Change; pattern: RegExp; until?: true }[] = (
  [
    ['added', `(?:not|n't)(?: yet)?(?: ${THERE}| added| introduced)(?= until ¤)|直到(?= ?¤[^，]{0,4}才)`, true],
    [
      'since',
      `(?:(?:not|n't) ${THERE}|unavailable|no(?= §))(?=.{0,12}(?:before|prior to) ¤)|(?<=(?:before|prior to) ¤.{0,20})(?:(?:not|n't) ${THERE}|no(?= §))|(?<=¤ ?版?本?[之以]?前.{0,6})(?:没有|不存在)`,
      true,
    ],
    [
      'unchanged',
      "(?:not|n't|never)(?: been)? (?:change|modif|touch|alter|differ)\\w{0,4}|nothing (?:in|about) § (?:has |was )?(?:differs|changed)|(?:no|nothing) (?:behaviou?r(?:al)? |code |functional )?(?:change[sd]?|differences?)|un(?:changed|touched|modified|altered)|identical|(?:the )?same|intact|as it was|alone|(?:没有?|未曾?|无)再?被?(?:任何|发生|做过?|有)?(?:变化|改动|改变|变更|修改|变动|差[异别]|区别|[改动变])过?|一行[都也]?[未没][改动变]|一模一样|相同|一致|一样|不变|原样",
    ],
    [
      'absent',
      `no longer (?:${THERE}|ships|provides|defines|contains|includes)|(?:not|n't)(?: yet)? (?:exist|there|have|contain|include|define|present)|(?:has|had|there is|there was) no(?= §)|\\bgone|\\blacks\\b|\\blacked|\\babsent|\\bmissing|不复?再?存在|不再(?:有|提供|包含)|没有|找不到|不见`,
    ],
    [
      'fixed',
      '\\b(?:(?:bug|hot)?fix(?:es|ed)?|patch(?:es|ed)?|repair(?:s|ed)?|correct(?:s|ed|ion)|resolv(?:es|ed)|address(?:es|ed)|solv(?:es|ed))\\b|修[复正好掉补]|解决|纠正|修(?=了)',
    ],
    ['deprecated', '\\bdeprecat(?:ed|ion|es)\\b|弃用|废弃|过时'],
    [
      'removed',
      '\\b(?:remov(?:ed|al)|delet(?:ed|ion)|dropped|disappeared|vanished|went away|(?:got|gets) rid|(?:took|taken|ripped) out|retired|eliminated|axed|(?:did|does) away|lost)\\b|[移删]除|[删去拿砍][掉去]|删(?=了)|消失|下线',
    ],
    [
      'added',
      '\\b(?:added|addition|introduc(?:ed|tion)|new|debut(?:ed|s)?|appear(?:ed|s|ance)|showed up|arriv(?:ed|es|al)|landed|came|shipped|released|dates|gained|got|brought|gave|born|implemented|created)\\b|(?<=\\bfirst .{0,20})(?:available|included?|includes|with|has|had|have|contain)\\b|新[增加]|[引加]入|[增添]加|加[上进]|[加多有](?=了)|出现|诞生|登场|问世|推出|带来|始于|首见|才(?:开始)?(?:有|提供|支持|能用)|开始(?:有|提供)',
    ],
    [
      'since',
      '(?<=(?:since|starting \\w{2,4}|from) ¤(?: on)?,? )you can (?:pass|use|call|set)|\\b(?:requires|needs)(?= (?:at least )?(?:version )?¤)|\\b(?:since|starting|onwards?)\\b(?!.{0,12}you can)|(?<=[起始] ?[就便即]?)(?:有|可以?使?用|提供|支持|存在)|需要(?= ?¤)',
    ],
    [
      'changed',
      '\\b(?:changed|changes?|modifi(?:ed|cations?)|differ(?:s|ent|ently|ed)?|touched|altered|re(?:worked|written|wrote|factored|vised|implemented)|updated|overhauled|tweaked)\\b|改[动变写过了]|修改|变[化更动了]|调整|重[写构]|不同|差异|动过',
    ],
  ] as const
).map(([change, source, until]) => ({ change, pattern: phrase(source), until }));

/** What only head has is new. What only an earlier version has is not. */
const ONLY_AT_HEAD: (typeof CUES)[number] = {
  change: 'added',
  pattern: phrase(`\\bonly(?= ${THERE}| on ¤)|\\b(?:exclusive|unique)(?= to ¤)|[独特]有|[只仅](?:存在|有)`),
};

const NEUTRAL = phrase(
  `\\b(?:an?|the|this|that|it|its|we|they|you|there|one|is|are|was|were|be|been|has|have|had|do|does|did|got|gets?|received|saw|made|makes|left|leaves|stay(?:s|ed)?|remain(?:s|ed)?|happened|came|comes|ships?|shipped|includes?|contains?|carries|behaves|works|used?|us|to|of|in|on|at|as|by|for|from|with|since|between|and|or|than|compared|relative|across|until|before|prior|after|back|up|out|when|where|which|what|first|only|just|already|still|also|now|later|newer|least|anymore|any|more|longer|yet|ever|at all|exactly|completely|entirely|finally|originally|officially|marked|brand|new|latest|both|version|release|tag|branch|snapshot|code|codebase|source|implementation|behaviou?r|logic|available|around|exist(?:s|ed)?|starting|onwards?|${KIND_EN})s?\\b|'s|${KIND_ZH}|最?新(?:版本?|的)?|版本?|分支|快照|[源代]码|实现|行为|逻辑|这个?|[一两]个|我们|[已曾]经|开始|以[来后上]|之[间前后]|相[比较对]|比起|对比|首次|第一次|最早|正式|完全|逐字节?|彻底|一直|保持|得到|进行|发生|标记|及|[的了过是在于从自到至与和跟比中里上起才就还仍都也被把将对给随着由有所为已直做再时来]|[¤¢\\s,，、.。:：;；!！()（）—–→-]`,
  'g',
);
const SUBJECTS = phrase(LIST, 'g');
const IS_DATED = phrase(
  '¤|\\b(?:new|latest) (?:version|release)\\b|新版|\\bboth (?:snapshots|versions|releases)|两个?(?:快照|版本)',
);

/** Where the words that date a cue begin: at its own clause, if that names a version. */
function startOfTime(text: string, cue: number): number {
  const start = allMatches(text.slice(0, cue), CLAUSE_END).at(-1)?.index ?? 0;
  return text.includes(VERSION, start) && !/[自从比较]|\b(?:since|from|between|compared)\b/i.test(text.slice(0, start))
    ? start
    : 0;
}

function read(passage: Passage, skeleton: Skeleton, end: number): ChangeWords | undefined {
  const text = skeleton.text.slice(0, end);
  // "The new version" tells the time, and is no word of change.
  const timeless = text.replace(/\bnew(?= (?:version|release)\b)/i, 'the');
  const isOfHead = passage.mentions.every((each) => each.type !== 'version' || each.form === 'head');
  const cues = isOfHead ? [ONLY_AT_HEAD, ...CUES] : CUES;
  const cue = IS_DATED.test(text) ? cues.find(({ pattern }) => pattern.test(timeless)) : undefined;
  const subjects = skeleton.subjects(0, end);
  if (!cue || subjects.length === 0 || text.match(SUBJECTS)?.length !== 1) return undefined;
  const { change, pattern, until } = cue;
  const rest = timeless.replace(pattern, ' ');
  if (UNREAL.test(rest)) return undefined;
  const others =
    rest
      .replace(SUBJECTS, ' ')
      .replace(NEUTRAL, ' ')
      .match(/[a-z'-]+|\S{1,2}/gi) ?? [];
  const ofFault =
    change === 'fixed' &&
    others.length <= MOST_WORDS_OF_FAULT &&
    /\b(?:in|to|for|of) (?:the )?\uE000|\uE000(?: (?:got|received|saw|was|is|has)|'s| ?[的里中在于有已被])/.test(text);
  if (others.length > 0 && !ofFault) return undefined;
  const whole = skeleton.stretch(0, end);
  const clause = skeleton.stretch(startOfTime(text, timeless.search(pattern)), end);
  const faulty = others.some((word) => !/^(?:bugs?|issues?|problems?|问题|缺陷)$/i.test(word));
  return {
    change,
    subjects,
    aim: faulty ? 'direct' : 'exact',
    entry: false,
    span: spanOf(passage.prose, whole.from, whole.to),
    verb: { from: clause.to, to: clause.to },
    clause,
    words: [],
    aspect: ASPECTS.find(([, words]) => words.test(text.replace(SUBJECTS, ' ')))?.[0],
    until,
  };
}

/** The change that the opening clauses of a sentence state, if they state nothing else. */
export function plainStatement(passage: Passage, skeleton: Skeleton): ChangeWords | undefined {
  const opening = skeleton.text.slice(0, LONGEST);
  const ends = allMatches(opening, CLAUSE_END)
    .slice(0, MOST_CLAUSES)
    .map(({ index }) => index);
  if (opening.length < LONGEST) ends.push(opening.length);
  for (const end of ends.reverse()) {
    const found = read(passage, skeleton, end);
    if (found) return found;
  }
  return undefined;
}
