import type { History, Revision } from '../../model/history.js';
import { textAtPath } from '../blob-text.js';
import { isCodeOrConfig, isTestPath } from '../file-kinds.js';
import type { Git } from './git.js';

/** Runs git, through the cache where the answer cannot change. Undefined when the clone lacks what it needs. */
export type Ask = (args: readonly string[]) => Promise<string | undefined>;

const NO_PROGRAMS = ['--no-ext-diff', '--no-textconv'];
const MOST_REVISIONS = 3000;
const MOST_MOVES = 4;

/** The old path of each renamed file, by its new path. An empty `to` is the work tree. */
export async function renamesBetween(ask: Ask, from: string, to: string[]): Promise<Map<string, string>> {
  const list = (likeness: string) =>
    ask(['diff', ...NO_PROGRAMS, '-z', '--name-status', likeness, '-l4000', '--diff-filter=R', from, ...to, '--']);
  // Judging likeness needs contents, which a partial clone may lack; identical files need only their ids.
  const fields = ((await list('-M')) ?? (await list('-M100%')) ?? '').split('\0');
  const renames = new Map<string, string>();
  for (let at = 0; at + 2 < fields.length; at += 3) renames.set(fields[at + 2] as string, fields[at + 1] as string);
  return renames;
}

export async function revisionsOf(
  git: Git,
  ask: Ask,
  path: string,
  tip: string,
  mainLine: boolean,
): Promise<Revision[]> {
  const walk = mainLine ? ['--first-parent', '-m'] : ['--topo-order'];
  const shape = ['--format=%x01%H %ct %P', '--raw', '--no-abbrev', '--no-renames', `--max-count=${MOST_REVISIONS}`];
  const log = (await ask(['log', ...walk, ...shape, tip, '--', path])) ?? '';
  const revisions = log.split('\x01').flatMap((entry) => {
    const [commit = '', time, parent] = entry.slice(0, entry.indexOf('\n')).split(' ');
    const blob = /^:\d+ \d+ \w+ (\w+) [AMT]/m.exec(entry)?.[1];
    return blob ? [{ commit, parent: parent || undefined, time: Number(time), blob }] : [];
  });
  const read = async ({ blob, ...revision }: (typeof revisions)[number]) => ({
    ...revision,
    text: textAtPath(await git.object(blob), path),
  });
  return Promise.all(revisions.reverse().map(read));
}

export async function commitThat(
  git: Git,
  ask: Ask,
  ...[did, word, firstPaths, from, to]: Parameters<History['commitThat']>
): Promise<string | undefined> {
  const pickaxe = [...NO_PROGRAMS, '--no-renames', `-S${word}`];
  const holds = async (commit: string, path: string) =>
    textAtPath(await git.object(`${commit}:${path}`), path)?.includes(word);
  let found: string | undefined;
  let paths = firstPaths;
  for (let moves = 0; paths.length > 0 && moves <= MOST_MOVES; moves++) {
    const range: string = did === 'added' ? `${from}..${found ?? to}` : `${found ?? from}..${to}`;
    const log = await ask([
      'log',
      '--first-parent',
      '-m',
      '--format=%H',
      '--no-patch',
      ...pickaxe,
      range,
      '--',
      ...paths,
    ]);
    const commit = log
      ?.trim()
      .split('\n')
      .at(did === 'added' ? -1 : 0);
    if (!commit || commit === found) break;
    found = commit;
    if (!(await git.commitOf(`${commit}^`))) break;
    // The same commit may have moved the word between these files and others.
    const touched = (await ask(['diff', '-z', '--name-only', ...pickaxe, `${commit}^`, commit, '--'])) ?? '';
    const others = touched.split('\0').filter((other) => other && isCodeOrConfig(other) && !isTestPath(other));
    const [had, has] = did === 'added' ? [`${commit}^`, commit] : [commit, `${commit}^`];
    const moved = await Promise.all(
      others.map(async (other) => (await holds(had, other)) && !(await holds(has, other))),
    );
    paths = others.filter((_, index) => moved[index]);
  }
  return found;
}

type Removals = Map<string, { removal: string; parent: string }>;

/** The last commit on the main line that removed each path. One walk serves every missing path. */
export async function removalsUpTo(git: Git, ask: Ask, commit: string): Promise<Removals> {
  const oldest = await git.commitOf(`${commit}~${MOST_REVISIONS}`);
  const walk = ['--first-parent', '-m', '--diff-filter=D', '--no-renames', '--name-only', '-z', '--format=%x01%H %P'];
  const log = (await ask(['log', ...walk, oldest ? `${oldest}..${commit}` : commit, '--'])) ?? '';
  const removals: Removals = new Map();
  for (const entry of log.split('\x01').reverse()) {
    const [header = '', ...paths] = entry.replace('\0\n', '\0').split('\0');
    const [removal, parent] = header.split(' ');
    if (removal && parent) for (const path of paths.filter(Boolean)) removals.set(path, { removal, parent });
  }
  return removals;
}

export async function fateOf(
  git: Git,
  ask: Ask,
  removals: Removals,
  firstPath: string,
  commit: string,
): ReturnType<History['fateOf']> {
  const lastCommit = removals.get(firstPath)?.parent;
  if (!lastCommit) return undefined;
  let path: string | undefined = firstPath;
  for (let moves = 0; moves <= MOST_MOVES; moves++) {
    const step = removals.get(path);
    const renames: Map<string, string> = step ? await renamesBetween(ask, step.parent, [step.removal]) : new Map();
    path = [...renames].find(([, old]) => old === path)?.[0];
    if (path === undefined) break;
    if (await git.object(`${commit}:${path}`)) return { lastCommit, renamedTo: path };
  }
  return { lastCommit };
}
