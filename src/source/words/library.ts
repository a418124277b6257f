import type { Store } from '../../model/store.js';
import type { Workshop } from '../workshop.js';
import { Shelf } from './shelf.js';
import type { Sieve } from './sieve.js';
import type { Volume } from './volume.js';

/** A repository's indexed files, and those that are only sifted. */
export interface WordLibrary {
  volumes: Shelf<Volume>;
  sieves: Shelf<Sieve>;
}

export const openLibrary = (store: Store, workshop: Workshop, repository: string): WordLibrary => ({
  volumes: new Shelf(store, 'volume', repository, (wordsOf, tree) => workshop.run<Volume>({ wordsOf }, tree)),
  sieves: new Shelf(store, 'sieve', repository, (sieveOf, tree) => workshop.run<Sieve>({ sieveOf }, tree)),
});
