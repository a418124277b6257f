import type { Proviso, Subject } from '../../../../src/model/claims/behaviour.js';
import type { Stretch } from '../../../../src/model/prose.js';
import { ADVERB } from '../../../../src/phrases/behaviour.js';
import { termsOf } from '../../terms.js';
import { holds } from './patterns.js';
import { clauseAround, periodAround, type Skeleton, wordsIn } from './skeleton.js';

/** The words of a condition. Earlier rows win. */
const CONDITIONS = [
  /\b(?:only )?(?:if|when|whenever|unless|once|in case|as long as)\b[^,;.]{2,120}/i,
  /\b(?:on|upon|after|for) (?:an? |any |the )?(?:[\w§-]{1,30} ){0,3}(?:failure|error|timeout|exception)s?\b/i,
  /\b(?:an?|any) [\w§ -]{1,40} that (?:throws|raises|rejects|fails)\b/i,
  /\b(?:whatever|anything) [^,;.]{1,40} (?:throws|raises)\b/i,
  /\b(?:an? |any |the )?(?:failure|error) to \w{2,20}/i,
  /\b(?:an? |any |the )?fail(?:ed|ing) (?:[\w§-]{1,30})/i,
  /\b(?:exception|error|failure|rejection)s? (?:from|in|of|(?:raised|thrown) by) [^,;.]{1,60}?(?= (?:is|are|gets?|will)\b|[,;.]|$)/i,
  /(?<![\w'])(?:[\w§-]{1,30}(?:'s)? )(?:failure|error)s?\b(?! ?(?:事件|event|message|code|result))(?<!\b(?:an?|the|any|all) \w+)/i,
  /(?:如果|若|一旦|只有|[只仅][在当]|遇到|(?<![相应适正恰])当(?![前作成然]))[^，,；。]{2,60}?(?=[，,就则会才抛]|$)/,
  /\b(?:unknown|invalid|empty|missing|duplicate|malformed|unrecogni[sz]ed|unsupported) [\w§-]{1,30}/i,
  /(?<=忽略|跳过)[^，,；。]{2,12}|(?<=silently \w{5,7} )[^,;.]{2,60}|(?<=§ ?对于?)[^，,；。§只仅会直]{2,12}/,
  /在[^，,；。]{2,40}?时|在?(?:超过|达到|耗尽)[^，,；。]{1,30}?后/,
  /[^，,；。：:]{2,40}?时(?=[，, 会就则才抛只r]|异常|错误)/,
  /(?:[\w§]{1,30} ?|[^，,；。：: ]{0,8})(?:失败|出错|超时)/,
  /(?:[\w§]{1,30} ?|[\p{Script=Han}]{2})(?:抛出)?的(?:异常|错误)/u,
];
/** Words that are a condition only by where they stand. */
const BARE_CONDITIONS = [
  /(?<=\b(?:throws|raises|rejects) )(?:for|on) [^,;.]{3,60}/,
  /[^，,；。：:]{2,40}?(?=[就则])|否则|\botherwise\b/i,
  /[^，,；。：:§ 直一立会][^，,；。：:§]{3,40}?(?=(?:直接|一律|立即|即|会){0,2} ?(?:抛|reject))/,
];

/** A clause that is a condition only because the next one says what follows from it. */
const ANTECEDENT = /[^，,；。：:]{2,40}(?=， ?(?:§ ?)?[就则][^，]{0,40}$)/;

const THROWING = /\b(?:throws?|raises?|rejects?|rejection)\b|抛/i;
const FAILURE =
  /\b(?:fail\w*|errors?|exceptions?|throws?|raises?|reject\w*|cannot|can't|unable|refuses?|times? out|timeout)\b|失败|不[掉了上开]|出错|异常|错误|无法|不能|未能|超时|抛/gi;

/** Code writes these as one word. */
const PHRASAL = /\b(shut|tear|clean|set|roll|look)(?:s|t?ing)? (down|up|back)\b/gi;

const ONLY_ADVERBS = new RegExp(`^(?:${ADVERB}|[ §]){1,6}$`);

function firstOf(conditions: readonly RegExp[], { text }: Skeleton, { from, to }: Stretch): Stretch | undefined {
  for (const pattern of conditions) {
    const match = pattern.exec(text.slice(from, to));
    if (match && !ONLY_ADVERBS.test(match[0]))
      return { from: from + match.index, to: from + match.index + match[0].length };
  }
  return undefined;
}

/** The condition under which a verb is said to hold, from its own clause if that has one. */
export function conditionOf(
  skeleton: Skeleton,
  verb: number,
  subject?: Subject,
): (Proviso & { stretch: Stretch }) | undefined {
  const [clause, period] = [clauseAround(skeleton, verb), periodAround(skeleton, verb)];
  const stretch =
    firstOf([ANTECEDENT], skeleton, { from: period.from, to: verb }) ??
    firstOf(CONDITIONS, skeleton, clause) ??
    firstOf(CONDITIONS, skeleton, { from: period.from, to: clause.to }) ??
    firstOf(BARE_CONDITIONS, skeleton, clause) ??
    firstOf([...CONDITIONS, ...BARE_CONDITIONS], skeleton, period);
  if (!stretch) return undefined;
  const text = wordsIn(skeleton, stretch.from, stretch.to);
  return {
    stretch,
    text,
    terms: termsOf(
      text
        .replace(subject?.name.written ?? '', '')
        .replace(FAILURE, ' ')
        .replace(PHRASAL, '$& $1$2'),
    ),
    failure: holds(text, FAILURE),
    thrown: THROWING.test(text),
  };
}
