import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { typescriptParser } from '../../scripts/typescript-parser.js';
import { parse } from '../../src/source/languages/typescript/index.ts';
import { makeFolder } from '../support/repository.js';

const ODD = `@sealed({ deep: true }) export default abstract class Pool<in out T> extends mix(A, B) {
  static { Pool.#count ??= 0n; } accessor size = /[/]+/v; declare readonly [key: string]: \`a\${T}\`;
  async *drain(this: Pool, { limit = 1_000 }: Options = {}) { await using lock = take(); for await (const x of y) yield* x; }
}
export const View = () => <ul {...rest}>{items?.map((item) => <li key={item.id!}>&amp;</li>) satisfies Node[]}</ul>;
import data, * as all from './data.json' with { type: 'json' }; export = all; module.exports.run = function () {};
`;
const texts = readdirSync('src/source', { recursive: true })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => readFileSync(join('src/source', name), 'utf8'));

let built;
beforeAll(async () => {
  const outfile = join(makeFolder({}), 'adapter.mjs');
  const entryPoints = ['src/source/languages/typescript/index.ts'];
  await build({ entryPoints, outfile, bundle: true, platform: 'node', format: 'esm', plugins: [typescriptParser] });
  built = await import(pathToFileURL(outfile).href);
});

const analyses = (parser, text, language) => Object.values(parser(text, language).readers).map((read) => read());
const expectSame = (text, language) =>
  expect(analyses(built.parse, text, language)).toEqual(analyses(parse, text, language));

it('reads real code with the parser alone as with the whole compiler', () => {
  for (const text of texts) expectSame(text, 'ts');
});

it('reads rare and broken syntax with the parser alone as with the whole compiler', () => {
  const offset = fc.nat(ODD.length);
  fc.assert(
    fc.property(offset, offset, fc.constantFrom('ts', 'tsx', 'js', 'jsx', 'mts'), (from, to, language) => {
      expectSame(ODD.slice(0, from) + ODD.slice(to), language);
    }),
  );
});
