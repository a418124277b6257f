import type { Passage } from '../../model/chapter.js';
import type { Change, ChangeClaim, Subject } from '../../model/claims/versions.js';
import { lastAtOrBefore } from '../../model/position.js';
import { type Stretch, sliceProse, spanOf } from '../../model/prose.js';
import { statedValuesIn } from '../values/stated.js';
import * as phrases from './phrases.js';
import { phrase, type Skeleton, VERSION } from './skeleton.js';

/** How far a phrase is looked for on either side of its verb. */
const REACH = 240;

export type ChangeWords = Omit<ChangeClaim, 'kind' | 'about' | 'block' | 'passage'>;

/** A verb of change, and the clause around it, in a skeleton. */
interface Hit {
  row: (typeof phrases.VERBS)[number];
  verb: Stretch;
  clause: Stretch;
}

/** Who changed, by one grammatical construction. `end` is where the subjects and the verb are both past. */
type Parsed = Pick<ChangeClaim, 'subjects' | 'aim' | 'entry' | 'agent' | 'within'> & { end: number };

const VOICES = new Map(
  phrases.VERBS.map((row) => {
    const here = (source = '(?!)') => phrase(`(?:${source})\\b`, 'y');
    return [row, { active: here(row.active), passive: here(row.passive) }];
  }),
);
const ANY_VERB = phrase(
  phrases.VERBS.map(({ active, passive, zh }) => {
    const english = [active, passive].filter(Boolean).join('|');
    return `((?:\\b(?<!-)|(?=n't))(?:${english})(?![\\w-])${zh ? `|${zh}` : ''})`;
  }).join('|'),
  'g',
);

/** The same words with no look around them, which is many times quicker to search for. */
const ANY_WORD = phrase(
  phrases.VERBS.flatMap(({ active, passive, zh }) => [active, passive, zh?.replace(/^\(\?<=.*?\)/, '')])
    .filter(Boolean)
    .join('|'),
);

/** False for most text, which then needs no skeleton. */
export const mayStateChange = (text: string): boolean => ANY_WORD.test(text);

function hitsIn({ text }: Skeleton): Hit[] {
  const verbs = [...text.matchAll(ANY_VERB)];
  if (verbs.length === 0) return [];
  const breaks = [...text.matchAll(phrases.CLAUSE_END)].map(({ 0: mark, index }) => ({
    from: index,
    to: index + mark.length,
  }));
  breaks.unshift({ from: 0, to: 0 });
  return verbs.map((match) => {
    const row = phrases.VERBS[match.findIndex((group, index) => index > 0 && group !== undefined) - 1] as Hit['row'];
    const verb = { from: match.index, to: match.index + match[0].length };
    const at = lastAtOrBefore(breaks, verb.from, ({ to }) => to);
    const from = Math.max(breaks[at]?.to ?? 0, verb.from - REACH);
    return { row, verb, clause: { from, to: Math.min(breaks[at + 1]?.from ?? text.length, verb.to + REACH) } };
  });
}

function subjectsOf(skeleton: Skeleton, match: RegExpExecArray | null, group: string, offset: number): Subject[] {
  const [from, to] = match?.indices?.groups?.[group] ?? [0, 0];
  return skeleton.subjects(offset + from, offset + to);
}

