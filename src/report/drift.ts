import picocolors from 'picocolors';
import { DRIFT_STATES, type Drift, type DriftEntry, type DriftState } from '../model/drift.js';
import { groupBy } from '../model/lists.js';
import { oneLine, visible } from './escape.js';
import { baseToHead } from './references.js';
import type { Colours } from './terminal.js';
import { DRIFT_LABELS } from './wording/query-labels.js';

const LONGEST_QUOTE = 100;
const INDENT = ' '.repeat(13);

type Words = (typeof DRIFT_LABELS)[keyof typeof DRIFT_LABELS];

function diffLines(entry: DriftEntry, siblings: readonly DriftEntry[], words: Words, colours: Colours): string[] {
  if (!entry.diff) return [];
  const first = siblings.find(({ diff }) => diff === entry.diff) ?? entry;
  if (first !== entry) return [colours.dim(words.sameDiff(first.doc.line))];
  const tints: Record<string, (text: string) => string> = { '+': colours.green, '-': colours.red, '@': colours.cyan };
  return entry.diff.split('\n').map((line) => (tints[line.charAt(0)] ?? colours.dim)(visible(line)));
}

function entryLines(entry: DriftEntry, siblings: readonly DriftEntry[], words: Words, colours: Colours): string[] {
  const { state, doc, message, quote, alsoAt, severity, item, renamed, byHand } = entry;
  const notes = [
    state === 'broke' && severity && (severity === 'error' ? colours.red : colours.yellow)(words.severity[severity]),
    item && colours.bold(`[${item}]`),
    oneLine(message),
    renamed && !message.includes(renamed.to) && oneLine(words.renamed(renamed.from, renamed.to)),
    alsoAt && words.alsoAt(alsoAt),
    byHand && words.byHand,
  ];
  const line = `    ${colours.cyan(`${doc.line}:${doc.column}`.padEnd(8))} ${notes.filter(Boolean).join(' ')}`;
  if (state === 'moved') return [line];
  const characters = [...oneLine(quote)];
  const shown = characters.slice(0, LONGEST_QUOTE).join('') + (characters.length > LONGEST_QUOTE ? '…' : '');
  return [line, ...[colours.dim(shown), ...diffLines(entry, siblings, words, colours)].map((each) => INDENT + each)];
}

function chapterLines(path: string, entries: readonly DriftEntry[], words: Words, colours: Colours): string[] {
  const tints = { broke: colours.red, changed: colours.yellow, moved: String };
  const sections = DRIFT_STATES.flatMap((state) => {
    const own = entries.filter((entry) => entry.state === state);
    return own.length > 0
      ? [
          `  ${tints[state](`${words[state]} (${own.length})`)}`,
          ...own.flatMap((entry) => entryLines(entry, own, words, colours)),
        ]
      : [];
  });
  return [colours.bold(oneLine(path)), ...sections];
}

export function renderDrift({ lang, snapshots, entries, claims, limits }: Drift, { colour = false } = {}): string {
  const [words, colours] = [DRIFT_LABELS[lang], picocolors.createColors(colour)];
  const chapters = groupBy(entries, ({ doc }) => doc.path);
  const count = (state: DriftState) => entries.filter((entry) => entry.state === state).length;
  const fixable = entries.filter(({ state, edits }) => edits && state !== 'changed').length;
  const total = words.total({
    claims,
    fixable,
    broke: count('broke'),
    changed: count('changed'),
    moved: count('moved'),
  });
  const parts = [
    [colours.bold(oneLine(baseToHead(snapshots)))],
    ...[...chapters].map(([path, own]) => chapterLines(path, own, words, colours)),
    [
      ...limits.map(({ message }) => colours.dim(oneLine(message))),
      total,
      ...(count('changed') > 0 ? [words.howToAccept] : []),
    ],
  ];
  return `${parts.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
