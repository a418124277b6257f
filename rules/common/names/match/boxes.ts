import { namesIn } from '../../../../src/document/mentions/kinds.js';
import { mentionOf } from '../../../../src/document/mentions/names/index.js';
import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import type { NameList } from './lists.js';

const WALL = /[│|┃║]/g;
const TITLE = /^\s*([A-Z]\w{2,60})(?:\s*[(（][^│|]*)?\s*$/d;
const BULLET = /^\s*[-+•*·]\s?$/;

/** The calls listed with bullets in the boxes of a text diagram, each box under the type that is its title. */
export function boxesIn({ passages }: Reading): NameList[] {
  const lists: NameList[] = [];
  let open = new Map<number, NameList>();
  let previous: Passage | undefined;
  for (const passage of passages.filter(({ role }) => role === 'line')) {
    const { prose, block } = passage;
    const walls = [...prose.text.matchAll(WALL)].map(({ index }) => index);
    if (block !== previous?.block || walls.length < 2 || /[└┌╭╰]─/.test(prose.text)) open = new Map();
    previous = passage;
    for (const [cell, wall] of walls.slice(0, -1).entries()) {
      const [start, end] = [wall + 1, walls[cell + 1] as number];
      const isItem = ({ from, call }: NameMention) =>
        call && from < end && from > start && BULLET.test(prose.text.slice(start, from));
      const item = namesIn(passage).find(isItem);
      const [from, to] = TITLE.exec(prose.text.slice(start, end))?.indices?.[1] ?? [];
      if (item) open.get(cell)?.names.push(item);
      else if (from !== undefined && to !== undefined) {
        const parts = [prose.text.slice(start + from, start + to)];
        const name = mentionOf(prose, start, { from, to, form: 'identifier', parts }, false);
        const list: NameList = { names: [], owner: { name, how: 'adjacent' } };
        open.set(cell, list);
        lists.push(list);
      }
    }
  }
  return lists;
}
