import picocolors from 'picocolors';
import { DRIFT_STATES, type Drift, type DriftEntry, type DriftState } from '../model/drift.js';
import { oneLine } from './escape.js';
import { stepReference } from './references.js';
import { groupBy } from './summary.js';
import type { Colours } from './terminal.js';
import { DRIFT_LABELS } from './wording/query-labels.js';

const LONGEST_QUOTE = 100;

type Words = (typeof DRIFT_LABELS)[keyof typeof DRIFT_LABELS];

function entryLines(
  { state, doc, message, quote, alsoAt, edits }: DriftEntry,
  words: Words,
  colours: Colours,
): string[] {
  const notes = [oneLine(message), alsoAt && words.alsoAt(alsoAt), state === 'moved' && !edits && words.byHand];
  const line = `    ${colours.cyan(`${doc.line}:${doc.column}`.padEnd(8))} ${notes.filter(Boolean).join(' ')}`;
  const characters = [...oneLine(quote)];
  const shown = characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '');
  return state === 'moved' ? [line] : [line, `${' '.repeat(13)}${colours.dim(shown)}`];
}

function chapterLines(path: string, entries: readonly DriftEntry[], words: Words, colours: Colours): string[] {
  const tints = { broke: colours.red, changed: colours.yellow, moved: String };
  const sections = DRIFT_STATES.flatMap((state) => {
    const own = entries.filter((entry) => entry.state === state);
    return own.length > 0
      ? [
          `  ${tints[state](`${words[state]} (${own.length})`)}`,
          ...own.flatMap((entry) => entryLines(entry, words, colours)),
        ]
      : [];
  });
  return [colours.bold(oneLine(path)), ...sections];
}

export function renderDrift({ lang, snapshots, entries, claims, limits }: Drift, { colour = false } = {}): string {
  const [words, colours] = [DRIFT_LABELS[lang], picocolors.createColors(colour)];
  const chapters = groupBy(entries, ({ doc }) => doc.path);
  const count = (state: DriftState) => entries.filter((entry) => entry.state === state).length;
  const fixable = entries.filter(({ edits }) => edits).length;
  const total = words.total({
    claims,
    fixable,
    broke: count('broke'),
    changed: count('changed'),
    moved: count('moved'),
  });
  const parts = [
    [colours.bold(oneLine(stepReference(snapshots)))],
    ...[...chapters].map(([path, own]) => chapterLines(path, own, words, colours)),
    [...limits.map(({ message }) => colours.dim(oneLine(message))), total],
  ];
  return `${parts.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
