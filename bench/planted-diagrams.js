// Plants faults in a course's own diagrams, and counts how many of them crossreview reports.
// crossreview only says which diagrams it finds sound; what to change in them is chosen from their text and git.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { removals, swaps } from './diagram-faults.js';
import { seeded } from './random.js';

const BIN = fileURLToPath(new URL('../bin/crossreview.js', import.meta.url));
const RUN = { encoding: 'utf8', maxBuffer: 1 << 28 };
const SETTING_READ = '(config|options|opts|policy|settings|control)\\??\\.[A-Za-z_]+';
const CODE = ['*.ts', '*.tsx', '*.js', '*.mjs', '*.py'];

function check({ cwd, paths, source, commit }) {
  const flags = ['--source', source, '--head', commit, '--kinds', 'diagram', '--format', 'json'];
  const { stdout, stderr } = spawnSync(process.execPath, [BIN, 'check', ...flags, '--', ...paths], { ...RUN, cwd });
  if (!stdout) throw new Error(`crossreview gave no report: ${stderr.trim()}`);
  return JSON.parse(stdout).results;
}

/** The names that the source's conditions read from an object of settings. */
function settingsIn(source, commit) {
  const pattern = `\\b(if|elif|while)\\b.*${SETTING_READ}`;
  const { stdout } = spawnSync(
    'git',
    ['-C', source, 'grep', '-h', '-i', '-E', '-e', pattern, commit, '--', ...CODE],
    RUN,
  );
  const names = (stdout.match(new RegExp(SETTING_READ, 'gi')) ?? []).map((read) => read.split('.')[1]);
  return new Set(names.filter((name) => /[a-z][A-Z]|[a-z]_[a-z]|^(?:en|dis)abled$/.test(name)));
}

/** The diagrams with no finding in which a third or more of the arrows were matched to a function's steps. */
function soundDiagrams(folder, results) {
  return [...new Set(results.map(({ doc }) => doc.path))].flatMap((path) => {
    const text = readFileSync(join(folder, path), 'utf8');
    const lineAt = (offset) => text.slice(0, offset).split('\n').length;
    return [...text.matchAll(/^```mermaid.*?^```/gms)].flatMap(({ 0: fence, index }) => {
      const [line, endLine] = [lineAt(index), lineAt(index + fence.length)];
      const own = results.filter(({ doc }) => doc.path === path && line <= doc.line && doc.line <= endLine);
      const matched = own.filter(({ status, binding }) => status === 'supported' && binding).length;
      const arrows = fence.match(/-[->.]*>/g)?.length ?? 0;
      return matched > 0 && matched * 3 >= arrows && own.every(({ severity }) => !severity)
        ? { path, line, endLine }
        : [];
    });
  });
}

/** Plants one fault in each diagram that has room for one. Lines keep their numbers. */
function plant(course, diagrams, { faultsIn, rules, random }) {
  const cwd = mkdtempSync(join(tmpdir(), 'planted-diagrams-'));
  try {
    cpSync(course.cwd, cwd, { recursive: true });
    const planted = diagrams.flatMap(({ path, line, endLine }) => {
      const lines = readFileSync(join(cwd, path), 'utf8').split('\n');
      const faults = faultsIn(lines.slice(line, endLine - 1));
      const fault = random.pick(faults);
      if (!fault) return [];
      writeFileSync(join(cwd, path), lines.toSpliced(line, fault.lines.length, ...fault.lines).join('\n'));
      return [{ path, line, endLine, fault: fault.what }];
    });
    const results =
      planted.length > 0 ? check({ ...course, cwd, paths: [...new Set(planted.map(({ path }) => path))] }) : [];
    const isCaught = ({ path, line, endLine }) =>
      results.some(
        ({ rule, doc }) => rules.includes(rule) && doc.path === path && line <= doc.line && doc.line <= endLine,
      );
    const missed = planted.filter((each) => !isCaught(each));
    const caught = planted.length - missed.length;
    return { planted: planted.length, caught, share: planted.length > 0 ? caught / planted.length : null, missed };
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

/**
 * `docs` is the course's folder and `paths` its chapters; `source` is a clone that holds `commit`.
 * Gives `{ planted, caught, share, missed }` for swapped steps and for removed branches on settings.
 */
export function plantedDiagrams({ docs, paths = ['.'], source, commit, seed = 1 }) {
  const course = { cwd: docs, paths, source, commit };
  const diagrams = soundDiagrams(docs, check(course));
  const settings = settingsIn(source, commit);
  const random = seeded(seed);
  return {
    swapped: plant(course, diagrams, { faultsIn: swaps, rules: ['diagram-order', 'diagram-outside-loop'], random }),
    removed: plant(course, diagrams, {
      faultsIn: (lines) => removals(lines, settings),
      rules: ['diagram-omitted-setting', 'diagram-omitted-give-up'],
      random,
    }),
  };
}
