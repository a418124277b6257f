import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { Claim } from '../../../../src/model/claim.js';
import type { Change } from '../../../../src/model/claims/versions.js';
import type { Block, Document } from '../../../../src/model/document.js';
import { memoByObject, once } from '../../../../src/model/memo.js';
import { type Skeleton, skeletonOf } from '../../../../src/phrases/skeleton.js';
import { SECTION_CHANGES } from '../../../../src/phrases/versions/phrases.js';
import { mayStateChange } from '../../../../src/phrases/versions/verbs.js';
import { type ChangeWords, listedChange, statedChanges } from './changes.js';
import { asWholeSentence } from './whole-sentence.js';

const changeTitled = memoByObject(({ prose }: Block): Change | undefined => {
  const title = prose.text.length > 40 ? '' : prose.text.replace(/^[^a-z一-鿿]+|[^a-z一-鿿]+$/gi, '');
  return SECTION_CHANGES.find(([, pattern]) => pattern.test(title))?.[0];
});

/** The kind of change that a block's lead-in or heading gives it, as "Added" does. */
function changeAbove({ sections, blocks }: Document, block: Block): Change | undefined {
  const [leadIn, heading] = [block.leadIn, sections[block.section]?.heading].map((index) => blocks[index ?? -1]);
  return (leadIn && changeTitled(leadIn)) ?? (heading && changeTitled(heading));
}

/** The change that a list item states by where it stands. */
function changeOfEntry(
  reading: Reading,
  passage: Passage,
  index: number,
  skeleton: () => Skeleton,
): ChangeWords | undefined {
  const block = reading.document.blocks[passage.block] as Block;
  const [item, above] = [block, reading.document.blocks[passage.block - 1]].map((each) =>
    each && 'item' in each ? each.item : undefined,
  );
  // An entry's later paragraphs only explain it.
  const opensItem = item && (item.list !== above?.list || item.index !== above.index);
  const change = opensItem ? changeAbove(reading.document, block) : undefined;
  if (!change) return undefined;
  const [first = index, second] = reading.passagesOf[passage.block] ?? [];
  if (index === first) return listedChange(passage, skeleton(), change);
  // An entry may open in plain words and name its code only in the next sentence.
  const opensWithCode = reading.passages[first]?.prose.marks.some(({ type }) => type === 'code');
  if (change !== 'added' || index !== second || opensWithCode) return undefined;
  const listed = listedChange(passage, skeleton(), change);
  return listed && { ...listed, aim: 'loose' };
}

function changesIn(reading: Reading, passage: Passage, index: number, skeleton: () => Skeleton): ChangeWords[] {
  const { mentions, prose } = passage;
  const dated = mentions.some(({ type }) => type === 'version');
  const found = dated || mayStateChange(prose.text) ? statedChanges(passage, skeleton()) : [];
  const isClear = ({ subjects, aim, agent, values, renamedTo, within }: ChangeWords) =>
    subjects.length > 0 && !agent && (aim === 'exact' || values || renamedTo || within);
  const stated = found.some(isClear) ? found : found.map((each) => asWholeSentence(passage, skeleton(), each));
  if (mentions.length === 0 || stated.some(({ subjects, agent }) => subjects.length > 0 && !agent)) return stated;
  const listed = changeOfEntry(reading, passage, index, skeleton);
  return listed ? [listed] : stated;
}

export function versionClaims(reading: Reading): Claim[] {
  return reading.passages.flatMap((passage, index) => {
    if ((passage.role !== 'sentence' && passage.role !== 'cell') || /[?？]/.test(passage.prose.text.slice(-2)))
      return [];
    const changes = changesIn(
      reading,
      passage,
      index,
      once(() => skeletonOf(passage)),
    );
    return changes.map(
      (words): Claim => ({ kind: 'version', about: 'change', block: passage.block, passage: index, ...words }),
    );
  });
}
