import type { Passage } from '../../../../src/model/chapter.js';
import type { Change, ChangeClaim } from '../../../../src/model/claims/versions.js';
import { sliceProse, spanOf } from '../../../../src/model/prose.js';
import { NAME } from '../../../../src/phrases/mask.js';
import { negationIn } from '../../../../src/phrases/negation.js';
import { type Skeleton, VERSION } from '../../../../src/phrases/skeleton.js';
import { supposingIn } from '../../../../src/phrases/supposing.js';
import * as phrases from '../../../../src/phrases/versions/phrases.js';
import { type Hit, hitsIn, REACH } from '../../../../src/phrases/versions/verbs.js';
import { statedValuesIn } from '../../values/match/stated.js';
import { type Parsed, parse, subjectsOf } from './constructions.js';

export type ChangeWords = Omit<ChangeClaim, 'kind' | 'about' | 'block' | 'passage'>;

/** As long as ", and ". */
const LONGEST_LINK = 6;
/** As long as "as of version 1.2, " is in a skeleton. */
const LONGEST_DATING = 17;

/** The words that may name a package or its files. */
const wordsIn = (text: string): string[] => text.match(/[A-Za-z][\w-]{1,60}/g) ?? [];

function valuesOf(
  { prose }: Passage,
  skeleton: Skeleton,
  { clause }: Pick<Hit, 'clause'>,
  end: number,
): (NonNullable<ChangeClaim['values']> & { written: string }) | undefined {
  const inClause = skeleton.text.slice(clause.from, clause.to);
  const attempts: [RegExp, string, number][] = [
    [phrases.VALUES, inClause, clause.from],
    [phrases.VALUES_ZH, inClause, clause.from],
    [phrases.VALUES_ARROW, inClause, clause.from],
    [phrases.VALUE_ONLY, skeleton.text.slice(end, clause.to), end],
  ];
  for (const [pattern, text, offset] of attempts) {
    const match = pattern.exec(text);
    if (!match || match[0].startsWith(`from ${VERSION}`)) continue;
    const [from, to] = ['from', 'to'].map((group) => {
      const range = match.indices?.groups?.[group];
      const stretch = range && skeleton.stretch(offset + range[0], offset + range[1]);
      return stretch && statedValuesIn(sliceProse(prose, stretch.from, stretch.to))[0];
    });
    if (to) return { from, to, written: from || !match.groups?.from ? match[0] : '' };
  }
  return undefined;
}

/** Whether a clause holds other words than these and neutral ones, or more names than the claim has. */
function saysMore(skeleton: Skeleton, { clause, verb }: Hit, end: number, values: string, names: number): boolean {
  const { text } = skeleton;
  // After "Fix: " the subject and what is said of it stand in the next clause.
  const further = end > clause.to ? text.slice(end, end + REACH).split(phrases.CLAUSE_END)[0] : '';
  const rest = `${text.slice(clause.from, clause.to)} ${further}`
    .replace(values, ' ')
    .replace(text.slice(verb.from, verb.to), ' ');
  const words = rest.replace(phrases.OF_VALUE, ' ').replace(phrases.THEREAFTER, ' ').replace(phrases.NEUTRAL, ' ');
  return /[\p{L}\d]/u.test(words) || phrases.AS_KIND.test(rest) || rest.split(NAME).length - 1 > names;
}

function isByThen(skeleton: Skeleton, { row, clause }: Hit): boolean {
  // The version may stand in the clause before, as in "as of 1.2, …".
  const isDated = skeleton.text.slice(clause.from, clause.to).includes(VERSION);
  const from = isDated ? clause.from : Math.max(0, clause.from - LONGEST_DATING);
  const words = skeleton.text.slice(from, clause.to);
  if (row.change !== 'removed') return row.change !== 'since' && phrases.BY_THEN.test(words);
  const isOfHead = skeleton.mentions(from, clause.to).some((each) => 'form' in each && each.form === 'head');
  return phrases.BY_THEN.test(words) || phrases.GONE_BY_THEN.test(words) || (isOfHead && phrases.PERFECT.test(words));
}

