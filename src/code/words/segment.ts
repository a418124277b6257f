import { Scanner } from '../../lexer/scanner.js';
import { syntaxOf } from '../../lexer/syntax.js';
import { familyOf } from '../families.js';
import { DeclarationSpotter, KEYWORDS } from './declaration-spotter.js';
import { type Dictionary, DictionaryBuilder, withRoom } from './dictionary.js';
import { eachWord } from './split.js';

/** The words of a set of files. Snapshots share segments, so a file is known by its content, not its path. */
export interface Segment {
  dictionary: Dictionary;
  /** Where each word's postings begin, and where the last one's end. */
  starts: Uint32Array;
  /** A file's number times two, plus one if it seems to declare the word. */
  postings: Uint32Array;
}

export class SegmentBuilder {
  private readonly dictionary = new DictionaryBuilder();
  /** File by file: a word's number times two, plus one if it seems declared. */
  private entries: Uint32Array = new Uint32Array(1024);
  private count = 0;
  private readonly fileEnds: number[] = [];
  /** For each word, its latest place in `entries` plus one. */
  private latest: Uint32Array = new Uint32Array(1024);

  constructor() {
    // Keywords get the lowest numbers, so a word's role is one look-up.
    for (const { word } of KEYWORDS) this.dictionary.add(word, 0, word.length);
  }

  /** Files are numbered in the order in which they are added. */
  addFile(text: string, language: string): void {
    const fileStart = this.count;
    const scanner = new Scanner(text, syntaxOf(language));
    const spotter = new DeclarationSpotter(scanner, familyOf(language), (word) => this.markDeclared(word));
    let last = -1;
    const visit = (start: number, end: number) => {
      last = this.dictionary.add(text, start, end);
      if (last >= this.latest.length || (this.latest[last] as number) <= fileStart) this.addEntry(last);
    };
    while (scanner.next()) {
      const { type } = scanner;
      if (type === 'operator') spotter.punctuation();
      else if (type !== 'comment') {
        last = -1;
        eachWord(text, scanner.start, scanner.end, visit);
        if (last < 0) spotter.literal();
        else spotter.word(last, (type === 'word' && last < KEYWORDS.length && KEYWORDS[last]?.role) || 'none');
      }
    }
    this.fileEnds.push(this.count);
  }

  /** Turns the words of each file into the files of each word, by a counting sort. */
  finish(): Segment {
    const starts = new Uint32Array(this.dictionary.size + 1);
    const entries = this.entries.subarray(0, this.count);
    for (const entry of entries) (starts[(entry >>> 1) + 1] as number)++;
    for (let word = 1; word < starts.length; word++) (starts[word] as number) += starts[word - 1] as number;
    const next = starts.slice();
    const postings = new Uint32Array(this.count);
    let at = 0;
    for (const [file, end] of this.fileEnds.entries()) {
      for (; at < end; at++) {
        const entry = entries[at] as number;
        postings[(next[entry >>> 1] as number)++] = file * 2 + (entry & 1);
      }
    }
    return { dictionary: this.dictionary.finish(), starts, postings };
  }

  private addEntry(word: number): void {
    this.entries = withRoom(this.entries, this.count + 1);
    this.latest = withRoom(this.latest, word + 1);
    this.entries[this.count++] = word * 2;
    this.latest[word] = this.count;
  }

  private markDeclared(word: number): void {
    this.entries[(this.latest[word] as number) - 1] = word * 2 + 1;
  }
}
