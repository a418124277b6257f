import type { Lookup } from '../../src/model/binding.js';
import type { Chapter } from '../../src/model/chapter.js';
import { lineStarts, pointAt } from '../../src/model/position.js';
import { spanOf } from '../../src/model/prose.js';
import { defineRule, type Match, type Outcome } from '../../src/model/rule.js';
import type { Use } from '../../src/model/usage.js';
import { sideInExample } from '../../src/phrases/examples.js';
import { blockAt } from '../../src/resolve/names/layout.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { contradiction, cuesAt } from '../../src/resolve/policy.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { languageOf } from '../../src/source/file-kinds.js';
import { extensionOfFence } from '../../src/source/snippet.js';
import { checksExamplesIn } from '../../src/source/usage/examples.js';
import { judgeUnlisted } from '../common/usage/choices.js';
import { type CheckedExample, examplesAround } from '../common/usage/examples.js';
import { type Include, includesIn } from '../common/usage/includes.js';
import { boundByImports } from '../common/usage/messages.js';
import { judgeRemoved, judgeUse } from '../common/usage/missing.js';
import { type LooseName, looseNamesIn, overridesIn } from './loose-names.js';
import { constructorIsClosed, exampleFits, lacksArguments, notCallable, onlyNamesChecked } from './messages.js';

type ExampleMatch = Match & { include?: Include };

const MOST_SHOWN = 4;

function match(chapter: Chapter): ExampleMatch[] {
  const fences = chapter.document.blocks.flatMap((each, block): ExampleMatch[] =>
    each.type === 'code' && checksExamplesIn(each.language) ? [{ kind: 'symbol', block, span: spanOf(each.info) }] : [],
  );
  const includes = includesIn(chapter)
    .filter(({ path }) => checksExamplesIn(languageOf(path)))
    .map((include): ExampleMatch => ({ kind: 'symbol', block: include.block, span: include.span, include }));
  return [...fences, ...includes];
}

async function judgeCall({ context, place, snapshot }: Lookup, { what, name, owner, known = [], at, carried }: Use) {
  const methods = known.filter((each) => !each.startsWith('_')).slice(0, MOST_SHOWN);
  const say = what === 'call' ? notCallable : constructorIsClosed;
  const finding = {
    problem: what === 'arguments' ? lacksArguments({ name, lacking: known }) : say({ name, owner, methods }),
    binding: boundByImports(),
    evidence: at && [pointerTo(snapshot, at)],
  };
  // An author may leave an argument out to keep an example short, and JavaScript can call any constructor.
  return contradiction(finding, carried || what !== 'call' ? 'lexical' : 'exact', await cuesAt(context, place));
}

async function judgeFault(lookup: Lookup, use: Use, usedAt?: string): Promise<Outcome | undefined> {
  const { what, name: value, owner: name, known: choices = [], at, carried } = use;
  if (what === 'call' || what === 'constructor' || what === 'arguments') return judgeCall(lookup, use);
  if (what !== 'choice') return judgeUse(lookup, { ...use, what }, usedAt);
  const certainty = carried ? 'lexical' : 'exact';
  return at && judgeUnlisted(lookup, { name, value, choices, at, certainty, binding: boundByImports() });
}

/** Judges a name at its own place in a fence, or at the include with the line of the file as evidence. */
async function judgeAt(
  { context, snapshot, place: { block, span: whole } }: Lookup,
  { path, text }: CheckedExample,
  { name, from, to }: LooseName | Use,
  judge: (lookup: Lookup, usedAt?: string) => Promise<Outcome | undefined>,
): Promise<Outcome[]> {
  if (sideInExample(text, from) === 'old') return [];
  const span = path ? whole : spanOf(blockAt(context.chapter, block).prose, from, to);
  const { line } = pointAt(lineStarts(text), from);
  const outcome = await judge({ context, snapshot, place: { block, span } }, path && `${path}:${line}`);
  const used = path ? [pointerTo(snapshot, { path, line, endLine: line })] : [];
  return outcome ? [{ ...outcome, span, part: name, evidence: [...used, ...(outcome.evidence ?? [])] }] : [];
}

/** Only history can fault a name whose owner is unknown. */
function judgeLoose(lookup: Lookup, { language }: CheckedExample, { what, name }: LooseName, usedAt?: string) {
  return judgeRemoved(lookup, what, name, { usedAt, usedIn: `example.${extensionOfFence(language)}` });
}

const firstOfEach = <Named extends { name: string }>(all: Named[]): Named[] =>
  all.filter((each, at) => all.findIndex(({ name }) => name === each.name) === at);

async function faultsIn(lookup: Lookup, example: CheckedExample, uses: Use[]): Promise<Outcome[]> {
  const { context, snapshot } = lookup;
  // All of an included file's findings lie on one line, so each name is reported once.
  const listed = example.path ? firstOfEach : <Named>(all: Named[]) => all;
  const outcomes: Outcome[] = [];
  for (const use of listed(uses.filter(({ found }) => found !== 'yes'))) {
    outcomes.push(...(await judgeAt(lookup, example, use, (here, usedAt) => judgeFault(here, use, usedAt))));
  }
  // A course's fences quote and retell the source, which is for `misquote`.
  if (!context.course.insideSource) return outcomes;
  for (const loose of listed([...looseNamesIn(context.chapter, example), ...(await overridesIn(snapshot, example))])) {
    outcomes.push(
      ...(await judgeAt(lookup, example, loose, (here, usedAt) => judgeLoose(here, example, loose, usedAt))),
    );
  }
  return outcomes;
}

export default defineRule<ExampleMatch>({
  id: 'wrong-example',
  kinds: ['symbol'],
  match,
  async check(claim, context) {
    const { snapshot } = await bindSnapshot(context, claim);
    const example =
      snapshot && (await examplesAround(context, claim.block, snapshot)).get(claim.include ?? claim.block);
    if (!example) return undefined;
    // What a fence imports by name is a claim of its own, for `unknown-import`.
    const uses = example.uses.filter(({ what }) => what !== 'export' || claim.include);
    const outcomes = await faultsIn({ context, place: claim, snapshot }, example, uses);
    const found = firstOfEach(uses.filter((use) => use.found === 'yes'));
    if (found.length === 0) return outcomes;
    const places = new Map(
      found.flatMap(({ at }) => (at ? [[`${at.path}:${at.line}`, pointerTo(snapshot, at)] as const] : [])),
    );
    const evidence = [...places.values()].slice(0, MOST_SHOWN);
    return [
      ...outcomes,
      { status: 'supported', message: exampleFits({ count: found.length }), unchecked: onlyNamesChecked(), evidence },
    ];
  },
});
