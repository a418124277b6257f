import { remembered } from '../../model/memo.js';
import type { Entry } from '../../model/source.js';
import { languageOf } from '../file-kinds.js';
import type { ContentKey, Holding } from './contents.js';

/** A volume or a sieve, and for each of its files the places, among the catalogue's paths, of those with that content. */
export interface Mounted<Item> {
  volume: Item;
  places: (number[] | undefined)[];
}

/** Some files of a snapshot, known by their places in a list. */
export class Catalogue {
  readonly placesByContent = new Map<ContentKey, number[]>();

  constructor(
    entries: ReadonlyMap<string, Entry>,
    readonly paths: string[],
  ) {
    paths.forEach((path, place) => {
      remembered(this.placesByContent, `${entries.get(path)?.blob}.${languageOf(path)}`, () => []).push(place);
    });
  }

  mount<Item extends Holding>(volumes: Item[]): Mounted<Item>[] {
    return volumes.map((volume) => ({ volume, places: volume.contents.map((key) => this.placesByContent.get(key)) }));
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
