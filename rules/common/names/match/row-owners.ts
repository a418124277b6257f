import { namesIn } from '../../../../src/document/mentions/kinds.js';
import type { Reading } from '../../../../src/model/chapter.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import { memoByObject } from '../../../../src/model/memo.js';
import { isMemberNoun, nounOfHeader } from '../../../../src/phrases/names/nouns.js';
import { isTypeName } from '../../../../src/phrases/names/ownership.js';
import { blockAt, layoutOf, passagesIn } from '../../../../src/resolve/names/layout.js';

/** Not "Type", which may as well be the field's own. */
const headsOwners = (header: string): boolean =>
  nounOfHeader(header) === 'type' || /^(?:owner|model|schema|类名|所属类)$/i.test(header);

/** In tables with a column of classes before one of their members: each member's cell, with its row's class. */
export const rowOwnersIn = memoByObject((reading: Reading): Map<number, NameMention> => {
  const owners = new Map<number, NameMention>();
  const textOf = (block?: number) => (block === undefined ? '' : blockAt(reading, block).prose.text.trim());
  for (const [header = [], ...rows] of layoutOf(reading).tables.values()) {
    const column = header.findIndex(
      (each, at) => headsOwners(textOf(each)) && isMemberNoun(nounOfHeader(textOf(header[at + 1]))),
    );
    let owner: NameMention | undefined;
    for (const row of column < 0 ? [] : rows) {
      const [cell = -1, member] = row.slice(column);
      if (member === undefined) continue;
      // An empty cell stands for the one above it.
      if (textOf(cell) !== '')
        owner = passagesIn(reading, cell)
          .flatMap(namesIn)
          .find((name) => isTypeName(name) && name.written === textOf(cell));
      if (owner) owners.set(member, owner);
    }
  }
  return owners;
});
