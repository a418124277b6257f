import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { Claim } from '../../../../src/model/claim.js';
import type { BehaviourClaim, Subject } from '../../../../src/model/claims/behaviour.js';
import { allMatches } from '../../../../src/model/matches.js';
import type { Stretch } from '../../../../src/model/prose.js';
import { spanOf } from '../../../../src/model/prose.js';
import { CODE_MARK, FILLER, LIMITING } from '../../../../src/phrases/behaviour.js';
import type { Skeleton } from '../../../../src/phrases/skeleton.js';
import { skeletonOf } from '../../../../src/phrases/skeleton.js';
import { conditionOf, namesIn } from './clauses.js';
import { inheritedSubject } from './lists.js';
import { statementsIn } from './statements.js';
import { opensSentence } from './subjects.js';

/** Enough to say something: one word, as "twice" is, or two characters of Chinese. */
const SOMETHING = /[a-z]{2}|\d|\p{sc=Han}{2}/iu;
const SPEAKS_OF_FAILURE = /throw|raise|reject|propagate|catch|swallow|抛|捕获|吞掉/i;

/** A skeleton with some stretches blanked. */
function restOf({ text }: Skeleton, covered: Stretch[]): string {
  const characters = text.split('');
  for (const { from, to } of covered) characters.fill(' ', from, to);
  return characters.join('');
}

/** Whether the rest of a sentence holds code other than its subjects and its files. */
function holdsMoreCode(skeleton: Skeleton, rest: string, subjects: (Subject | undefined)[]): boolean {
  const starts = subjects.flatMap((each) => [each?.name.from, each?.holder?.from]);
  return allMatches(rest, CODE_MARK).some(({ index }) => {
    const [mention] = skeleton.mentions(index, index + 1);
    return !mention || (mention.type === 'name' && !starts.includes(mention.from));
  });
}

function claimsIn(reading: Reading, passage: Passage, index: number): BehaviourClaim[] {
  const { role, mentions, prose, block } = passage;
  if (role !== 'sentence' && role !== 'cell') return [];
  const inherited = inheritedSubject(reading, passage);
  if (!inherited && !mentions.some(({ type }) => type === 'name') && !SPEAKS_OF_FAILURE.test(prose.text)) return [];
  const skeleton = skeletonOf(passage);
  const found = statementsIn(skeleton).flatMap((said) => {
    const subject = said.subject ?? (opensSentence(skeleton, said.from) ? inherited : undefined);
    // Only a failure can be placed without a subject, by what is said to fail or by the lines that are cited.
    const isPlaced = subject || said.says.type === 'throw' || said.says.type === 'catch';
    return isPlaced ? { ...said, subject, condition: conditionOf(skeleton, said.from, subject) } : [];
  });
  if (found.length === 0) return [];
  // A row's other cells, or a list's lead-in, may say when it holds.
  const isFramed = role === 'cell' || reading.document.blocks[block]?.leadIn !== undefined;
  const rest = restOf(skeleton, [...found, ...found.flatMap(({ condition }) => condition ?? [])]);
  const partial = isFramed || SOMETHING.test(rest.replace(FILLER, ' '));
  const isLimited = found.every(({ says }) => says.type !== 'order') && LIMITING.test(rest);
  const narrowed =
    isLimited ||
    holdsMoreCode(
      skeleton,
      rest,
      found.map(({ subject }) => subject),
    );
  return found.map(({ from, to, says, subject, condition }) => {
    const sharesVerb = says.type === 'call' && namesIn(skeleton, from, to).length > 1;
    const stretch = skeleton.stretch(from, from + skeleton.text.slice(from, to).trimEnd().length);
    const span = sharesVerb ? says.target.span : spanOf(prose, stretch.from, stretch.to);
    return { kind: 'behaviour', block, passage: index, span, subject, says, condition, partial, narrowed };
  });
}

export const behaviourClaims = (reading: Reading): Claim[] =>
  reading.passages.flatMap((passage, index) => claimsIn(reading, passage, index));
