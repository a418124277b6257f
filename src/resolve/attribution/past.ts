import type { Context } from '../../model/context.js';
import type { Note } from '../../model/message.js';
import type { Place } from '../../model/place.js';
import { pastIn, recordInHeading, recordInPath, sideOf } from '../../phrases/time.js';
import { blockAt, cellsAround, headingsOver, leadInsOf, mentionAt, passageAt } from '../names/layout.js';
import { aboutPast } from '../names/messages.js';

function cueAt({ chapter, source }: Context, place: Place): string | undefined {
  const textOf = (block: number) => blockAt(chapter, block).prose.text;
  const [passage, mention] = [passageAt(chapter, place), mentionAt(chapter, place)];
  const said = passage && mention && pastIn(passage, mention);
  if (said) return said;

  const { column, header } = cellsAround(chapter, place.block);
  const headings = headingsOver(chapter, place.block);
  for (const label of [column ?? [], leadInsOf(chapter, place.block).slice(0, 1), headings.slice(0, 1)].flat()) {
    const side = sideOf(textOf(label), label === column ? header.map(textOf) : []);
    if (side) return side === 'old' ? textOf(label).trim() : undefined;
  }
  // With a base, the entries tell of the step to head, and what they name is at one of the two.
  if (source.base) return undefined;
  return headings.map((block) => recordInHeading(textOf(block))).find(Boolean) ?? recordInPath(chapter.path);
}

/** Whether a place speaks of former code: the old side of a migration, or an entry of a changelog. */
export function pastAt(context: Context, place: Place): Note | undefined {
  const cue = cueAt(context, place);
  return cue ? aboutPast({ cue }) : undefined;
}
