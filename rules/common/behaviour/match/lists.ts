import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { BehaviourClaim, Subject } from '../../../../src/model/claims/behaviour.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import { memoByObject } from '../../../../src/model/memo.js';
import { RUNS_LIST } from './phrases.js';
import { skeletonsOf } from './skeleton.js';
import { topicBefore } from './subjects.js';

const passagesIn = ({ passages, passagesOf }: Reading, block: number | undefined): Passage[] =>
  (passagesOf[block ?? -1] ?? []).map((index) => passages[index] as Passage);

const firstCells = memoByObject(({ document }: Reading) => {
  const cells = new Map<string, number>();
  for (const [index, block] of document.blocks.entries()) {
    if (block.type === 'cell' && block.cell?.column === 0) cells.set(`${block.cell.table} ${block.cell.row}`, index);
  }
  return cells;
});

/** The name that the first cell of a row holds alone, or that the lead-in of a list ends by speaking of. */
export function inheritedSubject(reading: Reading, { block }: Passage): Subject | undefined {
  const own = reading.document.blocks[block];
  if (own?.type === 'cell' && own.cell && own.cell.row > 0 && own.cell.column > 0) {
    const [first] = passagesIn(reading, firstCells(reading).get(`${own.cell.table} ${own.cell.row}`));
    const [name, ...others] = first?.mentions ?? [];
    const isAlone = name?.type === 'name' && others.length === 0 && (first?.prose.text.length ?? 0) <= name.to + 2;
    return isAlone && name.from === 0 ? { name, tie: 'carried' } : undefined;
  }
  const leadIn = own?.type === 'paragraph' && own.item ? passagesIn(reading, own.leadIn).at(-1) : undefined;
  return leadIn && topicOf(leadIn);
}

const topicOf = memoByObject((leadIn: Passage): Subject | undefined => {
  const [skeleton] = /[:：]$/.test(leadIn.prose.text) ? skeletonsOf(leadIn) : [];
  return skeleton && topicBefore(skeleton, skeleton.text.length - 1);
});

const BULLET = /^[\s│|├└─+*•>→\d.)-]{0,40}(?:\[[^\]]{1,16}\] ?)?/;
const BRANCH = /[├└]|->|→/;

/** The name with which an item or a line of a tree begins. */
function leadingName({ prose, mentions: [first] }: Passage): NameMention | undefined {
  const start = BULLET.exec(prose.text)?.[0].length ?? 0;
  return first?.type === 'name' && first.form === 'identifier' && first.from - start <= 1 ? first : undefined;
}

/** The last name in a lead-in, or else in the paragraph before it. */
function introduced(reading: Reading, leadIn: number): NameMention | undefined {
  const { blocks } = reading.document;
  const isBeside = blocks[leadIn - 1]?.type === 'paragraph' && blocks[leadIn - 1]?.section === blocks[leadIn]?.section;
  const passages = [...(isBeside ? passagesIn(reading, leadIn - 1) : []), ...passagesIn(reading, leadIn)];
  return passages.flatMap(({ mentions }) => mentions).findLast((mention) => mention.type === 'name');
}

/** What lists and trees say that a function runs: the items under "it runs these hooks:", and a call's branches. */
export function listedSteps(reading: Reading): BehaviourClaim[] {
  const { document, passages, passagesOf } = reading;
  return document.blocks.flatMap((block, index) => {
    const isItem = block.type === 'paragraph' && block.item !== undefined;
    if (!isItem && block.type !== 'code') return [];
    const isIntroduced = RUNS_LIST.test(passagesIn(reading, block.leadIn).at(-1)?.prose.text ?? '');
    const runner = isIntroduced && block.leadIn !== undefined ? introduced(reading, block.leadIn) : undefined;
    const above: { column: number; name?: NameMention }[] = [];
    return (passagesOf[index] ?? []).slice(0, isItem ? 1 : undefined).flatMap((at): BehaviourClaim[] => {
      const passage = passages[at] as Passage;
      if (!isItem && passage.role !== 'line') return [];
      const target = leadingName(passage);
      const bullet = BULLET.exec(passage.prose.text)?.[0] ?? '';
      if (bullet === passage.prose.text) return [];
      const column = passage.span.start + bullet.length - document.text.lastIndexOf('\n', passage.span.start);
      while ((above.at(-1)?.column ?? -1) >= column) above.pop();
      const parent = above.at(-1)?.name;
      const name = parent ? parent.call && target?.call && BRANCH.test(bullet) && parent : above.length <= 1 && runner;
      above.push({ column, name: target });
      if (!target || !name) return [];
      // An arrow in a tree means "then" or "is used by" as often as "calls".
      const says = { type: 'call', verb: parent ? 'uses' : 'runs', target } as const;
      return [
        {
          kind: 'behaviour',
          block: index,
          passage: at,
          span: target.span,
          subject: { name, tie: 'carried' },
          says,
          partial: false,
        },
      ];
    });
  });
}

/** The order of each two neighbouring items of a numbered list, by the first name in each. */
export function numberedSteps(reading: Reading): BehaviourClaim[] {
  const previous = new Map<number, NameMention>();
  return reading.document.blocks.flatMap((block, index): BehaviourClaim[] => {
    const [passage] = passagesIn(reading, index);
    if (block.type !== 'paragraph' || !block.item?.ordered || !passage) return [];
    const name = passage.mentions.find((mention) => mention.type === 'name');
    const subject = name && inheritedSubject(reading, passage);
    if (!subject) return [];
    const before = previous.get(block.item.list);
    previous.set(block.item.list, name);
    if (!before || before.written === name.written) return [];
    const place = { block: index, passage: reading.passagesOf[index]?.[0], span: name.span };
    return [
      {
        kind: 'behaviour',
        ...place,
        subject,
        says: { type: 'order', steps: [before, name], arrows: true },
        partial: true,
      },
    ];
  });
}
