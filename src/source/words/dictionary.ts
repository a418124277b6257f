import { memoByObject } from '../../model/memo.js';
import { codesOf } from '../lexer/characters.js';

/** Words and their numbers, in typed arrays, so that it loads from the cache at once. */
export interface Dictionary {
  /** Every word's characters, end to end. */
  characters: Uint16Array;
  /** Where each word begins, and where the last one ends. */
  offsets: Uint32Array;
  /** An open-addressed hash table of word numbers plus one. */
  slots: Uint32Array;
}

export function hashWord(codes: Uint16Array, start: number, end: number): number {
  let value = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) value = Math.imul(value ^ (codes[at] as number), 0x01000193);
  return value ^ (value >>> 15);
}

/** The slot that holds a word, or the empty one where it belongs. */
function slotOf(
  dictionary: Dictionary,
  codes: Uint16Array,
  start: number,
  end: number,
  hash = hashWord(codes, start, end),
): number {
  const { characters, offsets, slots } = dictionary;
  const mask = slots.length - 1;
  for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
    const entry = slots[slot] as number;
    if (entry === 0) return slot;
    let from = offsets[entry - 1] as number;
    if ((offsets[entry] as number) - from !== end - start) continue;
    let at = start;
    while (at < end && characters[from++] === codes[at]) at++;
    if (at === end) return slot;
  }
}

/** A word's number, or -1. */
export function numberOf(dictionary: Dictionary, word: string): number {
  return (dictionary.slots[slotOf(dictionary, codesOf(word), 0, word.length)] as number) - 1;
}

const textOf = memoByObject(({ characters }: Dictionary) =>
  Buffer.from(characters.buffer, characters.byteOffset, characters.byteLength).toString('utf16le'),
);

/** Every word, in the order of their numbers. */
export function wordsOf(dictionary: Dictionary): string[] {
  const [text, { offsets }] = [textOf(dictionary), dictionary];
  return Array.from({ length: offsets.length - 1 }, (_, word) => text.slice(offsets[word], offsets[word + 1]));
}

export function wordsBeginning(dictionary: Dictionary, stem: string): string[] {
  const [text, { offsets }] = [textOf(dictionary), dictionary];
  const words: string[] = [];
  for (let at = text.indexOf(stem), word = 0; at >= 0; at = text.indexOf(stem, at + 1)) {
    while ((offsets[word] as number) < at) word++;
    if (offsets[word] === at) words.push(text.slice(at, offsets[word + 1]));
  }
  return words.filter(({ length }) => length >= stem.length);
}

/** The array itself if it has room for `length` items, else a larger copy. */
export function withRoom<Items extends Uint16Array | Uint32Array>(items: Items, length: number): Items {
  if (length <= items.length) return items;
  const larger = new (items.constructor as new (length: number) => Items)(length * 2);
  larger.set(items);
  return larger;
}

export class DictionaryBuilder implements Dictionary {
  characters: Uint16Array = new Uint16Array(1024);
  offsets: Uint32Array = new Uint32Array(1024);
  slots: Uint32Array = new Uint32Array(1024);
  size = 0;

  /** The number of the word between two offsets. No string is made of it. */
  add(codes: Uint16Array, start: number, end: number, hash?: number): number {
    const slot = slotOf(this, codes, start, end, hash);
    const entry = this.slots[slot] as number;
    if (entry > 0) return entry - 1;
    let to = this.offsets[this.size] as number;
    this.characters = withRoom(this.characters, to + end - start);
    for (let at = start; at < end; at++) this.characters[to++] = codes[at] as number;
    this.offsets = withRoom(this.offsets, this.size + 2);
    this.offsets[++this.size] = to;
    this.slots[slot] = this.size;
    if (this.size * 2 > this.slots.length) this.grow();
    return this.size - 1;
  }

  finish(): Dictionary {
    const offsets = this.offsets.slice(0, this.size + 1);
    return { characters: this.characters.slice(0, offsets[this.size]), offsets, slots: this.slots };
  }

  private grow(): void {
    this.slots = new Uint32Array(this.slots.length * 4);
    for (let word = 0; word < this.size; word++) {
      this.slots[slotOf(this, this.characters, this.offsets[word] as number, this.offsets[word + 1] as number)] =
        word + 1;
    }
  }
}
