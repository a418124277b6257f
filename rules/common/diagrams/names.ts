import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { NameMention, SymbolClaim } from '../../../src/model/claims/names.js';
import { memoByObject } from '../../../src/model/memo.js';
import { covers } from '../../../src/model/position.js';
import { spanOf } from '../../../src/model/prose.js';
import type { Contradicted, Outcome } from '../../../src/model/rule.js';
import { resolveMember } from '../../../src/resolve/candidates.js';
import { groundsInNeighbours } from '../../../src/resolve/names/grounds.js';
import { nearestInFiles, nearestSpelling } from '../../../src/resolve/names/nearest.js';
import { firstOccurrence } from '../../../src/resolve/names/uses.js';
import { hasOutlines } from '../../../src/source/languages/conventions.js';
import { isBuiltIn } from '../../../src/source/languages/standard-names.js';
import { judgeAbsence } from '../names/absence.js';
import { judgeMember } from '../names/membership.js';
import { holdersOf } from './files.js';
import { drawable } from './finding.js';
import type { BoundDiagram } from './index.js';
import { isSentToDependency } from './outside.js';

const MOST_NAMES = 200;
const MOST_NEIGHBOURS = 12;

/** The names in a diagram's labels, each at its first place. A node's bare id is the author's own word. */
const labelNames = memoByObject(({ context: { chapter }, claim, diagram }: BoundDiagram): SymbolClaim[] => {
  const bareIds = new Set(
    diagram.nodes.filter(({ id, label }) => label.text === id && /^[A-Z]/.test(id)).map(({ id }) => id),
  );
  const claims = new Map<string, SymbolClaim>();
  for (const passage of chapter.passagesOf[claim.block] ?? []) {
    for (const name of chapter.passages[passage]?.mentions ?? []) {
      if (name.type !== 'name' || name.form === 'flag' || bareIds.has(name.written) || claims.size >= MOST_NAMES)
        continue;
      const key = `${name.parts.join('.')} ${name.call !== undefined}`;
      if (!claims.has(key))
        claims.set(key, { kind: 'symbol', block: claim.block, passage, span: name.span, name, neighbours: [] });
    }
  }
  return [...claims.values()];
});

const lastOf = ({ parts }: NameMention): string => parts.at(-1) ?? '';

/** Labels are full of the author's own words for values and components; a call or an error's class is meant as code. */
const isMeantAsCode = (name: NameMention): boolean =>
  name.code ||
  (name.call !== undefined && /^_*[a-z]/.test(lastOf(name))) ||
  /[a-z](?:Error|Exception)$/.test(lastOf(name));

const isBareName = (text: string): boolean => /^_*[a-z]\w*$/.test(text);

/** Whether most of a diagram's steps are bare names of the drawn functions' calls, so that every bare name is meant as one. */
const drawsBareCalls = memoByObject(({ claim, drawings }: BoundDiagram): boolean => {
  const bare = claim.elements.filter(({ role, text }) => (role === 'node' || role === 'message') && isBareName(text));
  const matched = bare.filter((element) => drawings.some(({ matches }) => matches.get(element)?.named));
  return matched.length >= 2 && matched.length * 3 >= bare.length * 2;
});

const isAmongBareCalls = (bound: BoundDiagram, { span, name }: SymbolClaim): boolean =>
  drawsBareCalls(bound) &&
  bound.claim.elements.some(
    ({ role, text, span: own }) =>
      own.start === span.start && text === name.written && isBareName(text) && (role === 'node' || role === 'message'),
  );

async function judgeWord(bound: BoundDiagram, lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const word = lastOf(claim.name);
  const { snapshot } = bound;
  const isTelling = isDistinctive(word) || (claim.name.call !== undefined && claim.name.parts.length === 1);
  if (!isTelling || isBuiltIn(word) || (await snapshot.filesWith(word)).length > 0) return undefined;
  // A label may leave out a private name's underscore, or lend one.
  const bare = word.replace(/^_+/, '');
  if ((await snapshot.filesWith(word === bare ? `_${word}` : bare)).length > 0) return undefined;
  const isCode = (each: SymbolClaim) => isMeantAsCode(each.name) || isAmongBareCalls(bound, each);
  const suspect = isCode(claim);
  const spelling = await nearestSpelling(lookup, word);
  const isSlip = spelling?.closeness === 'typo' && spelling.inScope;
  if (!isSlip && (!suspect || (await isSentToDependency(bound, claim.span)))) return undefined;
  const others = labelNames(bound).filter((other) => other !== claim && isCode(other));
  const grounds = await groundsInNeighbours(
    lookup,
    others.slice(0, MOST_NEIGHBOURS).map(({ name }) => lastOf(name)),
  );
  if (!grounds && !spelling && bound.drawings.length === 0) return undefined;
  const files = [...bound.drawings.map(({ flow }) => flow.routine.path), ...(grounds?.files ?? [])];
  const nearest = spelling ?? (await nearestInFiles(lookup, word, [...new Set(files)]));
  return judgeAbsence(lookup, claim, {
    what: 'name',
    name: word,
    nearest,
    grounds: suspect ? grounds : undefined,
    suspect,
  });
}

