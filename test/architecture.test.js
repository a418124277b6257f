import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ts } from 'ts-morph';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** A layer may import only itself and those before it. */
const LAYERS = [
  ...['model', 'package-files', 'text', 'threads', 'cache', 'source', 'phrases', 'document', 'resolve', 'rules'],
  ...['report', 'pictures', 'fix', 'session', 'evidence', 'judge', 'drift', 'query', 'undocumented', 'init', 'review'],
  ...['index', 'demo', 'mcp', 'lsp', 'cli'],
];

const layerOf = (path) => (path.startsWith('rules/') ? 'rules' : path.split('/')[1].replace(/\.[jt]s$/, ''));

const modules = ['src', 'rules']
  .flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll('\\', '/')}`),
  )
  .filter((path) => path.endsWith('.ts'))
  .map((path) => {
    const text = readFileSync(ROOT + path, 'utf8');
    const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
    return { path, layer: layerOf(path), text, imports };
  });

const offenders = (offends) =>
  modules.flatMap((module) =>
    module.imports.filter((name) => offends(module, name)).map((name) => `${module.path} -> ${name}`),
  );

test('every module is in a known layer', () => {
  expect(modules.filter(({ layer }) => !LAYERS.includes(layer))).toEqual([]);
});

test('imports point one way', () => {
  const pointsWrongWay = ({ path, layer }, name) =>
    name.startsWith('.') && LAYERS.indexOf(layerOf(posix.join(path, '..', name))) > LAYERS.indexOf(layer);
  expect(offenders(pointsWrongWay)).toEqual([]);
});

test('the model imports nothing', () => {
  expect(offenders(({ layer }, name) => layer === 'model' && !name.startsWith('.'))).toEqual([]);
});

test('reading, resolving and rules touch no file or process', () => {
  const isPure = (layer) => ['phrases', 'document', 'resolve', 'rules'].includes(layer);
  expect(offenders(({ layer }, name) => isPure(layer) && /^node:(?:fs|child_process|net|os)/.test(name))).toEqual([]);
});

test('only src/source/git runs git, and only the reader of --command any other program', () => {
  const mayRun = (path) => path.startsWith('src/source/git/') || path === 'src/judge/readers/command.ts';
  expect(offenders(({ path }, name) => !mayRun(path) && name === 'node:child_process')).toEqual([]);
});

const holding = (pattern, isChecked) =>
  modules.filter(({ layer, text }) => isChecked(layer) && pattern.test(text)).map(({ path }) => path);

test.each([
  ['a programming language', /'(?:[jt]sx?|py|rs|java|typescript|javascript|python|rust|golang)'/],
  ['its extensions', /'\.(?:tsx?|py|rs|go)'|[(:|](?:tsx|py|rs|(?:\[cm\]\?)?\[jt\]sx?\??)[|)]/],
  ['its manifest', /'(?:Cargo\.toml|pyproject\.toml|go\.mod)'/],
])('only src/source names %s', (_, pattern) => {
  expect(holding(pattern, (layer) => layer !== 'source')).toEqual([]);
});

test('rules take their severities from the policy', () => {
  expect(holding(/'(?:error|warning)'(?! in )/, (layer) => layer === 'rules')).toEqual([]);
});

test('every module is used', () => {
  const imported = new Set(
    modules.flatMap(({ path, imports }) => imports.map((name) => posix.join(path, '..', name).replace(/js$/, 'ts'))),
  );
  const isEntry = (path) => /(?:cli\/main|-thread|typescript\/compiler)\.ts$/.test(path);
  expect(modules.map(({ path }) => path).filter((path) => !imported.has(path) && !isEntry(path))).toEqual([]);
});

test('the command starts without the rules, or what only other commands need', () => {
  const loaded = new Set(['src/cli/main.ts']);
  for (const path of loaded) {
    const { text } = modules.find((module) => module.path === path);
    for (const [, name] of text.matchAll(/^(?:import|export) (?!type )[^;]*? from '(\.[^']+)\.js';/gm))
      loaded.add(`${posix.join(path, '..', name)}.ts`);
  }
  const layers = new Set([...loaded].map(layerOf));
  expect(layers).toContain('session');
  expect(['rules', 'phrases', 'drift', 'query', 'review', 'mcp', 'lsp'].filter((each) => layers.has(each))).toEqual([]);
});
