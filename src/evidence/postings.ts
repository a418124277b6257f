import { MARKS, spellingOf, stemsOf } from './terms.js';

export const COUNT_BITS = 4;
export const MOST_COUNT = 2 ** COUNT_BITS - 1;

/** Which of a file's chunks hold which terms. Plain data. */
export interface FilePostings {
  /** One a line, which loads much faster than a list. */
  terms: string;
  /** Where each term's postings begin. */
  starts: Uint32Array;
  /** A chunk's index times 16, plus the term's count there; 0 when it stands only in comments. */
  postings: Uint32Array;
}

function addPosting(list: number[], chunk: number, count: number): void {
  const last = list.length - 1;
  if (last < 0 || (list[last] as number) >>> COUNT_BITS !== chunk) list.push((chunk << COUNT_BITS) | count);
  else if (((list[last] as number) & MOST_COUNT) + count <= MOST_COUNT) (list[last] as number) += count;
}

/** Collects a file's terms. Each term's chunks must come in order. */
export class PostingsBuilder {
  readonly #byTerm = new Map<string, number[]>();
  readonly #byWord = new Map<string, number[][]>();

  #listOf(term: string): number[] {
    const list = this.#byTerm.get(term) ?? [];
    if (list.length === 0) this.#byTerm.set(term, list);
    return list;
  }

  addTerm(chunk: number, term: string, count: number): void {
    addPosting(this.#listOf(term), chunk, count);
  }

  /** Adds a word as an identifier, and by its stems. */
  addWord(chunk: number, word: string, count: number): void {
    let lists = this.#byWord.get(word);
    if (!lists) {
      lists = [...stemsOf(word), MARKS.identifier + spellingOf(word)].map((term) => this.#listOf(term));
      this.#byWord.set(word, lists);
    }
    for (const list of lists) addPosting(list, chunk, count);
  }

  build(): FilePostings {
    const lists = [...this.#byTerm.values()];
    const starts = new Uint32Array(lists.length + 1);
    const postings = new Uint32Array(lists.reduce((sum, { length }) => sum + length, 0));
    let at = 0;
    for (let term = 0; term < lists.length; term++) {
      for (const posting of lists[term] as number[]) postings[at++] = posting;
      starts[term + 1] = at;
    }
    return { terms: [...this.#byTerm.keys()].join('\n'), starts, postings };
  }
}