function likenessOf({ text }: Skeleton, { clause, verb }: Hit): ChangeClaim['likeness'] {
  const [sentence, own] = [
    text.slice(Math.max(0, verb.from - REACH), verb.to + REACH),
    text.slice(clause.from, clause.to),
  ];
  return phrases.LIKENESSES.find(([likeness, words]) =>
    words.test(likeness === 'partly' || likeness === 'logic' ? sentence : own),
  )?.[0];
}

/** A clause of only a verb and a version speaks of what the words just before it did. */
function withEarlierSubjects(skeleton: Skeleton, hit: Hit, earlier: ChangeWords | undefined): Parsed | undefined {
  const { text } = skeleton;
  const { clause, verb } = hit;
  const own = `${text.slice(clause.from, verb.from)} ${text.slice(verb.to, clause.to)}`;
  const isBare = (words: string) => !words.replace(phrases.THEREAFTER, '').replace(phrases.NEUTRAL, '');
  if (
    !own.includes(VERSION) ||
    !isBare(own.replace(NAME, hit.row.change === 'renamed' && own.match(phrases.RENAMED_TO) ? '' : NAME))
  )
    return undefined;
  const common = { aim: 'exact', entry: false, end: verb.to } as const;
  const opening = text.slice(0, clause.from);
  if (!earlier) {
    const isTopic = opening.split(NAME).length === 2 && isBare(opening.replace(NAME, '')) && !opening.includes(VERSION);
    return isTopic ? { ...common, subjects: skeleton.subjects(0, clause.from) } : undefined;
  }
  const isNext = skeleton.stretch(clause.from, clause.to).from - earlier.clause.to <= LONGEST_LINK;
  if (!isNext || earlier.aim !== 'exact' || earlier.agent || earlier.saysMore) return undefined;
  return { ...common, subjects: earlier.renamedTo ? [earlier.renamedTo] : earlier.subjects, within: earlier.within };
}

function wordsOf(passage: Passage, skeleton: Skeleton, hit: Hit, { end, ...parsed }: Parsed): ChangeWords {
  const verb = skeleton.stretch(hit.verb.from, hit.verb.to);
  const said = skeleton.source.slice(verb.from, verb.to);
  const clause = skeleton.stretch(hit.clause.from, Math.max(hit.clause.to, end));
  const isNamed = parsed.aim !== 'loose' && parsed.subjects.some(({ to }) => to > clause.from);
  const judged = isNamed ? [verb, ...parsed.subjects] : [verb, clause];
  const [object] = parsed.subjects.filter(({ from }) => from >= verb.to);
  const isExclusive = object !== undefined && phrases.ONLY.test(skeleton.source.slice(clause.from, object.from));
  // Only the words around the subject say what of it changed; those further on tell the effect.
  const near =
    skeleton.text.slice(hit.clause.from, end) +
    (phrases.NEXT_WORDS.exec(skeleton.text.slice(end, hit.clause.to))?.[0] ?? '');
  const values = /^(?:changed|added)$/.test(hit.row.change) ? valuesOf(passage, skeleton, hit, end) : undefined;
  // "从 2 增加到 5" adds nothing.
  const change = (values?.from || values?.to.type === 'number') && said === '增加' ? 'changed' : hit.row.change;
  const renaming = change === 'renamed' ? phrases.RENAMED_TO.exec(skeleton.text.slice(end, end + REACH)) : null;
  // With keywords in its brackets, it is those that a call has gained or lost.
  const isOfArguments = parsed.subjects.some((each) => each.type === 'name' && each.call?.length);
  const isOfMembers = parsed.subjects.some(({ to }) => phrases.OF_MEMBERS.test(skeleton.source.slice(to)));
  const isOfPart = ['added', 'removed'].includes(change) && (parsed.aim === 'direct' || isOfArguments || isOfMembers);
  // A name within a longer span of code, such as an error's message or a setting's path, is only part of what changed.
  const isInPhrase = parsed.subjects.some((each) => each.type === 'name' && each.inner);
  const [renamedTo] = subjectsOf(skeleton, renaming, 'to', end);
  const names = [...parsed.subjects, parsed.within, renamedTo].filter(Boolean).length;
  const stated = change === 'changed' ? values : undefined;
  return {
    ...parsed,
    aim: isOfPart ? 'loose' : parsed.aim,
    change,
    span: spanOf(passage.prose, Math.min(...judged.map(({ from }) => from)), Math.max(...judged.map(({ to }) => to))),
    verb,
    clause,
    words: wordsIn(skeleton.source.slice(verb.to, clause.to)),
    aspect: phrases.ASPECTS.find(([, pattern]) => pattern.test(near))?.[0],
    renamedTo,
    within: parsed.within === renamedTo ? undefined : parsed.within,
    values: stated && { from: stated.from, to: stated.to },
    manner: change === 'changed' ? phrases.MANNERS.find(([, pattern]) => pattern.test(said))?.[0] : undefined,
    saysMore: isExclusive || isInPhrase || saysMore(skeleton, hit, end, stated?.written ?? '', names),
    datedBy: hit.follows && object ? skeleton.stretch(hit.follows.clause.from, hit.follows.verb.from) : undefined,
    byThen: isByThen(skeleton, hit),
    likeness: change === 'unchanged' ? likenessOf(skeleton, hit) : undefined,
  };
}

