import type { Lookup } from '../../src/model/binding.js';
import type { Chapter } from '../../src/model/chapter.js';
import { lineStarts, pointAt } from '../../src/model/position.js';
import { spanOf } from '../../src/model/prose.js';
import { defineRule, type Match, type Outcome } from '../../src/model/rule.js';
import type { Use } from '../../src/model/usage.js';
import { blockAt } from '../../src/resolve/names/layout.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { contradiction, cuesAt } from '../../src/resolve/policy.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { languageOf } from '../../src/source/file-kinds.js';
import { checksExamplesIn } from '../../src/source/usage/examples.js';
import { type CheckedExample, examplesOf } from '../common/usage/examples.js';
import { type Include, includesIn } from '../common/usage/includes.js';
import { isShownAsWrong } from '../common/usage/match/shown-as-wrong.js';
import { tiedByImports } from '../common/usage/messages.js';
import { judgeUse } from '../common/usage/missing.js';
import { exampleFits, notCallable, onlyNamesChecked } from './messages.js';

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

async function judgeCall({ context, place, snapshot }: Lookup, { name, owner, known = [], at, carried }: Use) {
  const methods = known.filter((each) => !each.startsWith('_')).slice(0, MOST_SHOWN);
  const finding = {
    problem: notCallable({ name, owner, methods }),
    binding: tiedByImports(),
    evidence: at && [pointerTo(snapshot, at)],
  };
  return contradiction(finding, carried ? 'lexical' : 'exact', await cuesAt(context, place));
}

async function judgeOne(lookup: Lookup, { path, text }: CheckedExample, use: Use): Promise<Outcome[]> {
  const { context, snapshot } = lookup;
  const { block } = lookup.place;
  const span = path ? lookup.place.span : spanOf(blockAt(context.chapter, block).prose, use.from, use.to);
  const { line } = pointAt(lineStarts(text), use.from);
  const here = { context, snapshot, place: { block, span } };
  const { what } = use;
  const outcome =
    what === 'call' ? await judgeCall(here, use) : await judgeUse(here, { ...use, what }, path && `${path}:${line}`);
  if (!outcome) return [];
  const used = path ? [pointerTo(snapshot, { path, line, endLine: line })] : [];
  return [{ ...outcome, span, part: `${use.owner} ${use.name}`, evidence: [...used, ...(outcome.evidence ?? [])] }];
}

export default defineRule<ExampleMatch>({
  id: 'wrong-example',
  kinds: ['symbol'],
  match,
  async check(claim, context) {
    const { snapshot } = await bindSnapshot(context, claim);
    const example = snapshot && (await examplesOf(context, snapshot)).get(claim.include ?? claim.block);
    if (!example) return undefined;
    // What a fence imports by name is a claim of its own, for `unknown-import`.
    const uses = example.uses.filter(
      ({ what, from }) => (what !== 'export' || claim.include) && !isShownAsWrong(example.text, from),
    );
    const distinct = [...new Map(uses.map((use) => [`${use.owner} ${use.name}`, use])).values()];
    const found = distinct.filter((use) => use.found === 'yes');
    const outcomes: Outcome[] = [];
    for (const use of claim.include ? distinct : uses) {
      if (use.found !== 'yes') outcomes.push(...(await judgeOne({ context, place: claim, snapshot }, example, use)));
    }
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
