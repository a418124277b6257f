// Shows what a change does to the results on pinned real courses. Freeze them with --freeze before the change.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { check } from './check.js';
import { layOut } from './clones.js';
import { printChanges } from './result-changes.js';

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    freeze: { type: 'boolean' },
    courses: { type: 'string' },
    frozen: { type: 'string', default: 'bench/out/frozen' },
  },
});
const clones = resolve(positionals[0] ?? process.env.CORPUS_REPOS ?? 'bench/clones');
const listed = JSON.parse(readFileSync(new URL('courses.json', import.meta.url), 'utf8'));
const scratch = mkdtempSync(join(tmpdir(), 'crossreview-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
mkdirSync(flags.frozen, { recursive: true });

for (const entry of listed.filter(({ name }) => flags.courses?.split(',').includes(name) ?? true)) {
  const { results } = check(layOut(entry, clones, join(scratch, entry.name)), join(scratch, 'cache'));
  const file = join(flags.frozen, `${entry.name}.json`);
  console.log(`${entry.name}: ${results.length} results`);
  if (flags.freeze) writeFileSync(file, JSON.stringify({ results }));
  else printChanges(JSON.parse(readFileSync(file, 'utf8')).results, results);
}