/** Every change that the passage's own verbs state. */
export function statedChanges(passage: Passage, skeleton: Skeleton): ChangeWords[] {
  const found: ChangeWords[] = [];
  for (const hit of hitsIn(skeleton)) {
    const lead = skeleton.text.slice(hit.clause.from, hit.verb.from);
    const opening = hit.follows ? skeleton.text.slice(hit.follows.clause.from, hit.follows.verb.from) : '';
    if ([lead, opening].some((words) => negationIn(words) || supposingIn(words) || phrases.HEARSAY.test(words)))
      continue;
    const parsed =
      withEarlierSubjects(skeleton, hit, found.at(-1)) ??
      parse(skeleton, hit, Math.min(skeleton.text.length, hit.verb.to + 2 * REACH));
    const isThrown =
      /^rais/i.test(skeleton.text.slice(hit.verb.from)) &&
      parsed?.subjects.some(({ written }) => phrases.THROWN.test(written));
    if (parsed && !isThrown) found.push(wordsOf(passage, skeleton, hit, parsed));
  }
  return found;
}

/** The change that an entry states only by standing under a heading such as "Added". */
export function listedChange(passage: Passage, skeleton: Skeleton, change: Change): ChangeWords | undefined {
  const text = skeleton.text.slice(0, 2 * REACH);
  const start = phrases.AREA.exec(text)?.[0].length ?? 0;
  const objects = phrases.OBJECTS.exec(` ${text.slice(start)}`);
  const leading =
    objects && phrases.PLAIN_LEAD.test(objects.groups?.lead ?? '')
      ? subjectsOf(skeleton, objects, 'list', start - 1)
      : [];
  const gains = phrases.GAINS.test(text.slice(start + (objects?.[0].length ?? 1) - 1));
  const direct = leading.length > 0 && !gains;
  const gained = change === 'added' ? Math.max(0, text.search(phrases.NOW)) : 0;
  const subjects = direct ? leading : skeleton.subjects(gained, text.length).filter((each) => !leading.includes(each));
  const [first] = subjects;
  if (!first || phrases.ACCOMPANIMENT.test(text.replace(/^\w{1,8}/, ''))) return undefined;
  return {
    change,
    subjects,
    aim: direct ? 'direct' : 'loose',
    entry: true,
    span: spanOf(passage.prose, first.from, subjects.at(-1)?.to),
    verb: { from: first.from, to: first.from },
    clause: skeleton.stretch(0, text.length),
    words: [],
  };
}
