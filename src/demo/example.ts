import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../package-files.js';
import { renderJson } from '../report/index.js';
import { CONFIG_NAME } from '../session/config.js';
import { relativePath, walk } from '../session/walk.js';
import { createRepository } from '../source/git/create.js';
import { writeAtomically } from '../text/write.js';

const [BASE, HEAD] = ['v1.0.0', 'v1.1.0'];
const SOURCE = 'wren.git';

export const ANSWERS = 'answers';
export const EDITIONS = ['draft', 'corrected'] as const;

/** Lays out the example as a project: both editions of the course, recorded answers, the runtime's git history, and a config. */
export function layOutExample(folder: string): void {
  const releases = [BASE, HEAD].map((tag) => {
    const root = packageFile(`course-docs/runtime/${tag}`);
    return { tag, files: walk(root).map((file) => ({ path: relativePath(root, file), bytes: readFileSync(file) })) };
  });
  createRepository(join(folder, SOURCE), releases);
  for (const name of [...EDITIONS, ANSWERS])
    cpSync(packageFile(`course-docs/${name}`), join(folder, name), { recursive: true });
  writeAtomically(join(folder, CONFIG_NAME), renderJson({ source: SOURCE, head: HEAD, base: BASE }));
}
