import type { Lookup } from '../../src/model/binding.js';
import type { Chapter } from '../../src/model/chapter.js';
import { memoByObject, remembered } from '../../src/model/memo.js';
import { defineRule, type Match, type Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { blockAt, layoutOf } from '../../src/resolve/names/layout.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { contradiction, cuesAt } from '../../src/resolve/policy.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { kindsOfType } from '../../src/source/usage/value-kinds.js';
import { bestFits, type Fit, type KeyTree, treeOf } from '../common/usage/fit.js';
import { productFilesWith } from '../common/usage/history.js';
import { boundByKeys } from '../common/usage/messages.js';
import { judgeMissing } from '../common/usage/missing.js';
import { optionTypeAgrees, optionTypeDiffers } from './messages.js';

/** The name in a row of a table of options, or its type. */
interface OptionCell extends Match {
  name: string;
  /** The names of all its table's rows. */
  table: KeyTree;
  type?: string;
}

const NAME_HEADER =
  /^(?:option|param(?:eter)?|arg(?:ument)?|field|property|setting|key|name|attribute)s?(?: name)?$|^(?:参数|字段|配置项?|选项|属性)名?$/i;
const TYPE_HEADER = /^(?:type|类型)$/i;
const FEWEST_ROWS = 3;
/** A shorter table may well mix the fields of several types. */
const FEWEST_TO_DOUBT = 5;

function match(chapter: Chapter): OptionCell[] {
  const textAt = (block = -1) => chapter.document.blocks[block]?.prose.text ?? '';
  const placeOf = (block: number) => ({
    block,
    passage: chapter.passagesOf[block]?.[0],
    span: blockAt(chapter, block).span,
  });
  return [...layoutOf(chapter).tables.values()].flatMap(([header = [], ...rows]) => {
    const typeColumn = header.findIndex((block) => TYPE_HEADER.test(textAt(block)));
    const named = rows.flatMap((row) => {
      const name = /^[A-Za-z_][\w-]*(?=\??$)/.exec(textAt(row[0]))?.[0];
      return name ? { name, first: row[0] as number, typed: row[typeColumn] } : [];
    });
    if (!NAME_HEADER.test(textAt(header[0])) || named.length < FEWEST_ROWS) return [];
    const table = treeOf(named.map(({ name }) => [name]));
    return named.flatMap(({ name, first, typed }): OptionCell[] => [
      { kind: 'symbol', ...placeOf(first), name, table },
      ...(typed !== undefined && kindsOfType(textAt(typed))
        ? [{ kind: 'symbol' as const, ...placeOf(typed), name, table, type: textAt(typed) }]
        : []),
    ]);
  });
}

const fitted = memoByObject((_: KeyTree) => new Map<Snapshot, Promise<Fit[]>>());

async function judgeType(
  { context, place, snapshot }: Lookup,
  name: string,
  written: string,
  fits: Fit[],
): Promise<Outcome | undefined> {
  const fields = fits.map(({ root }) => ({ owner: root.name, field: root.fields.get(name) }));
  const kinds = fields.map(({ field }) => kindsOfType(field?.type ?? ''));
  const given = kindsOfType(written) ?? [];
  const agreeing = kinds.findIndex((each) => each?.some((kind) => given.includes(kind)));
  const { owner = '', field } = fields[Math.max(0, agreeing)] ?? {};
  if (!field?.type || (agreeing < 0 && kinds.includes(undefined))) return undefined;
  const facts = { name, owner, declared: field.type };
  const about = { evidence: [pointerTo(snapshot, field.at)], binding: boundByKeys({ schema: owner }) };
  if (agreeing >= 0) return { status: 'supported', message: optionTypeAgrees(facts), ...about };
  return contradiction(
    { problem: optionTypeDiffers({ ...facts, written }), ...about },
    'scoped',
    await cuesAt(context, place),
  );
}

/** A name that the source lacks altogether is for `unknown-symbol`; this is about one that only something else has. */
async function judgeName(lookup: Lookup, { name, table }: OptionCell, fits: Fit[]): Promise<Outcome | undefined> {
  const { root } = fits[0] as Fit;
  const holders = await productFilesWith(lookup.snapshot, name);
  const isAlone = [...table.keys()].every((each) => each === name || root.fields.has(each));
  const mayHave = fits.some((fit) => fit.root.open || fit.root.fields.has(name) || holders.includes(fit.root.at.path));
  // When the text names the table's owner, `unknown-member` judges the row.
  const hasOwner = lookup.context.chapter.claims.some(
    (each) => each.block === lookup.place.block && each.kind === 'symbol' && each.owner,
  );
  if (!isAlone || table.size < FEWEST_TO_DOUBT || hasOwner || mayHave || holders.length === 0) return undefined;
  const known = [...root.fields.keys()].filter((each) => !table.has(each));
  const binding = boundByKeys({ schema: root.name });
  return judgeMissing(lookup, {
    what: 'key',
    name,
    owner: root.name,
    known,
    at: root.at,
    certainty: 'lexical',
    binding,
  });
}

export default defineRule<OptionCell>({
  id: 'wrong-option',
  kinds: ['symbol'],
  match,
  async check(claim, context) {
    const { snapshot } = await bindSnapshot(context, claim);
    if (!snapshot) return undefined;
    const found = await remembered(fitted(claim.table), snapshot, () => bestFits(snapshot, claim.table));
    const fits = found.filter(({ certainty }) => certainty !== 'lexical');
    if (fits.length === 0) return undefined;
    const lookup = { context, place: claim, snapshot };
    return claim.type ? judgeType(lookup, claim.name, claim.type, fits) : judgeName(lookup, claim, fits);
  },
});
