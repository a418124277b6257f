import { isDistinctive, wordsOf } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { Element } from '../../src/model/claims/diagrams.js';
import type { NameMention, SymbolClaim } from '../../src/model/claims/names.js';
import { bareName } from '../../src/model/flow.js';
import { groupBy } from '../../src/model/lists.js';
import { covers } from '../../src/model/position.js';
import { spanOf } from '../../src/model/prose.js';
import type { Contradicted, Outcome } from '../../src/model/rule.js';
import { usageOf } from '../../src/phrases/quotes.js';
import { resolveMember } from '../../src/resolve/candidates.js';
import { groundsInNeighbours, groundsInWording } from '../../src/resolve/names/grounds.js';
import { groundsCall } from '../../src/resolve/names/messages.js';
import { nearestInFiles } from '../../src/resolve/names/nearest.js';
import { isBuiltIn } from '../../src/source/languages/standard-names.js';
import { manifestsOf } from '../../src/source/manifests.js';
import { inDiagram } from '../common/diagrams/finding.js';
import type { BoundDiagram } from '../common/diagrams/index.js';
import { isNamed } from '../common/diagrams/precedence.js';
import { judgeAbsence } from '../common/names/absence.js';
import { judgeMember } from '../common/names/membership.js';

const MOST_NAMES = 200;
const MOST_NEIGHBOURS = 12;

const isConjunction = (word: string): boolean => /^(?:and|or|then)$/.test(word);

const lastOf = ({ parts }: NameMention): string => parts.at(-1) ?? '';

/** Labels are full of the author's own words for values and components. A call, or a name in backticks, is meant as code. */
const isMeantAsCode = (name: NameMention): boolean =>
  name.code || (name.call !== undefined && /^_*[a-z]/.test(lastOf(name)));

/** The names in a diagram's labels, each at its first place. */
function labelNames({ context: { chapter }, claim: { block } }: BoundDiagram): SymbolClaim[] {
  const claims = (chapter.passagesOf[block] ?? []).flatMap((passage) =>
    (chapter.passages[passage]?.mentions ?? []).flatMap((name): SymbolClaim[] =>
      name.type === 'name' && name.form === 'identifier'
        ? [{ kind: 'symbol', block, passage, span: name.span, name, neighbours: [] }]
        : [],
    ),
  );
  const byName = groupBy(claims, ({ name }) => `${name.parts.join('.')} ${name.call !== undefined}`);
  return [...byName.values()].slice(0, MOST_NAMES).map(([first]) => first);
}

/** Whether a name is sent to a participant that is a dependency, its client or its subclass, whose methods the source does not show. */
async function isSentOutside(bound: BoundDiagram, { span, name }: SymbolClaim): Promise<boolean> {
  const { context, claim, diagram, snapshot } = bound;
  const { to = '' } = diagram.edges.find(({ label }) => label && covers(spanOf(label), span)) ?? {};
  const word = /^"?(\w+)/.exec(claim.participants[to]?.text ?? '')?.[1];
  if (!word) return false;
  if ((await snapshot.filesDeclaring(word)).length > 0)
    return (await resolveMember(context, claim, [word], lastOf(name), snapshot))?.open === true;
  const isUsed = isDistinctive(word) && (await snapshot.filesWith(word)).length > 0;
  return isUsed || (await manifestsOf(snapshot)).dependencies.has(word.toLowerCase());
}

/** The other names of a diagram, or only those of a name's subgraph when no arrow leaves that. */
function namesBeside(bound: BoundDiagram, others: SymbolClaim[], { span }: SymbolClaim): NameMention[] {
  const { nodes, edges } = bound.diagram;
  const group = nodes.find(({ label }) => covers(spanOf(label), span))?.group;
  const inside = nodes.filter((node) => group !== undefined && node.group === group);
  const holds = (id: string) => inside.some((node) => node.id === id);
  const standsApart = inside.length > 0 && edges.every(({ from, to }) => holds(from) === holds(to));
  const beside = others.filter(
    (other) => !standsApart || inside.some(({ label }) => covers(spanOf(label), other.span)),
  );
  return beside.map(({ name }) => name);
}

/** Whether a word is a longer name with some of its words left out, or only its private ending. */
function shortens(word: string, real: string): boolean {
  if (word.startsWith('_') && real.endsWith(word)) return true;
  if (real.length <= word.length || !real.startsWith(word.slice(0, 2))) return false;
  const [short, long] = [wordsOf(word), wordsOf(real)];
  return (
    short[0] === long[0] &&
    long.length - short.length <= 2 &&
    long.filter((each) => short.includes(each)).join() === short.join()
  );
}