/** "`a` was added in 1.2", "`a` 是 1.2 新增的", "1.2 把 `a` 改为 5". */
function passive(skeleton: Skeleton, { row, verb, clause }: Hit, chinese: boolean): Parsed | undefined {
  const { text } = skeleton;
  if (chinese && !phrases.NO_OBJECT_ZH.test(text.slice(verb.to, verb.to + 4))) return undefined;
  const match = (chinese ? phrases.SUBJECTS_ZH : phrases.SUBJECTS_EN).exec(text.slice(clause.from, verb.from));
  const subjects = subjectsOf(skeleton, match, 'list', clause.from);
  if (!match || subjects.length === 0) return undefined;
  // What is said of a part of something says nothing of when the whole came or went.
  const ofPart = match.groups?.part !== undefined;
  if (ofPart && !['fixed', 'changed', 'unchanged'].includes(row.change)) return undefined;
  const lead = text.slice(clause.from, clause.from + match.index);
  const rest = text.slice(verb.to, clause.to);
  // "`a` added `b`" is what `a` did, and in "a bug in `a` was fixed" the subject is the bug.
  if (!chinese && /^ (?:the |an? )?[\uE000\uE002]/.test(rest)) return undefined;
  const governed = /\b(?:for|of|in|to|on|with|from|by|via|using) (?:the )?$/i.test(lead);
  const [within] = subjectsOf(skeleton, match, 'owner', clause.from);
  const placed = phrases.WITHIN.exec(rest);
  const elsewhere = /^ (?:to|from|into) (?![\uE000\uE001])/.test(rest) || /^[到至]/.test(rest);
  return {
    subjects,
    aim: governed || ofPart || elsewhere || /对\s?$/.test(lead) ? 'direct' : 'exact',
    entry: !/\p{L}/u.test(lead.replace(/^the /i, '')),
    within: within ?? subjectsOf(skeleton, placed, 'owner', verb.to)[0],
    end: verb.to,
  };
}

/** "Added `a`", "1.2 fixes `a`", "main 修复了 `a`". */
function active(skeleton: Skeleton, { row, verb, clause }: Hit, sentenceEnd: number): Parsed | undefined {
  const { text } = skeleton;
  const lead = phrases.ACTIVE_LEAD.exec(text.slice(clause.from, verb.from));
  if (!lead) return undefined;
  const [agentFrom, agentTo] = lead.indices?.groups?.agent ?? [];
  const agent =
    agentFrom === undefined || agentTo === undefined
      ? undefined
      : skeleton.stretch(clause.from + agentFrom, clause.from + agentTo);
  const [topic] = subjectsOf(skeleton, lead, 'agent', clause.from);
  // In "`A` 在 1.2 中修复了…" the name is what changed, and not who changed it.
  const topical = topic !== undefined && phrases.TOPIC_ZH.test(text.slice(clause.from, verb.to + 1));
  const common = { entry: !agent, agent: agent && !topical ? skeleton.source.slice(agent.from, agent.to) : undefined };
  if (topical && (row.change === 'fixed' || row.change === 'changed'))
    return { ...common, subjects: [topic], aim: 'direct', end: verb.to };
  const following = text.slice(verb.to, verb.to + REACH);
  const objects = phrases.OBJECTS.exec(following) ?? (row.change === 'fixed' ? phrases.FAULT_IN.exec(following) : null);
  const subjects = subjectsOf(skeleton, objects, 'list', verb.to);
  if (!objects || subjects.length === 0) {
    const named = skeleton.subjects(verb.to, sentenceEnd);
    // With no name at all, the object may be a package in plain words, which only binding can tell.
    return { ...common, subjects: named, aim: named.length > 0 ? 'loose' : 'direct', end: clause.to };
  }
  const end = verb.to + objects[0].length;
  const placed = phrases.WITHIN.exec(text.slice(end, end + REACH));
  const [within] = [
    ...subjectsOf(skeleton, lead, 'owner', clause.from),
    ...subjectsOf(skeleton, placed, 'owner', end),
    ...(topical ? [topic] : []),
  ];
  const rest = text.slice(end + (placed?.[0].length ?? 0), end + REACH);
  const exact = !row.vague && phrases.PLAIN_LEAD.test(objects.groups?.lead ?? '') && phrases.PLAIN_REST.test(rest);
  return { ...common, subjects, aim: exact ? 'exact' : 'direct', within, end };
}

/** "… with the new `a` option". */
function calledNew(skeleton: Skeleton, { verb }: Hit): Parsed | undefined {
  const end = verb.to + 2;
  if (!phrases.THE_NEW.test(skeleton.text.slice(Math.max(0, verb.from - 4), end + 40))) return undefined;
  return { subjects: skeleton.subjects(verb.to, end), aim: 'direct', entry: true, end };
}

function valuesOf({ prose }: Passage, skeleton: Skeleton, { clause }: Hit, end: number): ChangeClaim['values'] {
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
    if (to) return { from, to };
  }
  return undefined;
}

