import { addUnder } from '../../model/lists.js';
import type { Entry } from '../../model/source.js';
import { languageOf } from '../file-kinds.js';
import type { ContentKey, Holding } from './contents.js';

/** An index part or a filter, and for each of its files the places, among the list's paths, of those with that content. */
export interface PlacedPart<Item> {
  part: Item;
  places: (number[] | undefined)[];
}

/** Some files of a snapshot, known by their places in a list. */
export class FileList {
  readonly placesByContent = new Map<ContentKey, number[]>();

  constructor(
    entries: ReadonlyMap<string, Entry>,
    readonly paths: string[],
  ) {
    paths.forEach((path, place) => {
      addUnder(this.placesByContent, `${entries.get(path)?.blob}.${languageOf(path)}`, place);
    });
  }

  place<Item extends Holding>(parts: Item[]): PlacedPart<Item>[] {
    return parts.map((part) => ({ part, places: part.contents.map((key) => this.placesByContent.get(key)) }));
  }

  pathsAt(places: readonly number[]): string[] {
    const sorted = new Uint32Array(places).sort();
    const found: string[] = [];
    for (let at = 0; at < sorted.length; at++) {
      if (at === 0 || sorted[at] !== sorted[at - 1]) found.push(this.paths[sorted[at] as number] as string);
    }
    return found;
  }
}
