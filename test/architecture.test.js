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
  .map((path) => ({
    path,
    layer: layerOf(path),
    imports: ts.preProcessFile(readFileSync(ROOT + path, 'utf8')).importedFiles.map(({ fileName }) => fileName),
  }));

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
