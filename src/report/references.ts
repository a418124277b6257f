import { shortRef, WORKTREE } from '../model/commit.js';
import type { FileDifference } from '../model/difference.js';
import type { DocPosition, Evidence, SnapshotName } from '../model/report.js';
import { shellWord } from './escape.js';
import type { Labels } from './wording/labels.js';

const MOST_DECLARATIONS = 8;

export const docReference = ({ path, line }: DocPosition): string => `${path}:${line}`;

export const sourceReference = ({ path, line, endLine }: Pick<Evidence, 'path' | 'line' | 'endLine'>): string =>
  `${path}:${line}${endLine > line ? `-${endLine}` : ''}`;

export const referenceAtCommit = (place: Omit<Evidence, 'excerpt'>): string =>
  `${sourceReference(place)} @ ${shortRef(place.commit)}`;

/** The start of a list, and then how many more there are. */
export const firstFew = (items: string[], most: number, { andMore }: Labels): string[] =>
  items.length > most ? [...items.slice(0, most), andMore(items.length - most)] : items;

export const snapshotReference = ({ ref, commit }: SnapshotName): string =>
  commit.startsWith(ref) ? shortRef(commit) : `${ref} (${shortRef(commit)})`;

export const baseToHead = ({ base, head }: Record<'base' | 'head', SnapshotName>): string =>
  `${snapshotReference(base)} → ${snapshotReference(head)}`;

/** The same file at two commits, the older first where the report's base tells which that is. */
export function comparedPair(
  evidence: readonly Evidence[],
  base: string | undefined,
): [Evidence, Evidence] | undefined {
  for (const one of evidence) {
    const other = evidence.find(({ path, commit }) => path === one.path && commit !== one.commit);
    if (other) return other.commit === base || one.commit === WORKTREE ? [other, one] : [one, other];
  }
  return undefined;
}

function showCommand({ commit, path, line, endLine }: Evidence): string {
  const print = `sed -n '${line},${endLine}p'`;
  return commit === WORKTREE
    ? `${print} ${shellWord(`./${path}`)}`
    : `git show ${shellWord(`${commit}:${path}`)} | ${print}`;
}

/** Commands that show the evidence again, to be run at the root of the source. */
export function reproduceCommands(evidence: readonly Evidence[], base: string | undefined): string[] {
  const pair = comparedPair(evidence, base);
  if (!pair) return [...new Set(evidence.map(showCommand))];
  const commits = pair.map(({ commit }) => commit);
  const paths = new Set(evidence.filter(({ commit }) => commits.includes(commit)).map(({ path }) => shellWord(path)));
  return [`git diff ${commits.filter((commit) => commit !== WORKTREE).join(' ')} -- ${[...paths].join(' ')}`];
}

export const excerptLines = ({ excerpt, line }: Evidence): { number: number; text: string }[] =>
  excerpt === '' ? [] : excerpt.split('\n').map((text, index) => ({ number: line + index, text }));

export function numberedExcerpt(evidence: Evidence): string {
  const lines = excerptLines(evidence);
  const width = String(lines.at(-1)?.number).length;
  return lines.map(({ number, text }) => `${String(number).padStart(width)} | ${text}`.trimEnd()).join('\n');
}

/** A changed file as three messages: its path, how it changed, and which of its declarations did. */
export function differenceRow(
  { path, oldPath, status, change, generated, declarations }: FileDifference,
  labels: Labels,
): string[] {
  const how = [
    status !== 'modified' && labels.changes[status],
    change && labels.changes[change],
    generated && labels.generated,
  ];
  const listed = declarations.map((each) => `\`${each.name}\` (${labels.changes[each.change ?? each.status]})`);
  return [
    oldPath ? `\`${oldPath}\` → \`${path}\`` : `\`${path}\``,
    how.filter(Boolean).join(labels.comma) || labels.changes.modified,
    firstFew(listed, MOST_DECLARATIONS, labels).join(labels.comma),
  ];
}
