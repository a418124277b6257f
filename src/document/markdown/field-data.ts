import { covers, type Span } from '../../model/position.js';
import { type Prose, type Stretch, spanOf } from '../../model/prose.js';
import { type Datum, literalData, type Shown } from '../../source/languages/typescript/literal-data.js';
import { cutsOf, rewrite, verbatim } from '../rewrite.js';
import { fieldCell, withoutEntities, withoutEscapes } from './fields.js';
import type { Node } from './tree.js';

type Data = Extract<Node, { type: 'data' }>;

function joined(text: string, { pieces }: Shown): Prose {
  const start = pieces[0]?.start ?? 0;
  const gaps = pieces
    .slice(1)
    .map((piece, at) => ({ from: (pieces[at] as Span).end - start, to: piece.start - start }));
  return rewrite(verbatim(text, { start, end: pieces.at(-1)?.end ?? 0 }), gaps);
}

function paragraphOf(text: string, shown: Shown): Node[] {
  if (shown.form === 'word') return [];
  const raw = shown.form === 'markup' ? joined(text, shown) : withoutEscapes(joined(text, shown), ' ');
  // Indentation is cut, and a line end stays for the reading of Markdown.
  const trimmed = rewrite(raw, cutsOf(raw.text, /^\s+|\r|(?<=\n)\s+/g));
  return trimmed.text === '' ? [] : [{ type: 'paragraph', raw: trimmed }];
}

function cellOf(text: string, shown: Shown): Prose | undefined {
  if (shown.form === 'template') return undefined;
  const written = joined(text, shown);
  if (shown.form !== 'markup') return fieldCell(withoutEscapes(written));
  return /<\/\w/.test(written.text) ? written : fieldCell(withoutEntities(written));
}

const isField = ({ type }: Node): boolean => type === 'field';

/**
 * Which of an object's properties make its row, given what each reads as. Statements may not overlap, so the row stops
 * at a property that holds fields. Else it takes in the `wanted` ones, and the wordless ones after them.
 */
function rowAmong(read: readonly Node[][], name: number, wanted: readonly number[]): Stretch {
  const from = read.findLastIndex((nodes, at) => at < name && nodes.some(isField)) + 1;
  const stop = read.findIndex((nodes, at) => at >= from && nodes.some(isField));
  let to = Math.max(from - 1, ...wanted.filter((at) => stop < 0 || at < stop)) + 1;
  while (read[to]?.length === 0) to++;
  return { from, to };
}

/** An object with a type is a field, named by its `name` or by the key that it stands under. */
function nodesOf(text: string, { span, key, shown, parts = [] }: Datum, element: Span): Node[] {
  if (shown) return paragraphOf(text, shown);
  const read = parts.map((each) => nodesOf(text, each, element));
  const under = (pattern: RegExp) => parts.findIndex((each) => each.key && pattern.test(verbatim(text, each.key).text));
  const given = [under(/^name$/), under(/^type$/), under(/^default(?:Value)?$/)] as const;
  const [named, typed] = [parts[given[0]], parts[given[1]]];
  const name: Shown | undefined = named ? named.shown : key && { form: 'string', pieces: [key] };
  if (!name || name.form === 'template' || !typed || typed.parts) return read.flat();

  const { from, to } = rowAmong(read, given[0], [...given, under(/^description$/)]);
  const others = [...parts.keys()].slice(from, to).filter((at) => !given.includes(at));
  const values = given.slice(1).map((at) => (from <= at && at < to ? parts[at]?.shown : undefined));
  const cells = [
    ...[name, ...values].map((each) => each && cellOf(text, each)),
    ...others.flatMap((at) => read[at] ?? []).flatMap((each) => (each.type === 'paragraph' ? each.raw : [])),
  ];
  const flags = others.flatMap((at) => (parts[at]?.shown?.form === 'word' ? verbatim(text, parts[at].span).text : []));
  const start = (from > 0 && parts[from]?.span.start) || span.start;
  const end = to === parts.length ? span.end : (parts[to - 1]?.span ?? key ?? span).end;
  const written = { row: { start, end }, element, flags };
  const field: Node = { type: 'field', cells, span: { start, end: span.end }, written };
  return [...read.slice(0, from).flat(), field, ...read.slice(to).flat()];
}

/** The fields that some literals list, as Fumadocs' `<TypeTable>` and the like take them, and the props around them. */
export function readFieldData(text: string, { span, literals, props, otherwise }: Data): Node[] {
  const lists = literals.flatMap((literal) => {
    const data = literalData(text, literal);
    const nodes = data ? nodesOf(text, data, span) : [];
    return nodes.some(isField) ? { span: literal, nodes } : [];
  });
  if (lists.length === 0) return otherwise;
  const others = props
    .map((raw) => ({ span: spanOf(raw), nodes: [{ type: 'paragraph', raw } as const] }))
    .filter((prop) => !lists.some((list) => covers(list.span, prop.span)));
  return [...lists, ...others].sort((a, b) => a.span.start - b.span.start).flatMap(({ nodes }): Node[] => nodes);
}
