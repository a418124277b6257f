import { expect, test } from 'vitest';
import { seeded } from '../../bench/random.js';
import { cutIntoChunks } from '../../src/evidence/chunks.ts';

const LINES = ['', '', 'run();', '  if (ready) {', '    send(a, b);', '  }', '// note', '}', '\tx = [', ']'];

test('chunks are in order, small, and hold each line that is not blank once', () => {
  const random = seeded(1);
  const numbers = (count) => Array.from({ length: count }, (_, at) => at + 1);
  for (let round = 0; round < 200; round++) {
    const lines = numbers(random.pick(numbers(150))).map(() => random.pick(LINES));
    const declarations = numbers(6)
      .map(() =>
        numbers(3)
          .map(() => random.pick(numbers(lines.length)))
          .sort((a, b) => a - b),
      )
      .map(([docLine, line, endLine]) => ({ docLine, line, endLine, owners: [], hasBody: round % 2 === 0 }))
      .sort((a, b) => a.line - b.line);
    const chunks = cutIntoChunks(lines, declarations);
    const held = chunks.flatMap(({ line, endLine }) => numbers(endLine).slice(line - 1));
    const isWritten = (line) => lines[line - 1] !== '';
    expect(held.filter(isWritten)).toEqual(numbers(lines.length).filter(isWritten));
    expect(chunks.filter(({ line, endLine }) => endLine - line >= 28)).toEqual([]);
  }
});
