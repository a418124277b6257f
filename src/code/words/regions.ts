import { Scanner } from '../../lexer/scanner.js';
import { syntaxOf } from '../../lexer/syntax.js';
import { lastAtOrBefore } from '../../model/position.js';

export type Region = 'code' | 'string' | 'comment';

/** Tells what an offset of a file lies in. The file is scanned once, and only as far as is asked. */
export class Regions {
  private readonly scanner: Scanner;
  private readonly changes: { start: number; region: Region }[] = [{ start: 0, region: 'code' }];

  constructor(text: string, language: string) {
    this.scanner = new Scanner(text, syntaxOf(language));
  }

  at(offset: number): Region {
    const { scanner, changes } = this;
    while (scanner.end <= offset && scanner.next()) {
      const region = scanner.type === 'string' || scanner.type === 'comment' ? scanner.type : 'code';
      if (region !== changes[changes.length - 1]?.region) changes.push({ start: scanner.start, region });
    }
    return changes[lastAtOrBefore(changes, offset, ({ start }) => start)]?.region ?? 'code';
  }
}
