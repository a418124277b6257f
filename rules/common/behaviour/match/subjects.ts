import type { Subject } from '../../../../src/model/claims/behaviour.js';
import { ADVERB } from '../../../../src/phrases/behaviour.js';
import { clauseAround, namesIn, periodAround, type Skeleton } from './skeleton.js';

const NOUN = '(?: ?(?:handler|method|function|hook|callback|listener|方法|函数|钩子|回调|监听器|处理器))?';
const PLACE = '(?: ?[里中内][面部]?(?! ?[的§]))?';
/** One name, or a member and its holder in either order. */
const ACTOR = `(?<actor>§${NOUN} (?:of|in) §|§(?:'s| ?[的里中]的?) ?§|§)${NOUN}`;
const OPENER =
  '(?:(?:the|then|and|but|so|while|because|now|here|calling|in ¤|(?:on|upon|after) [a-z ]{0,30}(?:error|failure|timeout)) |而|但是?|然后|随后|接着|于是|所以|因此|最后|其中|此时|[^§¢]{1,14}[后时的]|[\\w-]{1,40} ?的)';
const WHEN =
  '[在当等][^，,在]{1,40}?[时后前]|(?:遇到|发现|如果|若|一旦)[^，,若]{1,24}?|[等找拿读收连]不[到上][^，,§¢]{1,16}(?=就)|(?:失败|出错|超时)时?(?=[会直 ]{0,3}$)|(?![的是被由]| ?返回)[^，,§¢在当时]{1,14}时|对于?[^，,§¢对]{1,12}?';
const GAP = `(?: ?(?:${ADVERB}|${WHEN})){0,5} ?`;
const CONNECTIVE = '(?:(?:and|but|then|it|so) |并且?|而是|但|否则|它)';

const STATED = new RegExp(
  `(?:^[\\s*•-]{0,4}|\\b(?:and|but|while|because) )${OPENER}{0,2} ?${ACTOR}${PLACE}${GAP}$`,
  'id',
);
const INSIDE = new RegExp(
  `(?:^|[，,] ?)(?:(?:in|inside|within) (?:the )?|在 ?|(?=[^，,]{1,12}[里中内]))${ACTOR}(?! ?[的'])`,
  'id',
);
const OPENS_CLAUSE = new RegExp(
  `^[\\s*•-]{0,4}${OPENER}{0,2} ?${ACTOR}(?! ?(?:[的是被由为、和与/]|'s|is\\b|are\\b|返回后|之?后|时))`,
  'id',
);
const NO_SUBJECT = new RegExp(`(?:^ ?|\\band |并且?|然后|再)${CONNECTIVE}{0,2}${GAP}$`, 'i');

function subjectFrom(skeleton: Skeleton, offset: number, match: RegExpExecArray | null, stated: boolean) {
  const [from, to] = match?.indices?.groups?.actor ?? [0, 0];
  const names = namesIn(skeleton, offset + from, offset + to);
  const [name, holder] = / (?:of|in) /.test(match?.groups?.actor ?? '') ? names : names.toReversed();
  return name && { name, holder, stated };
}

const RELATIVE = new RegExp(`§ ?, which${GAP}$`);

/** The name in "§, which calls". */
export function antecedentOf(skeleton: Skeleton, verb: number) {
  const length = RELATIVE.exec(skeleton.text.slice(Math.max(0, verb - 40), verb))?.[0].length ?? 0;
  return namesIn(skeleton, verb - length, verb)[0];
}

/** The name that stands right before a verb. */
export function statedSubject(skeleton: Skeleton, verb: number): Subject | undefined {
  const antecedent = antecedentOf(skeleton, verb);
  if (antecedent) return { name: antecedent, stated: true };
  const { from } = clauseAround(skeleton, verb);
  const before = skeleton.text.slice(from, verb);
  return subjectFrom(skeleton, from, STATED.exec(before), true);
}

/** The function that the words before an index place things in: "in `run`, …". */
export function scopeBefore(skeleton: Skeleton, index: number): Subject | undefined {
  const { from } = periodAround(skeleton, index);
  return subjectFrom(skeleton, from, INSIDE.exec(skeleton.text.slice(from, index)), true);
}

/** Whether a verb's clause names nobody who does it. */
export function lacksSubject(skeleton: Skeleton, verb: number): boolean {
  return NO_SUBJECT.test(skeleton.text.slice(clauseAround(skeleton, verb).from, verb));
}

/** The name that opens the verb's clause or the nearest one before it. */
export function topicBefore(skeleton: Skeleton, verb: number): Subject | undefined {
  const period = periodAround(skeleton, verb);
  for (let end = verb; end > period.from; ) {
    const { from } = clauseAround(skeleton, end);
    const topic = subjectFrom(skeleton, from, OPENS_CLAUSE.exec(skeleton.text.slice(from, end)), false);
    if (topic) return topic;
    end = from - 1;
  }
  return undefined;
}

/** Who takes the steps from an index on. A topic that is not the only name before them may be a step itself. */
export function narratorOf(skeleton: Skeleton, index: number): Subject | undefined {
  const topic = topicBefore(skeleton, index);
  return topic && namesIn(skeleton, 0, index).length === 1 ? { ...topic, stated: true } : topic;
}
