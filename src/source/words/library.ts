import type { Store } from '../../model/store.js';
import type { ExtractorPool } from '../extractor-pool.js';
import { Shelf } from './shelf.js';
import type { Sieve } from './sieve.js';
import type { Volume } from './volume.js';

/** A repository's indexed files, and those that are only sifted. */
export interface WordLibrary {
  volumes: Shelf<Volume>;
  sieves: Shelf<Sieve>;
}

export const openLibrary = (store: Store, extractors: ExtractorPool, project: () => Promise<string>): WordLibrary => ({
  volumes: new Shelf(store, 'volume', project, (wordsOf, tree) => extractors.run<Volume>({ wordsOf }, tree)),
  sieves: new Shelf(store, 'sieve', project, (sieveOf, tree) => extractors.run<Sieve>({ sieveOf }, tree)),
});
