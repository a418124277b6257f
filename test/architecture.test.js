import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ts } from 'ts-morph';
import { expect, test } from 'vitest';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** What each layer may import, beside itself and the model. */
const BELOW_DOORS = ['package-files', 'text', 'cache', 'git', 'docs', 'claims', 'bind', 'report', 'project'];
const MAY_IMPORT = {
  model: [],
  'package-files': [],
  lexer: [],
  text: [],
  threads: ['package-files'],
  cache: ['text', 'package-files'],
  git: ['text'],
  code: ['text', 'lexer', 'git', 'threads', 'package-files'],
  docs: ['text'],
  claims: ['lexer'],
  bind: ['lexer', 'claims'],
  rules: ['bind'],
  report: ['text', 'lexer', 'package-files'],
  fix: ['text'],
  pictures: ['text', 'report'],
  project: ['text', 'cache', 'git', 'code'],
  check: [...BELOW_DOORS, 'threads'],
  query: [...BELOW_DOORS, 'code'],
  init: BELOW_DOORS,
  demo: BELOW_DOORS,
  review: [...BELOW_DOORS, 'check'],
  index: [...BELOW_DOORS, 'rules', 'check', 'query', 'fix', 'pictures', 'init', 'review'],
  mcp: ['index', 'package-files', 'project', 'report'],
  cli: ['index', 'package-files', 'project', 'report', 'text', 'demo', 'mcp'],
};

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
  expect(new Set(modules.map(({ layer }) => layer))).toEqual(new Set(Object.keys(MAY_IMPORT)));
});

test('imports point one way', () => {
  const pointsWrongWay = ({ path, layer }, name) =>
    name.startsWith('.') && ![layer, 'model', ...MAY_IMPORT[layer]].includes(layerOf(posix.join(path, '..', name)));
  expect(offenders(pointsWrongWay)).toEqual([]);
});

test('the model imports nothing', () => {
  expect(offenders(({ layer }, name) => layer === 'model' && !name.startsWith('.'))).toEqual([]);
});

test('claims, binding and rules touch no file or process', () => {
  const isPure = (layer) => ['claims', 'bind', 'rules'].includes(layer);
  expect(offenders(({ layer }, name) => isPure(layer) && /^node:(?:fs|child_process|net|os)/.test(name))).toEqual([]);
});

test('only src/git runs git', () => {
  expect(
    offenders(({ layer }, name) => layer !== 'git' && ['simple-git', 'node:child_process'].includes(name)),
  ).toEqual([]);
});
