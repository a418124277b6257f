// Measures the check on projects whose docs lie beside their source. The method is in docs/projects.md.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import picomatch from 'picomatch';
import { checkIn } from './check.js';
import { checkOut, filesAt, git, writeFiles } from './clones.js';
import { CHANGES } from './code-changes.js';
import { docFixes } from './doc-fixes.js';
import { seeded } from './random.js';

const PRODUCT = /\.(?:py|tsx?)$/;
const BESIDE = /(?:^|\/)(?:docs|examples?|(?:\w+[-_])?tests?|__tests__|scripts|\.\w+)\/|[._]test\.|\.spec\./;
/** Sorts that are planted together. A renamed class would hide its renamed keyword, and a keyword its default. */
const BATCHES = [
  ['export', 'default'],
  ['keyword', 'variable', 'flag'],
  ['method', 'choice'],
];
const EACH_SORT = 8;
const MOST_FIXES = 10;

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: 'findings,planted,fixes' },
    projects: { type: 'string' },
    seed: { type: 'string', default: '1' },
    out: { type: 'string', default: 'bench/out' },
  },
});
const clones = resolve(positionals[0] ?? process.env.CORPUS_REPOS ?? 'bench/clones');
const scratch = mkdtempSync(join(tmpdir(), 'crossreview-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const cache = join(scratch, 'cache');

function openProject(entry) {
  const inDocs = picomatch(entry.docs.flatMap((each) => [each, `${each}/**`]));
  const isChapter = (path) => /\.mdx?$/.test(path) && inDocs(path);
  return { ...checkOut(entry, clones, join(scratch, entry.name)), isChapter };
}

const findingsOf = (folder, args) =>
  checkIn(folder, args, cache).results.filter(({ severity, suppressed }) => severity && !suppressed);

function plant({ folder, head, docs, isChapter }) {
  const random = seeded(Number(flags.seed));
  const isProduct = (path) => PRODUCT.test(path) && !BESIDE.test(path);
  const files = [...filesAt(folder, head, (path) => isProduct(path) || isChapter(path))].flatMap(([path, bytes]) =>
    bytes ? [[path, bytes.toString()]] : [],
  );
  // A changelog stays true whatever the code becomes.
  const isCurrent = (path) => isChapter(path) && !/change|release|migrat/i.test(path);
  const [code, text] = [isProduct, isCurrent].map((wanted) =>
    files.flatMap(([path, each]) => (wanted(path) ? each : [])).join('\n'),
  );
  const project = { code, docs: text, fences: (text.match(/^ *```\w[\s\S]*?^ *```/gm) ?? []).join('\n') };

  return BATCHES.flatMap((sorts) => {
    const changes = sorts.flatMap((sort) => {
      const distinct = new Map(CHANGES[sort](project).map((change) => [change.name, { sort, ...change }]));
      return random.shuffled([...distinct.values()]).slice(0, EACH_SORT);
    });
    if (changes.length === 0) return [];
    writeFiles(
      folder,
      files.flatMap(([path, each]) =>
        isProduct(path) ? [[path, changes.reduce((now, { apply }) => apply(now), each)]] : [],
      ),
    );
    git(folder, [
      '-c',
      'user.name=bench',
      '-c',
      'user.email=bench@example.invalid',
      'commit',
      '--quiet',
      '--no-gpg-sign',
      '-am',
      'Change the code',
    ]);
    const found = findingsOf(folder, [...docs, '--changed', head]);
    git(folder, ['checkout', '--quiet', '--detach', head]);
    return changes.map(({ sort, name }) => {
      const about = found.filter(({ message }) => new RegExp(`(?<![\\w-])${name}(?![\\w-])`).test(message));
      return { sort, name, caught: about.some(({ severity }) => severity === 'error'), findings: about.length };
    });
  });
}

function replayFixes(project) {
  const { folder, head } = project;
  const rows = docFixes(project, MOST_FIXES).map((fix) => {
    git(folder, ['checkout', '--quiet', '--detach', `${fix.commit}^`]);
    const onLine = findingsOf(folder, [fix.path]).filter(({ doc }) => doc.line <= fix.line && fix.line <= doc.endLine);
    return { sort: 'doc fix', ...fix, caught: onLine.length > 0 };
  });
  git(folder, ['checkout', '--quiet', '--detach', head]);
  return rows;
}

const PARTS = { findings: ({ folder, docs }) => findingsOf(folder, docs), planted: plant, fixes: replayFixes };

function summary(rows) {
  const groups = new Map();
  for (const { project, sort, severity, caught } of rows) {
    const group = groups.get(project) ?? {};
    for (const key of severity ? [severity] : [sort, 'all']) {
      const [hits = 0, count = 0] = group[key] ?? [];
      group[key] = [hits + Number(Boolean(caught)), count + 1];
    }
    groups.set(project, group);
  }
  const shown = ([key, [hits, count]]) => [key, rows[0].severity ? count : `${hits}/${count}`];
  return Object.fromEntries(
    [...groups].map(([project, group]) => [project, Object.fromEntries(Object.entries(group).map(shown))]),
  );
}

const listed = JSON.parse(readFileSync(new URL('projects.json', import.meta.url), 'utf8'));
const projects = listed.filter(({ name }) => flags.projects?.split(',').includes(name) ?? true).map(openProject);
mkdirSync(flags.out, { recursive: true });
for (const part of Object.keys(PARTS).filter((each) => flags.only.split(',').includes(each))) {
  const rows = projects.flatMap((project) => PARTS[part](project).map((row) => ({ project: project.name, ...row })));
  const file = join(flags.out, `projects-${part}.jsonl`);
  writeFileSync(file, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  console.table(summary(rows));
  console.log(`Wrote ${rows.length} rows to ${file}.`);
}