function parse(skeleton: Skeleton, hit: Hit, sentenceEnd: number): Parsed | undefined {
  const chinese = /\p{Script=Han}/u.test(skeleton.text.charAt(hit.verb.from));
  const speaksIn = (voice: 'active' | 'passive') => {
    const pattern = VOICES.get(hit.row)?.[voice];
    return chinese || (pattern && Object.assign(pattern, { lastIndex: hit.verb.from }).test(skeleton.text));
  };
  const asPassive = speaksIn('passive') ? passive(skeleton, hit, chinese) : undefined;
  return asPassive ?? (speaksIn('active') ? active(skeleton, hit, sentenceEnd) : undefined);
}

function wordsOf(passage: Passage, skeleton: Skeleton, hit: Hit, { end, ...parsed }: Parsed): ChangeWords {
  const verb = skeleton.stretch(hit.verb.from, hit.verb.to);
  const clause = skeleton.stretch(hit.clause.from, Math.max(hit.clause.to, end));
  const judged = parsed.aim === 'loose' || parsed.subjects.length === 0 ? [verb, clause] : [verb, ...parsed.subjects];
  const prose = skeleton.text.slice(hit.clause.from, hit.clause.from + 2 * REACH);
  const values = /^(?:changed|added)$/.test(hit.row.change) ? valuesOf(passage, skeleton, hit, end) : undefined;
  // "从 2 增加到 5" adds nothing.
  const change: Change =
    values?.from !== undefined && parsed.subjects.length > 0 && /^增加/.test(skeleton.source.slice(verb.from, verb.to))
      ? 'changed'
      : hit.row.change;
  const renaming = change === 'renamed' ? phrases.RENAMED_TO.exec(skeleton.text.slice(end, end + REACH)) : null;
  return {
    ...parsed,
    change,
    span: spanOf(passage.prose, Math.min(...judged.map(({ from }) => from)), Math.max(...judged.map(({ to }) => to))),
    verb,
    clause,
    words: skeleton.source.slice(verb.to, clause.to).match(/[A-Za-z][\w-]{1,60}/g) ?? [],
    aspect: phrases.ASPECTS.find(([, pattern]) => pattern.test(prose))?.[0],
    renamedTo: subjectsOf(skeleton, renaming, 'to', end)[0],
    values: change === 'changed' ? values : undefined,
  };
}

/** Every change that the passage's own verbs state. */
export function statedChanges(passage: Passage, skeleton: Skeleton): ChangeWords[] {
  const found: ChangeWords[] = [];
  for (const hit of hitsIn(skeleton)) {
    const real = !phrases.UNREAL.test(skeleton.text.slice(hit.clause.from, hit.verb.from));
    const parsed =
      calledNew(skeleton, hit) ??
      (real && parse(skeleton, hit, Math.min(skeleton.text.length, hit.verb.to + 2 * REACH)));
    if (parsed) found.push(wordsOf(passage, skeleton, hit, parsed));
  }
  return found;
}

/** The change that an entry states only by standing under a heading such as "Added". */
export function listedChange(passage: Passage, skeleton: Skeleton, change: Change): ChangeWords | undefined {
  const text = skeleton.text.slice(0, 2 * REACH);
  const objects = phrases.OBJECTS.exec(` ${text}`);
  const leading =
    objects && phrases.PLAIN_LEAD.test(objects.groups?.lead ?? '') ? subjectsOf(skeleton, objects, 'list', -1) : [];
  const gains = phrases.GAINS.test(text.slice((objects?.[0].length ?? 1) - 1));
  const direct = leading.length > 0 && !(gains && change !== 'fixed' && change !== 'changed');
  const subjects = direct ? leading : skeleton.subjects(0, text.length);
  const [first] = subjects;
  if (!first) return undefined;
  return {
    change,
    subjects,
    aim: direct ? 'direct' : 'loose',
    entry: true,
    span: spanOf(passage.prose, first.from, subjects.at(-1)?.to),
    verb: { from: first.from, to: first.from },
    clause: skeleton.stretch(0, text.length),
    words: [],
    aspect: phrases.ASPECTS.find(([, pattern]) => pattern.test(text))?.[0],
  };
}
