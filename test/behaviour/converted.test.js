import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';

const SOURCE = `export class StoreError extends Error {}
export class ParseError extends Error {}
export class Outcome { constructor(public cause?: unknown) {} }
export class RowResult {}
export function readRow() { return JSON.parse('x'); }
export function loadRow() { try { return readRow(); } catch { throw new StoreError(); } }
export function tryRow() { try { return readRow(); } catch { return new Outcome(); } }
export function peekRow(): RowResult { try { return readRow(); } catch { return {}; } }
export function vetRow() { try { return readRow(); } catch { return new ParseError(); } }
`;

test.each([
  ['`loadRow` wraps any error in a `StoreError`.', ['supported']],
  ['`loadRow` converts any error to a `StoreError`.', ['supported']],
  ['`loadRow` turns any failure into a `ParseError`.', ['contradicted']],
  ['`tryRow` wraps any error in a `StoreError`.', ['contradicted']],
  ['`tryRow` wraps any error in an `Outcome`.', []],
  ['`tryRow` 把异常转换成 `Outcome`。', []],
  ['`peekRow` converts any error into a `RowResult`.', ['unverified']],
  ['`vetRow` wraps any error in a `ParseError`.', ['unverified']],
])('what a failure becomes may be thrown or returned: %s', async (doc, statuses) => {
  const { results } = await checkText({ source: { 'rows.ts': SOURCE }, doc, kinds: ['behaviour'] });
  expect(results.map(({ status }) => status)).toEqual(statuses);
});
