import { JUST_AFTER_PATH } from '../../../../src/document/mentions/files/continuations.js';
import { headerOf } from '../../../../src/document/mentions/files/line-columns.js';
import type { Passage, Reading } from '../../../../src/model/chapter.js';
import type { CitationClaim, FileMention, Subject } from '../../../../src/model/claims/files.js';
import type { NameMention } from '../../../../src/model/claims/names.js';
import { allMatches } from '../../../../src/model/matches.js';
import { memoByObject } from '../../../../src/model/memo.js';
import type { Stretch } from '../../../../src/model/prose.js';
import { saysDeclared } from '../../../../src/phrases/files.js';
import { maskedWhole } from '../../../../src/phrases/mask.js';
import { BETWEEN_CITATIONS, CITATION_TO_NAME, NAME_TO_CITATION, ONLY_KIND } from './phrases.js';
import { citationsIn, LONGEST_LABEL } from './quoted.js';

/** Columns that hold what the cited code takes or gives, and not what it is. */
const DATA_HEADER = /输入|输出|参数|返回|默认|\b(?:inputs?|outputs?|param(?:eter)?s?|arguments?|returns?|default)\b/i;
const CLAUSE_END = /[;；。]/g;
const MOST_SUBJECTS = 24;
const MOST_CELLS = 12;
const REACH = 600;

type Found = Pick<CitationClaim, 'subjects' | 'words'>;

type Name = Pick<NameMention, 'from' | 'to' | 'written' | 'parts' | 'code' | 'call'>;

/** A name such as `__init__` or `loop()` is no claim of its own, since every source has it, but it is what a citation shows. */
const namesIn = memoByObject(({ mentions, prose }: Passage): Name[] => {
  const starts = new Set(mentions.map(({ from }) => from));
  const unclaimed = prose.marks.flatMap(({ type, from, to }) => {
    const written = type === 'code' && !starts.has(from) ? prose.text.slice(from, to) : '';
    const name = /^((?:\w{1,60}\.)?__\w{1,60}|constructor|[a-z]{2,12}(?=\())(?:\([^()]{0,200}\))?$/.exec(written)?.[1];
    return name ? [{ from, to, written, parts: name.split('.'), code: true }] : [];
  });
  return [...mentions.filter((mention) => mention.type === 'name'), ...unclaimed].sort((a, b) => a.from - b.from);
});

const subject = ({ written, parts, code, call }: Name, nearness: Subject['nearness']): Subject => ({
  written: call ? `${parts.join('.')}()` : written,
  parts,
  code: code || call !== undefined,
  nearness,
});

/** The name in `a.py:name`. */
export const namedInPath = ({ symbol }: FileMention): Subject[] =>
  symbol ? [{ written: symbol, parts: symbol.split(/\.|::/), code: true, nearness: 'direct' }] : [];

/** What a citation is said to show, by its own words and by the code that it quotes. */
export function subjectsOf(reading: Reading, index: number, file: FileMention, quoted: Subject[]): Found {
  const passage = reading.passages[index] as Passage;
  const own = inPassage(passage, file);
  const beside = passage.role === 'cell' ? inRow(reading, index, own) : inSentenceBefore(reading, index);
  const all = [...namedInPath(file), ...own.subjects, ...beside.subjects, ...quoted, ...around(reading, index, file)];
  const ordered = (['direct', 'clause', 'shared', 'around'] as const).flatMap((nearness) =>
    all.filter((each) => each.nearness === nearness),
  );
  const subjects = ordered.filter((each, at) => ordered.findIndex(({ written }) => written === each.written) === at);
  return { subjects: subjects.slice(0, MOST_SUBJECTS), words: [...new Set([...own.words, ...beside.words])] };
}

function wordsIn(passage: Passage, { from, to }: Stretch): string[] {
  const words = allMatches(passage.prose.text.slice(from, to), /[A-Za-z][A-Za-z\d_]{2,60}|\d{2,12}/g);
  if (words.length === 0) return [];
  const paths = passage.mentions.filter((mention) => mention.type === 'file' && !mention.target);
  return words
    .filter(({ index }) => !paths.some((path) => path.from <= from + index && from + index < path.to))
    .map(([word]) => word.toLowerCase());
}

/** Citations that are listed together, and the words that belong to them. */
interface Clause extends Stretch {
  listed: FileMention[];
  previous?: FileMention;
  words: string[];
}

const clausesOf = memoByObject((passage: Passage): Map<FileMention, Clause> => {
  const lists: FileMention[][] = [];
  for (const file of citationsIn(passage)) {
    const list = lists.at(-1);
    if (list && BETWEEN_CITATIONS.test(passage.prose.text.slice(list.at(-1)?.to, file.from))) list.push(file);
    else lists.push([file]);
  }
  return new Map(
    lists.flatMap((listed, at) => {
      const clause = clauseOf(passage, listed, lists[at - 1]?.at(-1), lists[at + 1]?.[0]);
      return listed.map((file) => [file, clause] as const);
    }),
  );
});

function clauseOf(passage: Passage, listed: FileMention[], previous?: FileMention, next?: FileMention): Clause {
  const { text } = passage.prose;
  const [start, end] = [listed[0]?.from ?? 0, listed.at(-1)?.to ?? 0];
  const from = Math.max(previous?.to ?? 0, start - REACH);
  const to = Math.min(next?.from ?? text.length, end + REACH);
  const opening = allMatches(text.slice(from, start), CLAUSE_END).at(-1);
  const closing = text.slice(end, to).search(CLAUSE_END);
  // A citation in brackets looks back: what follows belongs to the next one.
  const closed =
    /^\s?[)）\]]/.test(text.slice(end, end + 2)) && (next !== undefined || /^.[,，]/.test(text.slice(end, end + 2)));
  const own = { from: opening ? from + opening.index + 1 : from, to: closed ? end : closing < 0 ? to : end + closing };
  return { ...own, listed, previous, words: wordsIn(passage, own) };
}