/** Whether every other call in the diagram is a step of a function that it draws. Else its author invents freely. */
function drawsOnlyRealSteps({ claim, drawings }: BoundDiagram, word: string): boolean {
  const isOtherCall = ({ names }: Element) =>
    names.some(({ shape, parts }) => shape === 'call' && parts.at(-1) !== word);
  return claim.elements.filter(isOtherCall).every((element) => drawings.some((drawing) => isNamed(drawing, element)));
}

/** Whether a call is the author's label: for two steps at once, for any function, for a value that is sent back, or in an example. */
function isOwnLabel({ diagram }: BoundDiagram, { span, name }: SymbolClaim): boolean {
  const joinsSteps = wordsOf(lastOf(name)).slice(1, -1).some(isConjunction);
  if (!name.code && (joinsSteps || /^(?:\*{1,2}|\.{3})\w/.test(name.call?.[0] ?? ''))) return true;
  const at = diagram.edges.findIndex(({ label }) => label && covers(spanOf(label), span));
  const edge = diagram.edges[at];
  if (!edge || diagram.type !== 'sequence') return false;
  const isReply =
    edge.dashed && diagram.edges.slice(0, at).some(({ from, to }) => from === edge.to && to === edge.from);
  return isReply || usageOf([diagram.groups[edge.group ?? -1]?.label?.text ?? '']) === 'example';
}

async function judgeCall(
  bound: BoundDiagram,
  lookup: Lookup,
  claim: SymbolClaim,
  others: SymbolClaim[],
): Promise<Outcome | undefined> {
  const { snapshot } = bound;
  const word = lastOf(claim.name);
  if (!isMeantAsCode(claim.name) || !isDistinctive(word) || isBuiltIn(word)) return undefined;
  // A label may leave out a private name's underscore, or lend one.
  for (const spelling of [word, `_${word}`, bareName(word)])
    if ((await snapshot.filesWith(spelling)).length > 0) return undefined;
  const beside = namesBeside(bound, others, claim);
  const grounds = await groundsInNeighbours(lookup, beside.filter(isMeantAsCode).slice(0, MOST_NEIGHBOURS).map(lastOf));
  const declaring = beside
    .map(lastOf)
    .filter(isDistinctive)
    .slice(0, MOST_NEIGHBOURS)
    .map((each) => snapshot.filesDeclaring(each));
  const files = [...new Set([...(grounds?.files ?? []), ...(await Promise.all(declaring)).flat()])];
  if (files.length === 0 || (await isSentOutside(bound, claim))) return undefined;
  if ((await snapshot.vocabulary()).some((real) => shortens(word, real))) return undefined;
  // A project's own diagrams mostly draw its design, with calls made up to suit.
  const inOwnDocs = bound.context.course.insideSource;
  const nearest = await nearestInFiles(lookup, word, files.slice(0, MOST_NEIGHBOURS));
  const absence = { what: 'name', name: word, nearest } as const;
  if (isOwnLabel(bound, claim)) return judgeAbsence(lookup, claim, absence);
  return judgeAbsence(lookup, claim, {
    ...absence,
    grounds: grounds
      ? { ...grounds, certainty: drawsOnlyRealSteps(bound, word) ? grounds.certainty : 'lexical' }
      : inOwnDocs
        ? undefined
        : groundsInWording(groundsCall()),
  });
}

async function judgeOfType(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const [type = '', member = ''] = claim.name.parts;
  // `Parser.read` may be the author's short way to say what some parser does.
  if (!isDistinctive(type) || (!isMeantAsCode(claim.name) && !isDistinctive(member))) return undefined;
  const resolve = (word: string) => resolveMember(context, claim, [type], word, snapshot);
  const found = await resolve(member);
  if (!found || found.members.length > 0 || (await resolve(`_${member}`))?.members.length) return undefined;
  return judgeMember(lookup, claim, found, member, claim.name.call !== undefined);
}

/** The findings about names in labels that the source lacks. */
export async function missingNamesIn(bound: BoundDiagram): Promise<Contradicted[]> {
  const { context, snapshot } = bound;
  const claims = labelNames(bound);
  const findings: Contradicted[] = [];
  for (const claim of claims) {
    const lookup = { context, place: claim, snapshot };
    const isOfType = claim.name.parts.length === 2 && /^[A-Z]/.test(claim.name.parts[0] ?? '');
    const outcome = await (isOfType
      ? judgeOfType(lookup, claim)
      : judgeCall(
          bound,
          lookup,
          claim,
          claims.filter((other) => other !== claim),
        ));
    if (outcome?.status === 'contradicted') findings.push(inDiagram(bound, claim, outcome));
  }
  return findings;
}
