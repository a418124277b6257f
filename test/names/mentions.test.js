import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findNameMentions } from '../../src/document/mentions/names/index.ts';
import { settingKeys } from '../../src/source/languages/config/sample-keys.ts';

/** A passage in which backticks mark the code spans. */
function passage(markdown, role = 'sentence') {
  const marks = [];
  let text = '';
  for (const [at, piece] of markdown.split('`').entries()) {
    if (at % 2 === 1 && piece) marks.push({ type: 'code', from: text.length, to: text.length + piece.length });
    text += piece;
  }
  return { role, block: 0, span: { start: 0, end: text.length }, prose: { text, anchors: [[0, 0]], marks } };
}

const mentions = (markdown, role) => findNameMentions(passage(markdown, role));
const names = (markdown, role) => mentions(markdown, role).map(({ parts }) => parts.join('.'));

describe('name mentions', () => {
  test.each([
    ['`run` and `Pool::open` and `a?.b`', ['run', 'Pool.open', 'a.b']],
    ['先调用flushQueue再读MAX_JOBS和job_id。', ['flushQueue', 'MAX_JOBS', 'job_id']],
    ['Call stop() or pool.close, e.g. on GitHub or in Node.js at example.com.', ['stop', 'pool.close']],
    ['It ends.Then the APIs of https://example.com/a_b/someName go on.', []],
    ["`bus.emit('job/done', payload)`", ['bus.emit', 'job/done']],
    ['`retries: 3` and `if (queue.isEmpty) return`', ['retries', 'queue.isEmpty']],
    ['`tool__<server>__<name>` and `not a name at all`', []],
    ['`Job.__init__()` reads `$ACME_HOME`', ['Job.__init__', 'ACME_HOME']],
  ])('%s', (markdown, expected) => expect(names(markdown)).toEqual(expected));

  test('a call keeps its arguments, split at the top level only', () => {
    expect(mentions('`open(path, { a, b }, m: Map<K, V>)`')[0].call).toEqual(['path', '{ a, b }', 'm: Map<K, V>']);
  });

  test('a star makes a prefix', () => {
    expect(mentions('`job/*`')).toMatchObject([{ form: 'literal', parts: ['job/'], prefix: true }]);
  });

  test('a flag knows its command, also after a pipe', () => {
    expect(mentions('`cat jobs | acme run --dry-run`')).toMatchObject([{ form: 'flag', command: ['acme', 'run'] }]);
  });

  test('words with a slash are a name only in a label', () => {
    expect([names('job/done', 'label'), names('read/write')]).toEqual([['job/done'], []]);
  });

  const noise = fc
    .array(fc.constantFrom(...'`()[]{}<>"\',.:=/*_- \n的'.split(''), 'aB', 'x_y', '--go', 'Ab', '::'), {
      maxLength: 60,
    })
    .map((all) => all.join(''));

  test('mentions lie in order within the text, and never overlap', () => {
    const property = fc.property(noise, fc.constantFrom('sentence', 'label'), (markdown, role) => {
      let end = 0;
      for (const { from, to } of mentions(markdown, role)) {
        expect(from >= end && to > from).toBe(true);
        end = to;
      }
      expect(end).toBeLessThanOrEqual(passage(markdown).prose.text.length);
    });
    fc.assert(property, { seed: 7, numRuns: 500 });
  });

  test('keys of any fence lie within it', () => {
    const property = fc.property(noise, fc.constantFrom('json', 'yaml', 'toml'), (text, language) =>
      settingKeys(text, language).every(({ from, to }) => from >= 0 && from <= to && to <= text.length),
    );
    fc.assert(property, { seed: 7, numRuns: 500 });
  });
});

describe('keys of settings', () => {
  const paths = (text, language) =>
    settingKeys(text, language).map(({ from, to, parents }) => [...parents, text.slice(from, to)].join('.'));

  test.each([
    ['jsonc', '{ "a": { "b": "x: y", ... }, // c: 1\n "d": [{ "e": 1 }] }', ['a', 'a.b', 'd', 'd.e']],
    ['yaml', 'a:\n  b: |\n    text: here\n  list:\n    - c: 1\nd: 2', ['a', 'a.b', 'a.list', 'a.list.c', 'd']],
    ['toml', 'top = 1\n[a.b]\nc = 2', ['top', 'a', 'a.b', 'a.b.c']],
  ])('%s', (language, text, expected) => expect(paths(text, language)).toEqual(expected));
});
