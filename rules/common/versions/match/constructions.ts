import type { ChangeClaim, Subject } from '../../../../src/model/claims/versions.js';
import { allMatches } from '../../../../src/model/matches.js';
import { phrase, type Skeleton } from '../../../../src/phrases/skeleton.js';
import * as phrases from '../../../../src/phrases/versions/phrases.js';
import { type Hit, REACH } from '../../../../src/phrases/versions/verbs.js';

/** What one grammatical construction says was changed. `end` is the offset after its subjects and verb. */
export type Parsed = Pick<ChangeClaim, 'subjects' | 'aim' | 'entry' | 'agent' | 'within'> & { end: number };

const VOICES = new Map(
  phrases.VERBS.map((row) => {
    const here = (source = '(?!)') => phrase(`(?:${source})\\b`, 'y');
    return [row, { active: here(row.active), passive: here(row.passive) }];
  }),
);
export function subjectsOf(
  skeleton: Skeleton,
  match: RegExpExecArray | null,
  group: string,
  offset: number,
): Subject[] {
  const [from, to] = match?.indices?.groups?.[group] ?? [0, 0];
  // A name in brackets only explains the one before it.
  const runs = allMatches(skeleton.text.slice(offset + from, offset + to), /[(（][^()（）]*[)）]|([^(（]+)/g);
  return runs.flatMap(({ 1: run, index }) =>
    run ? skeleton.subjects(offset + from + index, offset + from + index + run.length) : [],
  );
}

/** "`a` was added in 1.2", "`a` 是 1.2 新增的", "1.2 把 `a` 改为 5". */
function passive(skeleton: Skeleton, { row, verb, clause }: Hit, chinese: boolean): Parsed | undefined {
  const { text } = skeleton;
  if (chinese && !phrases.NO_OBJECT_ZH.test(text.slice(verb.to, Math.min(clause.to, verb.to + 4)))) return undefined;
  const match = (chinese ? phrases.SUBJECTS_ZH : phrases.SUBJECTS_EN).exec(text.slice(clause.from, verb.from));
  const subjects = subjectsOf(skeleton, match, 'list', clause.from);
  if (!match || subjects.length === 0) return undefined;
  // What is said of a part of something says nothing of when the whole came or went.
  const ofPart = match.groups?.part !== undefined;
  if (ofPart && !['fixed', 'changed', 'unchanged'].includes(row.change)) return undefined;
  const lead = text.slice(clause.from, clause.from + match.index);
  const rest = text.slice(verb.to, clause.to);
  // "`a` added `b`" is what `a` did, and in "a bug in `a` was fixed" the subject is the bug.
  if (!chinese && !phrases.NO_OBJECT_EN.test(rest)) return undefined;
  const governed = /\b(?:for|of|in|to|on|with|from|by|via|using) (?:the )?$/i.test(lead);
  const [within] = subjectsOf(skeleton, match, 'owner', clause.from);
  const placed = phrases.WITHIN.exec(rest);
  const elsewhere = phrases.ELSEWHERE.test(rest);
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
  if (row.change === 'added' && phrases.ACCOMPANIMENT.test(following)) return undefined;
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
  const restFrom = end + (placed?.[0].length ?? 0);
  const rest = restFrom === clause.to ? '' : text.slice(restFrom, end + REACH);
  const exact = phrases.PLAIN_LEAD.test(objects.groups?.lead ?? '') && phrases.PLAIN_REST.test(rest);
  return { ...common, subjects, aim: exact ? 'exact' : 'direct', within, end };
}

export function parse(skeleton: Skeleton, hit: Hit, sentenceEnd: number): Parsed | undefined {
  const chinese = /\p{Script=Han}/u.test(skeleton.text.charAt(hit.verb.from));
  const speaksIn = (voice: 'active' | 'passive') => {
    const pattern = VOICES.get(hit.row)?.[voice];
    return chinese || (pattern && Object.assign(pattern, { lastIndex: hit.verb.from }).test(skeleton.text));
  };
  const asPassive = speaksIn('passive') ? passive(skeleton, hit, chinese) : undefined;
  return asPassive ?? (speaksIn('active') ? active(skeleton, hit, sentenceEnd) : undefined);
}
