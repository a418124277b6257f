import { expect, test } from 'vitest';
import { undocumented } from '../../src/index.ts';
import { cli } from '../support/check.js';
import { makeRepository } from '../support/repository.js';

const program = (more = '') => `import { program } from 'commander';
program.option('--depth <metres>').option('--depth-unit <unit>')${more};
use(process.env.HERON_POND, process.env.HERON_BAIT, process.env.NODE_ENV);
`;

function project() {
  const files = {
    'package.json': '{ "name": "heron", "exports": "./dist/index.js" }',
    'src/index.ts': "export * from './pond.js';\n",
    'src/pond.ts': 'export class Pond {}\nexport function drain() {}\n',
    'src/config.ts': 'export interface Config { log_level: string; watch: { idle_secs: number } }\n',
    'src/cli.ts': program(),
    'egret/__init__.py': 'from .nest import Nest, Twig\n__all__ = ["Nest"]\n',
    'egret/nest.py': 'class Nest: ...\nclass Twig: ...\n',
    'test/pond.test.ts': 'use(process.env.HERON_TEST_ONLY);\n',
    'heron.yaml': 'log_level: info\n',
    'README.md': 'A `Pond` has a `watch`. Give `--depth-unit` or `HERON_POND`.\n\n```yaml\n--8<-- "heron.yaml"\n```\n',
  };
  return makeRepository({ files, tag: 'v1' }, { files: { 'src/cli.ts': program(".option('--lure')") } }).path;
}

const listed = ({ items }) => items.map(({ kind, name }) => `${kind} ${name}`);

test('it lists what neither a chapter nor its includes name, and with a base only what is new', async () => {
  const cwd = project();
  expect(listed(await undocumented({ cwd }))).toEqual([
    'setting idle_secs',
    'flag --depth',
    'flag --lure',
    'variable HERON_BAIT',
    'export Nest',
    'export drain',
  ]);
  expect(listed(await undocumented({ cwd, base: 'v1' }))).toEqual(['flag --lure']);
});

test('the command blocks only when it is asked to', () => {
  const cwd = project();
  const run = (...args) => cli(['undocumented', '--kinds', 'variable', ...args], { cwd });
  expect(run()).toMatchObject({ status: 0, stdout: expect.stringContaining('HERON_BAIT  src/cli.ts:3') });
  expect(run('--strict').status).toBe(1);
  expect(run('--strict', '--base', 'v1').status).toBe(0);
  expect(run('--kinds', 'colour')).toMatchObject({ status: 2, stderr: expect.stringContaining('Allowed kinds') });
});

test('a flag that Cobra hides needs no docs', async () => {
  const main =
    'package main\nfunc init() {\n\tcmd.Flags().Bool("dive", false, "")\n\tcmd.Flags().Bool("wade", false, "")\n\tcmd.Flags().MarkHidden("dive")\n\t_ = &cobra.Command{Use: "fish"}\n}\n';
  const { path: cwd } = makeRepository({ files: { 'main.go': main, 'README.md': '# Heron\n' } });
  expect(listed(await undocumented({ cwd }))).toEqual(['flag --wade']);
});

test("it lists the standard library's flags in Go, and variables that are unpacked", async () => {
  const files = {
    'main.go': 'package main\nvar depth = flag.Int("depth", 2, "")\nfunc main() { flag.Parse() }\n',
    'pond.ts': 'const { HERON_POND = DEFAULT_POND,\n  HERON_BAIT: bait } = process.env;\n',
    'README.md': '# Heron\n',
  };
  expect(listed(await undocumented({ cwd: makeRepository({ files }).path }))).toEqual([
    'flag --depth',
    'variable HERON_POND',
    'variable HERON_BAIT',
  ]);
});
