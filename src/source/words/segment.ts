import { familyOf } from '../families.js';
import { classOf, codesOf, LETTER } from '../lexer/characters.js';
import { Scanner } from '../lexer/scanner.js';
import { syntaxOf } from '../lexer/syntax.js';
import { DeclarationSpotter, KEYWORD_ROLES } from './declaration-spotter.js';
import { type Dictionary, DictionaryBuilder, hashWord, withRoom } from './dictionary.js';
import { ExtensionSpotter, HEADER_KEYWORDS } from './extension-spotter.js';
import { JOINT_LISTS, JointFinder } from './joints.js';
import { eachWord, MAX_WORD_LENGTH } from './split.js';

/** What a file seems to do with a word, besides holding it. These are the low bits of a posting. */
export const DECLARES = 1;
export const EXTENDS = 2;
export const FLAG_BITS = 2;

/** While a segment is built, the lists of postings for joints come first, then one for each word. */
const wordList = (word: number): number => JOINT_LISTS + word;

/** The words of a set of files. Snapshots share segments, so a file is known by its content, not its path. */
export interface Segment {
  dictionary: Dictionary;
  /** The joints that occur, in order. Their lists of postings come first, then one for each word. */
  joints: Uint16Array;
  /** Where each list of postings begins, and where the last one ends. */
  starts: Uint32Array;
  /** A file's number, and flags. */
  postings: Uint32Array;
}

/** Keywords get the lowest numbers in every dictionary, so that one is known by its number. */
const KEYWORDS = [...new Set([...KEYWORD_ROLES.keys(), ...HEADER_KEYWORDS])];
const ROLES = KEYWORDS.map((word) => KEYWORD_ROLES.get(word) ?? 'none');
const IS_HEADER = KEYWORDS.map((word) => HEADER_KEYWORDS.includes(word));

const DOLLAR = 36;
const DEPTH_CHANGE = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return Number('([{'.includes(character)) - Number(')]}'.includes(character));
});

export class SegmentBuilder {
  private readonly dictionary = new DictionaryBuilder();
  /** File by file: a list's number, and flags. */
  private entries: Uint32Array = new Uint32Array(1024);
  private count = 0;
  private readonly fileEnds: number[] = [];
  private fileStart = 0;
  /** For each list, its latest place in `entries` plus one. */
  private latest: Uint32Array = new Uint32Array(1024);
  private codes = codesOf('');
  private lastWord = -1;
  private joints?: JointFinder;

  constructor() {
    for (const word of KEYWORDS) this.dictionary.add(codesOf(word), 0, word.length);
  }

  /** Files are numbered in the order in which they are added. Tells whether every bracket that opens also closes. */
  addFile(text: string, language: string): { balanced: boolean } {
    let depth = 0;
    this.fileStart = this.count;
    const scanner = new Scanner(text, syntaxOf(language));
    this.codes = scanner.codes;
    this.joints = new JointFinder(scanner.codes, this.enter);
    const declarations = new DeclarationSpotter(scanner, familyOf(language), this.markDeclared);
    const extensions = new ExtensionSpotter(scanner, familyOf(language));
    while (scanner.next()) {
      const { type } = scanner;
      if (type === 'operator') {
        depth += DEPTH_CHANGE[scanner.codes[scanner.start] as number] ?? 0;
        declarations.punctuation();
        extensions.punctuation();
      } else if (type !== 'comment') {
        const word = this.addToken(scanner);
        const role = type === 'word' && word >= 0 && word < ROLES.length ? ROLES[word] : undefined;
        if (word < 0) declarations.literal();
        else declarations.word(word, role ?? 'none');
        if (extensions.active && word >= 0) this.flag(word, EXTENDS);
        if (role && IS_HEADER[word]) extensions.keyword();
      }
    }
    this.fileEnds.push(this.count);
    return { balanced: depth === 0 };
  }

  /** Turns the words of each file into the files of each word, by a counting sort. */
  finish(): Segment {
    const { entries, count } = this;
    const starts = new Uint32Array(wordList(this.dictionary.size) + 1);
    for (let at = 0; at < count; at++) (starts[((entries[at] as number) >>> FLAG_BITS) + 1] as number)++;
    for (let list = 1; list < starts.length; list++) (starts[list] as number) += starts[list - 1] as number;
    const next = starts.slice();
    const postings = new Uint32Array(count);
    let at = 0;
    for (const [file, end] of this.fileEnds.entries()) {
      for (; at < end; at++) {
        const entry = entries[at] as number;
        postings[(next[entry >>> FLAG_BITS] as number)++] = (file << FLAG_BITS) | (entry & (DECLARES | EXTENDS));
      }
    }
    // A segment of a few changed files has few of the joints.
    const joints: number[] = [];
    for (let list = 0; list < JOINT_LISTS; list++) if (starts[list] !== starts[list + 1]) joints.push(list);
    const kept = starts.slice(JOINT_LISTS - joints.length);
    kept.set(joints.map((list) => starts[list] as number));
    return { dictionary: this.dictionary.finish(), joints: Uint16Array.from(joints), starts: kept, postings };
  }

  /** The number of the token's last word, or -1. */
  private addToken({ type, codes, start, end }: Scanner): number {
    const first = codes[start] as number;
    const isPlain = type === 'word' && end - start <= MAX_WORD_LENGTH && first !== DOLLAR && classOf(first) === LETTER;
    this.lastWord = -1;
    if (isPlain) this.addWord(start, end);
    else eachWord(codes, start, end, this.addWord);
    return this.lastWord;
  }

  private readonly addWord = (start: number, end: number): void => {
    const hash = hashWord(this.codes, start, end);
    this.lastWord = this.dictionary.add(this.codes, start, end, hash);
    this.enter(wordList(this.lastWord));
    this.joints?.word(start, end, hash);
  };

  private readonly enter = (list: number): void => {
    if (list >= this.latest.length) this.latest = withRoom(this.latest, list + 1);
    if ((this.latest[list] as number) > this.fileStart) return;
    if (this.count === this.entries.length) this.entries = withRoom(this.entries, this.count + 1);
    this.entries[this.count++] = list << FLAG_BITS;
    this.latest[list] = this.count;
  };

  private readonly markDeclared = (word: number): void => this.flag(word, DECLARES);

  private flag(word: number, flag: number): void {
    (this.entries[(this.latest[wordList(word)] as number) - 1] as number) |= flag;
  }
}
