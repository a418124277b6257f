import type { Declaration } from '../../../src/model/facts/declarations.js';
import { addUnder } from '../../../src/model/lists.js';
import { memoByObject, once, remembered } from '../../../src/model/memo.js';
import type { Note } from '../../../src/model/message.js';
import { type LineRange, lineStarts, pointAt } from '../../../src/model/position.js';
import type { Pointer } from '../../../src/model/rule.js';
import type { Snapshot } from '../../../src/model/source.js';

const WORD_CHARACTER = /[\w$]/;
const MOST_MENTIONS = 2000;

/** A line of code with no `export`, spaces, closing comment or last comma, so that a quote's line equals its origin. */
export const squashed = (line: string): string =>
  line
    .slice(0, 400)
    .replace(/(?:^|\s)(?:\/\/|#)\s.*$/, '')
    .replace(/^\s*(?:export|pub) /, '')
    .replace(/\s+/g, '')
    .replaceAll('"', "'")
    .replace(/[,;]$/, '');

/** One file of a snapshot, read by line. */
export class CitedFile {
  readonly length: number;
  private readonly starts: number[];
  private readonly mentions = new Map<string, number[]>();
  private readonly counts = new Map<string, number>();
  private readonly indents = new Map<number, number>();

  constructor(
    readonly snapshot: Snapshot,
    readonly path: string,
    private readonly text: string,
  ) {
    this.starts = lineStarts(text);
    this.length = this.starts.length - (text.endsWith('\n') ? 1 : 0);
  }

  pointer({ line, endLine }: LineRange, note?: Note): Pointer {
    return { commit: this.snapshot.commit, path: this.path, line, endLine, note };
  }

  textOf({ line, endLine }: LineRange): string {
    return this.text.slice(this.starts[line - 1] ?? this.text.length, this.starts[endLine]);
  }

  /** -1 for a blank line. */
  indentAt(line: number): number {
    return remembered(this.indents, line, () => this.textOf({ line, endLine: line }).slice(0, 400).search(/\S/));
  }

  /** The lines on which a text stands as whole words, in comments too. */
  linesWith(word: string): number[] {
    return remembered(this.mentions, word, () => {
      const lines = new Set<number>();
      const joins = (inside: string | undefined, outside: string | undefined) =>
        WORD_CHARACTER.test(inside ?? '') && WORD_CHARACTER.test(outside ?? '');
      for (
        let at = this.text.indexOf(word);
        word && at >= 0 && lines.size < MOST_MENTIONS;
        at = this.text.indexOf(word, at + word.length)
      ) {
        if (joins(word[0], this.text[at - 1]) || joins(word.at(-1), this.text[at + word.length])) continue;
        lines.add(pointAt(this.starts, at).line);
      }
      return [...lines];
    });
  }

  private readonly lowerCase = once(() => this.text.toLowerCase());

  /** How often a lower-case word stands in the file, in any case and within longer words too. */
  countOf(word: string): number {
    return remembered(this.counts, word, () => this.lowerCase().split(word).length - 1);
  }

  /** The line numbers of each squashed line. */
  readonly linesByCode = once(() => {
    const lines = new Map<string, number[]>();
    for (const [index, line] of this.text.split('\n').entries()) addUnder(lines, squashed(line), index + 1);
    return lines;
  });

  /** Parses the file. Empty in a language that has no adapter. */
  readonly declarations = once(
    async (): Promise<Declaration[]> => (await this.snapshot.analyse('facts', this.path))?.declarations ?? [],
  );
}

const filesOf = memoByObject((_: Snapshot) => new Map<string, Promise<CitedFile | undefined>>());

export function openCited(snapshot: Snapshot, path: string): Promise<CitedFile | undefined> {
  return remembered(filesOf(snapshot), path, async () => {
    const text = await snapshot.read(path);
    return text === undefined ? undefined : new CitedFile(snapshot, path, text);
  });
}
