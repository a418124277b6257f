import type { Span } from '../../model/position.js';
import type { Prose } from '../../model/prose.js';
import { type Datum, literalData } from '../../source/languages/typescript/literal-data.js';
import { cutsOf, rewrite } from '../rewrite.js';
import { fieldCell } from './fields.js';
import { textWithin } from './html.js';
import type { Node } from './tree.js';

/** Between two strings that are added. */
const SEAM = /(?<!\\)["'`]\s{0,80}\+\s{0,80}["'`]/g;

function words(text: string, span: Span): Prose {
  const prose = textWithin(text, span);
  return rewrite(prose, cutsOf(prose.text, SEAM));
}

/** An object with a type is a field, named by its `name` or by the key that it stands under. */
function nodesOf(text: string, { span, key, shown, parts = [] }: Datum): Node[] {
  if (shown) return /["'`>]/.test(text[shown.start - 1] ?? '') ? [{ type: 'paragraph', raw: words(text, shown) }] : [];
  const keyOf = ({ key }: Datum) => (key ? text.slice(key.start, key.end) : '');
  const under = (pattern: RegExp) => parts.find((each) => pattern.test(keyOf(each)));
  const given = [under(/^name$/), under(/^type$/), under(/^default(?:Value)?$/)];
  const name = given[0] ? given[0].shown : key;
  if (!name || !given[1] || given[1].parts) return parts.flatMap((each) => nodesOf(text, each));

  const rest = parts.filter((each) => !given.includes(each)).flatMap((each) => nodesOf(text, each));
  // Words that stand before the row's last cell lie within the row, so they are cells too.
  const last = Math.max(...[...given, under(/^description$/)].map((each) => each?.span.end ?? 0));
  const notes = rest.flatMap((each) =>
    each.type === 'paragraph' && (each.raw.anchors[0]?.[1] ?? 0) < last ? each : [],
  );
  const cells = [name, given[1].shown, given[2]?.shown].map((each) => each && fieldCell(text, each));
  const field: Node = { type: 'field', cells: [...cells, ...notes.map(({ raw }) => raw)], span };
  return [field, ...rest.filter((each) => !notes.some((note) => note === each))];
}

/** The fields that some literals list, as Fumadocs' `<TypeTable>` and the like take them. Nothing when they list none. */
export function readFieldData(text: string, literals: readonly Span[]): Node[] | undefined {
  const nodes = literals.flatMap((span) => literalData(text, span) ?? []).flatMap((data) => nodesOf(text, data));
  return nodes.some(({ type }) => type === 'field') ? nodes : undefined;
}
