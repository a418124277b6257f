import type { Block, CodeBlock, DiagramBlock, Document, ProseBlock, Section } from '../model/document.js';
import type { Span } from '../model/position.js';
import { type Prose, spanOf } from '../model/prose.js';
import { hidingMarksOf } from '../source/conventions.js';
import { MAX_NESTING, refusal } from './limits.js';
import { type InlineContext, readInline } from './markdown/inline.js';
import { directiveLanguage, withoutOptions } from './markdown/myst.js';
import { hasInclude, isReference, withoutStruckLines } from './markdown/site-syntax.js';
import { labelKey, type Node } from './markdown/tree.js';
import { readDiagram } from './mermaid/index.js';
import { withoutUndefined } from './plain-data.js';
import { cutsOf, rewrite } from './rewrite.js';

type NodeOf<Type> = Extract<Node, { type: Type }>;
type Place = Pick<ProseBlock, 'leadIn' | 'item' | 'cell'>;

/** Covers `ts{1,3}`, `ts:line-numbers`, `rust,ignore` and `{ .python }`, but not a bare file name or attribute. */
const LANGUAGE = /^(?:\{ ?\.?)?([A-Za-z][\w+#-]*)(?![\w+#./\\=-])/;
/** A fence that is headed `12:30:src/a.ts` is in its file's language. */
const CITED_EXTENSION = /^\d{1,6}:\d{1,6}:\S{1,400}\.([A-Za-z]{1,12})$/;

const FIELD_HEADER = ['Name', 'Type', 'Default'];
/** All that may stand between two fields of one table: commas, a quote's marks and comments. */
const BETWEEN_FIELDS = /^(?:[\s,>]|\{\s?\/\*[^*]{0,500}\*\/\s?\}|<!--[^<>]{0,500}-->|\/\/[^\n]{0,500}\n){0,2000}$/;

/** The latest field of a table of fields. */
interface FieldRow {
  table: number;
  row: number;
  /** What introduces the table. */
  leadIn?: number;
  /** The block of its name, which introduces its body. */
  name: number;
  end: number;
}

function definitionsIn(nodes: Node[]): NodeOf<'definition'>[] {
  return nodes.flatMap((node) => {
    if (node.type === 'list') return node.items.flatMap(definitionsIn);
    return node.type === 'definition' ? node : [];
  });
}

/** Flattens the tree into the document's blocks and sections. */
class Assembler {
  readonly blocks: Block[] = [];
  readonly sections: Section[];
  private section = 0;
  private lists = 0;
  private tables = 0;
  /** One for each depth, outermost first. */
  private readonly fields: FieldRow[] = [];

  constructor(
    private readonly text: string,
    private readonly context: InlineContext,
  ) {
    this.sections = [{ level: 0, span: { start: 0, end: text.length } }];
  }

  /** `place` is that of the list item which holds the nodes, if any. */
  async addAll(nodes: Node[], place: Place = {}): Promise<void> {
    /** The item's first paragraph, which introduces the rest of the item. */
    let opening: number | undefined;
    /** The paragraph just before the node. */
    let previous: number | undefined;
    /** The title of the box that the node opens. */
    let title: number | undefined;
    let list: (NonNullable<Place['item']> & { leadIn?: number }) | undefined;
    for (const node of nodes) {
      if (node.type === 'comment') this.context.comments.push({ text: node.text, span: node.span });
      if (node.type === 'comment' || node.type === 'definition') continue;
      const leadIn = previous ?? opening ?? place.leadIn;
      if (node.type === 'list') {
        // Items arrive in separate pieces, so neighbouring lists of one kind are one list.
        if (list?.ordered !== node.ordered) list = { list: this.lists++, index: 0, ordered: node.ordered, leadIn };
        for (const item of node.items) {
          await this.addAll(item, {
            leadIn: list.leadIn,
            item: { list: list.list, index: list.index++, ordered: list.ordered },
          });
        }
      } else list = undefined;
      if (node.type === 'heading') await this.addHeading(node);
      if (node.type === 'table') await this.addTable(node, leadIn);
      if (node.type === 'field') await this.addField(node, leadIn);
      if (node.type === 'code') await this.addCode(node, leadIn);
      if (node.type !== 'paragraph') previous = undefined;
      else previous = (await this.addParagraph(node.raw, { ...place, leadIn: title ?? place.leadIn })) ?? previous;
      title = node.type === 'paragraph' && node.isTitle ? previous : undefined;
      if (place.item) opening ??= previous;
    }
  }

  private add<Added extends Block>(block: Omit<Added, 'section'>): number {
    const leadIn = block.type === 'heading' ? undefined : this.leadInAt(block.span.start, block.leadIn);
    return this.blocks.push(withoutUndefined({ ...block, leadIn, section: this.section }) as Added) - 1;
  }

  /** Within a field, its name introduces what nothing else there does. Nothing in a field introduces what follows it. */
  private leadInAt(offset: number, leadIn: number | undefined): number | undefined {
    if (this.fields.length === 0) return leadIn;
    const around = this.fields.findLast(({ end }) => offset < end);
    const isOutside = (at: number) =>
      at < (around?.name ?? 0) ||
      this.fields.some(({ name, end }) => end <= offset && name <= at && (this.blocks[at]?.span.start ?? 0) < end);
    return leadIn === undefined || isOutside(leadIn) ? around?.name : leadIn;
  }

  /** Fields that follow one another are the rows of a table. Those within one are a table of their own. */
  private async addField({ cells, span, written }: NodeOf<'field'>, introduction: number | undefined): Promise<void> {
    const depth = this.fields.findLastIndex(({ end }) => span.start < end) + 1;
    if (depth > MAX_NESTING)
      throw refusal(this.text, span.start, `fields nest more than ${MAX_NESTING} deep; flatten them`);
    const before = this.fields[depth];
    const goesOn = before && BETWEEN_FIELDS.test(this.text.slice(before.end, span.start));
    const { table, leadIn } = goesOn
      ? before
      : { table: this.tables++, leadIn: this.leadInAt(span.start, introduction) };
    this.fields.length = depth;
    const addCell = (row: number, column: number, prose: Prose, at: Span) =>
      this.add<ProseBlock>({ type: 'cell', span: at, prose, leadIn, cell: { table, row, column }, ofField: written });
    const addUnwritten = (row: number, column: number, text: string, start: number) =>
      addCell(row, column, { text, anchors: [[0, start]], marks: [] }, { start, end: start });

    if (!goesOn) for (const [column, text] of FIELD_HEADER.entries()) addUnwritten(0, column, text, span.start);
    const [row, name] = [goesOn ? before.row + 1 : 1, this.blocks.length];
    for (const [column, raw] of cells.entries()) {
      if (!raw) addUnwritten(row, column, '', this.blocks.at(-1)?.span.end ?? 0);
      else addCell(row, column, await readInline(raw, this.context), spanOf(raw));
    }
    this.fields.push({ table, row, leadIn, name, end: span.end });
  }

  private async addParagraph(raw: Prose, place: Place): Promise<number | undefined> {
    const prose = await readInline(raw, this.context);
    return prose.text === ''
      ? undefined
      : this.add<ProseBlock>({ type: 'paragraph', span: spanOf(raw), prose, ...place });
  }

  private async addHeading({ level, raw, span }: NodeOf<'heading'>): Promise<void> {
    let parent = this.section;
    for (let open = this.sections[parent]; open && open.level >= level; open = this.sections[parent]) {
      open.span.end = span.start;
      parent = open.parent ?? 0;
    }
    const section = { level, heading: this.blocks.length, parent, span: { start: span.start, end: this.text.length } };
    this.section = this.sections.push(section) - 1;
    this.add<ProseBlock>({ type: 'heading', span, prose: await readInline(raw, this.context) });
  }

  private async addTable({ rows }: NodeOf<'table'>, leadIn: number | undefined): Promise<void> {
    const table = this.tables++;
    for (const [row, cells] of rows.entries()) {
      for (const [column, raw] of cells.entries()) {
        // In a cell `\|` is a pipe even inside code.
        const unescaped = raw.text.includes('\\|') ? rewrite(raw, cutsOf(raw.text, /\\(?=\|)/g)) : raw;
        const prose = await readInline(unescaped, this.context);
        this.add<ProseBlock>({ type: 'cell', span: spanOf(raw), prose, leadIn, cell: { table, row, column } });
      }
    }
  }

  private async addCode({ info, body: written, span }: NodeOf<'code'>, leadIn: number | undefined): Promise<void> {
    const body = withoutOptions(info.text, written);
    const named =
      directiveLanguage(info.text, written.text) ??
      (LANGUAGE.exec(info.text) ?? CITED_EXTENSION.exec(info.text))?.[1] ??
      '';
    const language = isReference(body.text) ? '' : named.toLowerCase();
    if (language === 'mermaid' && !hasInclude(body.text)) {
      const diagram = await readDiagram(body, this.text);
      this.add<DiagramBlock>({ type: 'diagram', span, prose: body, leadIn, diagram });
    } else {
      const shown = withoutStruckLines(body);
      const marks = hidingMarksOf(language);
      const prose = marks ? rewrite(shown, cutsOf(shown.text, marks)) : shown;
      this.add<CodeBlock>({ type: 'code', span, prose, leadIn, language, info });
    }
  }
}

export async function assemble(
  text: string,
  nodes: Node[],
): Promise<Pick<Document, 'sections' | 'blocks' | 'comments'>> {
  // Of two definitions of one label, the first counts.
  const definitions = new Map(
    definitionsIn(nodes)
      .reverse()
      .map(({ label, target }) => [labelKey(label), target]),
  );
  const comments: Document['comments'] = [];
  const assembler = new Assembler(text, { definitions, comments });
  await assembler.addAll(nodes);
  return { sections: assembler.sections, blocks: assembler.blocks, comments };
}