/** An event is known by its family: the diagram has other events that begin as it does. */
async function judgeEvent(bound: BoundDiagram, lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const event = lastOf(claim.name);
  const events = labelNames(bound).filter((other) => other !== claim && other.name.form === 'literal');
  const family = event.slice(0, event.indexOf('/') + 1);
  if (!family || !events.some(({ name }) => lastOf(name).startsWith(family))) return undefined;
  if (await firstOccurrence(bound.snapshot, event)) return undefined;
  const grounds = await groundsInNeighbours(
    lookup,
    events.slice(0, MOST_NEIGHBOURS).map(({ name }) => lastOf(name)),
  );
  if (!grounds) return undefined;
  return judgeAbsence(lookup, claim, {
    what: 'event',
    name: event,
    grounds: { ...grounds, certainty: 'lexical' as const },
    suspect: true,
  });
}

async function judgeName(bound: BoundDiagram, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { context, snapshot } = bound;
  const lookup = { context, place: claim, snapshot };
  const { form, parts } = claim.name;
  if (form === 'literal') return judgeEvent(bound, lookup, claim);
  const isOfType = parts.length === 2 && /^[A-Z]/.test(parts[0] ?? '');
  if (!isOfType) return judgeWord(bound, lookup, claim);
  const member = lastOf(claim.name);
  const resolve = (word: string) => resolveMember(context, claim, parts.slice(0, 1), word, snapshot);
  const found = (await firstOccurrence(snapshot, parts.join('.'))) ? undefined : await resolve(member);
  if (!found || (await resolve(`_${member}`))?.members.length) return undefined;
  return judgeMember(lookup, claim, found, member, claim.name.call !== undefined);
}

/** A finding about a name, placed in its diagram. */
export function inDiagram(bound: BoundDiagram, { span, name }: SymbolClaim, finding: Contradicted): Contradicted {
  const { nodes, edges } = bound.diagram;
  const marks = {
    nodes: nodes
      .filter(({ label, members = [] }) => [label, ...members].some((each) => covers(spanOf(each), span)))
      .map(({ id }) => id),
    edges: edges.flatMap(({ label }, index) => (label && covers(spanOf(label), span) ? index : [])),
  };
  return { ...finding, span, part: name.written, marks: drawable(bound, marks) };
}

/** A subgraph that no arrow leaves, and that has no name of the source, is about something else. */
async function standsApart(bound: BoundDiagram, { span }: SymbolClaim): Promise<boolean> {
  const { nodes, edges } = bound.diagram;
  const group = nodes.find(({ label }) => covers(spanOf(label), span))?.group;
  const inside = group === undefined ? [] : nodes.filter((node) => node.group === group);
  const holds = (id: string) => inside.some((node) => node.id === id);
  if (inside.length === 0 || edges.some(({ from, to }) => holds(from) !== holds(to))) return false;
  const names = labelNames(bound).filter((each) => inside.some(({ label }) => covers(spanOf(label), each.span)));
  const holders = await Promise.all(names.map(({ name }) => bound.snapshot.filesWith(lastOf(name))));
  return holders.every(({ length }) => length === 0);
}

/** The findings about names in labels that the source lacks. */
export async function missingNamesIn(bound: BoundDiagram): Promise<Contradicted[]> {
  const findings: Contradicted[] = [];
  for (const claim of labelNames(bound)) {
    const outcome = await judgeName(bound, claim);
    if (outcome?.status === 'contradicted' && !(await standsApart(bound, claim)))
      findings.push(inDiagram(bound, claim, outcome));
  }
  return findings;
}

/** A file that holds a name from the diagram's labels. With none, the diagram does not speak of code. */
export async function fileNamedIn(bound: BoundDiagram): Promise<string | undefined> {
  const holders: string[] = [];
  for (const { name } of labelNames(bound).slice(0, MOST_NEIGHBOURS)) {
    const word = lastOf(name);
    const files =
      name.form === 'literal' ? await holdersOf(bound.snapshot, word) : await bound.snapshot.filesWith(word);
    holders.push(...files.slice(0, MOST_NEIGHBOURS));
  }
  return holders.find(hasOutlines) ?? holders[0];
}