/** Where a citation begins: in `name in a.ts (line 3)`, at the path. */
function startOf({ mentions, prose }: Passage, file: FileMention, name: Name): number {
  const path = file.continues && mentions.findLast((each) => each.from >= name.to && each.to <= file.from);
  return path?.type === 'file' && JUST_AFTER_PATH.test(prose.text.slice(path.to, file.from)) ? path.from : file.from;
}

function inPassage(passage: Passage, file: FileMention): Found {
  const { text } = passage.prose;
  const clause = clausesOf(passage).get(file) as Clause;
  const names = namesIn(passage).filter(({ from, to }) => to > file.from - REACH && from < file.to + REACH);
  const inClause = ({ from, to }: Stretch) => from >= clause.from && to <= clause.to;
  const inside = names.filter(({ from, to }) => from >= file.from && to <= file.to);
  const before = names.findLast(({ to }) => to <= file.from);
  const after = names.find(({ from }) => from >= file.to);
  const claimedByPrevious =
    before && clause.previous && CITATION_TO_NAME.test(text.slice(clause.previous.to, before.from));
  const beside =
    (before &&
      !claimedByPrevious &&
      NAME_TO_CITATION.test(text.slice(before.to, startOf(passage, file, before))) &&
      before) ||
    (after && CITATION_TO_NAME.test(text.slice(file.to, after.from)) && after);
  const direct = inside[0] ?? beside;
  const { listed } = clause;
  const leading = names.filter((name) => inClause(name) && name.to <= (listed[0]?.from ?? 0));
  const isPaired =
    leading.length === listed.length && NAME_TO_CITATION.test(text.slice(leading.at(-1)?.to, listed[0]?.from));
  const paired = isPaired ? leading[listed.indexOf(file)] : undefined;
  const nearnessOf = (name: Name): Subject['nearness'] => {
    // Of several citations in a list, any may be the one for a name, though as many names most likely go in order.
    if (listed.length > 1 && inClause(name)) return name === paired ? 'direct' : 'shared';
    // In `name (a.ts:1) does x with y`, the citation is of the name alone.
    const isSequel =
      direct === before && name.from >= file.to && /^[\s`]?[)）\]]/.test(text.slice(file.to, file.to + 2));
    if (!inClause(name) || isSequel || (claimedByPrevious && name === before)) return 'around';
    return name === direct ? 'direct' : 'clause';
  };
  const distance = ({ from, to }: Stretch) => (to <= file.from ? file.from - to : 2 * (from - file.to));
  const isDeclared = (name: Name) => name === beside && listed.length === 1 && saysDeclared(text, name, file);
  return {
    subjects: names
      .sort((a, b) => distance(a) - distance(b))
      .map((name) => ({ ...subject(name, nearnessOf(name)), ...(isDeclared(name) && { declared: true }) })),
    words: clause.words,
  };
}

export function otherCells({ document, passages }: Reading, index: number): Passage[] {
  const cellOf = ({ block }: Passage) => {
    const found = document.blocks[block];
    return found?.type === 'cell' ? found.cell : undefined;
  };
  const own = cellOf(passages[index] as Passage);
  return passages
    .slice(Math.max(0, index - MOST_CELLS), index + MOST_CELLS)
    .filter((each) => each !== passages[index] && cellOf(each)?.table === own?.table && cellOf(each)?.row === own?.row);
}

const isWholeCell = ({ from, to, written }: Name, { prose: { text } }: Passage): boolean =>
  text.trim().length - written.length <= 2 ||
  ONLY_KIND.test((text.slice(0, from) + text.slice(to).replace(/^\(\)/, '')).trim());

function inRow(reading: Reading, index: number, own: Found): Found {
  const cells = otherCells(reading, index);
  const citations = [reading.passages[index] as Passage, ...cells].flatMap(citationsIn);
  const speaksForItself = own.subjects.some(({ nearness }) => nearness !== 'around');
  const subjects = cells.flatMap((cell) =>
    namesIn(cell).map((name) => {
      if (speaksForItself || citationsIn(cell).length > 0) return subject(name, 'around');
      if (citations.length > 1 || DATA_HEADER.test(headerOf(reading.document, cell.block)))
        return subject(name, 'shared');
      return subject(name, isWholeCell(name, cell) ? 'direct' : 'clause');
    }),
  );
  return { subjects, words: cells.flatMap((cell) => wordsIn(cell, { from: 0, to: REACH })) };
}

const onlyCites = memoByObject(
  (own: Passage): boolean =>
    own.role === 'sentence' && citationsIn(own).length === own.mentions.length && !/\p{L}/u.test(maskedWhole(own)),
);

/** Citations that stand alone after a full stop are those of the sentence that it ends. */
function inSentenceBefore({ passages }: Reading, index: number): Found {
  const [before, own] = [passages[index - 1], passages[index] as Passage];
  if (!onlyCites(own) || before?.block !== own.block || before.mentions.some(({ type }) => type === 'file'))
    return { subjects: [], words: [] };
  return {
    subjects: namesIn(before).map((name) => subject(name, own.mentions.length > 1 ? 'shared' : 'clause')),
    words: wordsIn(before, { from: 0, to: REACH }),
  };
}

/** The names of the passages beside it, of its lead-in and of its heading. */
function around({ document, passages, passagesOf }: Reading, index: number, file: FileMention): Subject[] {
  const passage = passages[index] as Passage;
  const block = document.blocks[passage.block];
  const namesOf = (at?: number) =>
    (passagesOf[at ?? -1] ?? []).slice(-3).flatMap((each) => namesIn(passages[each] as Passage));
  const neighbours = [index - 1, index + 1, index - 2].flatMap((at) => {
    const each = passages[at];
    return each?.block === passage.block ? namesIn(each) : [];
  });
  const heading = document.sections[block?.section ?? 0]?.heading;
  const standsAlone =
    passage.role === 'sentence' &&
    passage.prose.text.length - file.written.length <= LONGEST_LABEL &&
    heading === passage.block - 1;
  return [
    ...[...neighbours, ...namesOf(block?.leadIn)].map((name) => subject(name, 'around')),
    ...namesOf(heading).map((name) => subject(name, standsAlone ? 'clause' : 'around')),
  ].slice(0, MOST_SUBJECTS);
}
