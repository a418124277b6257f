import { remembered } from '../model/memo.js';
import { lastAtOrBefore, lineStarts, pointAt } from '../model/position.js';
import type { Occurrence } from '../model/source.js';
import { isWordAt } from './lexer/characters.js';
import { Scanner } from './lexer/scanner.js';
import { syntaxOf } from './lexer/syntax.js';

type Region = Occurrence['in'] | 'comment';

/** Where each stretch of code, string or comment begins. Most searches end early, so it scans only as far as asked. */
class Regions {
  private readonly starts: number[] = [];
  private readonly kinds: Region[] = [];
  private scanner?: Scanner;

  constructor(text: string, language: string) {
    this.scanner = new Scanner(text, syntaxOf(language));
  }

  at(offset: number): Region {
    const { scanner, starts, kinds } = this;
    for (let last = kinds.at(-1); scanner && scanner.end <= offset; ) {
      if (!scanner.next()) {
        this.scanner = undefined;
        break;
      }
      const kind = scanner.type === 'string' || scanner.type === 'comment' ? scanner.type : 'code';
      if (kind === last) continue;
      starts.push(scanner.start);
      kinds.push(kind);
      last = kind;
    }
    return kinds[lastAtOrBefore(starts, offset, (start) => start)] ?? 'code';
  }
}

function standsAlone(content: string, text: string, at: number, prefix: boolean): boolean {
  const joins = (inner: number, outer: number) => isWordAt(content, inner) && isWordAt(content, outer);
  if (joins(at, at - 1) && !/(?<![\w$])\$$|^\\[nrt]$/.test(content.slice(Math.max(0, at - 2), at))) return false;
  if (prefix) return true;
  const end = at + text.length;
  // `--dry` does not stand in `--dry-run`.
  return !joins(end - 1, end) && !(text.startsWith('-') && content[end] === '-');
}

/** A file's text, to be searched many times. */
export class ReadFile {
  private regions?: Regions;
  private lineStarts?: number[];
  private readonly held = new Map<string, boolean>();

  constructor(
    readonly text: string,
    private readonly language: string,
  ) {}

  /** Where a text stands outside comments, once for each line. */
  *occurrences(wanted: string, prefix = false): Generator<Omit<Occurrence, 'path'>> {
    const { text } = this;
    let reported = 0;
    for (let at = wanted ? text.indexOf(wanted) : -1; at >= 0; at = text.indexOf(wanted, at + wanted.length)) {
      const region = standsAlone(text, wanted, at, prefix) && this.regionAt(at);
      if (!region || region === 'comment') continue;
      this.lineStarts ??= lineStarts(text);
      const { line } = pointAt(this.lineStarts, at);
      if (line !== reported) yield { line, in: region };
      reported = line;
    }
  }

  /** Each release that shares the file asks this of the same texts. */
  holds(wanted: string, prefix: boolean): boolean {
    return remembered(this.held, `${prefix} ${wanted}`, () => this.occurrences(wanted, prefix).next().done === false);
  }

  private regionAt(offset: number): Region {
    this.regions ??= new Regions(this.text, this.language);
    return this.regions.at(offset);
  }
}
