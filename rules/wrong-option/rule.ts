import type { Lookup } from '../../src/model/binding.js';
import type { Chapter } from '../../src/model/chapter.js';
import { defineRule, type Match, type Outcome } from '../../src/model/rule.js';
import { blockAt, isOfField } from '../../src/resolve/names/layout.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { contradiction, cuesAt } from '../../src/resolve/policy.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { isAboutSettings } from '../../src/source/usage/find-schemas.js';
import { kindsOfType } from '../../src/source/usage/value-kinds.js';
import type { Fit, KeyTree } from '../common/usage/fit.js';
import { boundByKeys } from '../common/usage/messages.js';
import { cellText, optionRowsIn, sureFits } from '../common/usage/option-tables.js';
import { optionTypeAgrees, optionTypeDiffers } from './messages.js';

/** The type in a row of a table of options. */
interface OptionCell extends Match {
  name: string;
  /** The names of all its table's rows. */
  table: KeyTree;
  type: string;
}

const TYPE_HEADER = /^(?:type|类型)$/i;
/** The code holds such a value as a list, once it is parsed. */
const LIST_AS_TEXT = /\b(?:comma|space)[- ](?:separated|delimited)|逗号分隔/i;

function match(chapter: Chapter): OptionCell[] {
  return optionRowsIn(chapter).flatMap(({ name, cells, header, table }): OptionCell[] => {
    const block = cells[header.findIndex((each) => TYPE_HEADER.test(cellText(chapter, each)))];
    const type = cellText(chapter, block);
    const isParsed = cells.some((each) => LIST_AS_TEXT.test(cellText(chapter, each)));
    if (block === undefined || isParsed || !kindsOfType(type)) return [];
    const place = { block, passage: chapter.passagesOf[block]?.[0], span: blockAt(chapter, block).span };
    return [{ kind: 'symbol', ...place, name, table, type }];
  });
}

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
  // Such components also describe a query or a stored row, where any value is text.
  if (isOfField(context.chapter, place.block) && [given, ...kinds].flat().includes('text')) return undefined;
  // The fields of a message may fit a type that holds them in another form.
  const isMeant = isAboutSettings(owner + field.at.path) || context.chapter.document.text.includes(owner);
  return contradiction(
    { problem: optionTypeDiffers({ ...facts, written }), ...about },
    isMeant ? 'scoped' : 'lexical',
    await cuesAt(context, place),
  );
}

export default defineRule<OptionCell>({
  id: 'wrong-option',
  kinds: ['symbol'],
  match,
  async check(claim, context) {
    const { snapshot } = await bindSnapshot(context, claim);
    if (!snapshot) return undefined;
    const fits = await sureFits(context.chapter, snapshot, { table: claim.table, nameCell: claim.block });
    return judgeType({ context, place: claim, snapshot }, claim.name, claim.type, fits);
  },
});
