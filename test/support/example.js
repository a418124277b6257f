import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { layOutExample } from '../../src/demo/example.ts';
import { cli } from './check.js';
import { makeFolder } from './repository.js';

/** The example as a project, with one edition's English chapters in `docs/`. */
export function exampleProject(edition = 'draft') {
  const folder = makeFolder();
  layOutExample(folder);
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  const edit = (path, change) => writeFileSync(join(folder, path), change(read(path)));
  const configure = (settings) =>
    edit('crossreview.config.json', (text) => JSON.stringify({ ...JSON.parse(text), ...settings }));
  const useEdition = (name) => cpSync(join(folder, name, 'en'), join(folder, 'docs'), { recursive: true });
  useEdition(edition);
  configure({ docs: ['docs'] });
  return { folder, read, edit, configure, useEdition, run: (...args) => cli(args, { cwd: folder }) };
}
