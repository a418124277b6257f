import picocolors from 'picocolors';
import { DRIFT_STATES, type Drift, type DriftEntry, type DriftState } from '../model/drift.js';
import { remembered } from '../model/memo.js';
import { stepTitle } from './diff.js';
import { oneLine } from './escape.js';
import type { Colours } from './text.js';
import { counted } from './wording/labels.js';

const LONGEST_QUOTE = 100;

type Counts = Record<DriftState | 'fixable' | 'claims', number>;

const WORDS = {
  en: {
    broke: 'Broke',
    changed: 'To reread, since the code changed',
    moved: 'Only moved',
    alsoAt: (lines: number[]) => `Also at ${lines.length > 1 ? 'lines' : 'line'} ${lines.join(', ')}.`,
    byHand: 'Move it by hand.',
    total: ({ claims, broke, changed, moved, fixable }: Counts) =>
      `${counted(claims, 'claim')} compared: ${broke} broke, ${changed} to reread, ${moved} only moved.${fixable > 0 ? ` --fix moves ${fixable}.` : ''}`,
  },
  zh: {
    broke: '已失效',
    changed: '代码有变，需要重读',
    moved: '仅位置移动',
    alsoAt: (lines: number[]) => `另见第 ${lines.join('、')} 行。`,
    byHand: '需手动修改。',
    total: ({ claims, broke, changed, moved, fixable }: Counts) =>
      `共比较 ${claims} 条陈述：${broke} 条失效，${changed} 条需要重读，${moved} 条仅位置移动。${fixable > 0 ? `--fix 可自动修改 ${fixable} 条。` : ''}`,
  },
};

type Words = (typeof WORDS)[keyof typeof WORDS];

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
  const [words, colours] = [WORDS[lang], picocolors.createColors(colour)];
  const chapters = new Map<string, DriftEntry[]>();
  for (const entry of entries) remembered(chapters, entry.doc.path, () => []).push(entry);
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
    [colours.bold(stepTitle(snapshots))],
    ...[...chapters].map(([path, own]) => chapterLines(path, own, words, colours)),
    [...limits.map(({ message }) => colours.dim(oneLine(message))), total],
  ];
  return `${parts.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}
