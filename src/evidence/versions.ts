import type { Context } from '../model/context.js';
import type { Note } from '../model/message.js';
import { linesOverlap } from '../model/position.js';
import type { Snapshot, Source } from '../model/source.js';
import type { Store } from '../model/store.js';
import { resolveName } from '../resolve/candidates.js';
import { blockAt, headingsOver, passagesIn } from '../resolve/names/layout.js';
import { bindSnapshot } from '../resolve/snapshot.js';
import { linesOf } from '../text/slices.js';
import { snapshotAt } from './excerpts.js';
import { indexedFile } from './indexed-file.js';
import * as say from './messages.js';
import type { Piece } from './piece.js';
import { mentionsOf } from './queries.js';
import type { Subject } from './subject.js';

const BRANCH = /^(?:main|master|HEAD)$/;
const MOST_NAMES = 2;
const MOST_POINTERS = 3;
const MOST_LINES = 36;
/** How many lines before a difference are shown. */
const LEAD = 8;

/** A declaration in one snapshot. */
interface Side {
  snapshot: Snapshot;
  path: string;
  name: string;
  line: number;
  lines: string[];
}

const placeOf = ({ statement }: Subject) => ({ ...statement, passage: statement.passages[0] });

/** The snapshot, other than head, that a statement speaks of or compares with. */
async function otherSnapshot(context: Context, subject: Subject): Promise<Snapshot | undefined> {
  const { chapter, source } = context;
  const { statement, results, pointers } = subject;
  const around = [...headingsOver(chapter, statement.block), blockAt(chapter, statement.block).leadIn ?? []].flat();
  const mentions = [
    ...mentionsOf(chapter, statement),
    ...around.flatMap((block) => passagesIn(chapter, block)).flatMap((passage) => passage.mentions),
  ];
  const isDated = results.some(({ kind }) => kind === 'version') || mentions.some(({ type }) => type === 'version');
  if (!isDated && !chapter.pins.some(({ snapshot }) => snapshot)) return undefined;
  const { snapshot: spoken } = await bindSnapshot(context, placeOf(subject));
  const shown = pointers.find(({ commit }) => commit !== source.head.commit);
  const others = [spoken, ...(isDated ? [source.base, shown && (await snapshotAt(source, shown.commit))] : [])];
  return others.find((snapshot) => snapshot && snapshot.commit !== source.head.commit);
}

/** The declaration of this full name in a file. */
async function sideIn(snapshot: Snapshot, path: string, name: string): Promise<Side | undefined> {
  const declarations = (await snapshot.analyse('facts', path))?.declarations ?? [];
  const found = declarations.findLast((each) => [...each.owners, each.name].join('.') === name);
  const text = found && (await snapshot.read(path));
  if (!found || !text) return undefined;
  return { snapshot, path, name, line: found.line, lines: linesOf(text).slice(found.line - 1, found.endLine) };
}

/** What the statement names in each of two snapshots; for one that names nothing, the declaration that was found. */
async function pairsFor(context: Context, subject: Subject, snapshots: readonly Snapshot[], best?: Piece) {
  const names = mentionsOf(context.chapter, subject.statement).flatMap((each) =>
    each.type === 'name' && !BRANCH.test(each.written) ? each : [],
  );
  const pairs: (Side | undefined)[][] = [];
  for (const name of names.slice(0, 2 * MOST_NAMES)) {
    const sideOf = async (snapshot: Snapshot) => {
      const [{ declaration } = {}] = await resolveName(context, placeOf(subject), name, snapshot);
      return declaration && sideIn(snapshot, declaration.path, [...declaration.owners, declaration.name].join('.'));
    };
    const pair = await Promise.all(snapshots.map(sideOf));
    if (pair.some(Boolean)) pairs.push(pair);
  }
  if (pairs.length > 0 || !best?.name) return pairs.slice(0, MOST_NAMES);
  return [await Promise.all(snapshots.map((snapshot) => sideIn(snapshot, best.path, best.name)))];
}

/** The index of the first line of one side that the other lacks, or -1. */
function firstOwnLine(side: Side | undefined, other: Side | undefined): number {
  const theirs = new Set(other?.lines.map((line) => line.trim()));
  return side?.lines.findIndex((line) => /\w/.test(line) && !theirs.has(line.trim())) ?? -1;
}

/** The commit that wrote the first line that is new, else the one that took out the first line that went. */
async function changingCommit({ history }: Source, [from, to]: readonly Snapshot[], before?: Side, after?: Side) {
  const [added, removed] = [after?.lines[firstOwnLine(after, before)], before?.lines[firstOwnLine(before, after)]];
  const line = (added ?? removed)?.trim();
  const paths = [...new Set([before?.path ?? [], after?.path ?? []].flat())];
  if (!line || !from || !to) return undefined;
  return history.commitThat(added ? 'added' : 'removed', line, paths, from.commit, to.commit);
}

function pieceOf(side: Side, other: Side | undefined, why: Note): Piece {
  const skipped = Math.max(0, Math.min(firstOwnLine(side, other) - LEAD, side.lines.length - MOST_LINES));
  const line = side.line + skipped;
  const endLine = line + Math.min(MOST_LINES, side.lines.length) - 1;
  return { commit: side.snapshot.commit, path: side.path, line, endLine, name: side.name, why: () => why };
}

async function comparedPieces(context: Context, subject: Subject, other: Snapshot, best?: Piece): Promise<Piece[]> {
  const { head, history } = context.source;
  const snapshots =
    (await history.isAncestor(head.commit, other.commit)) && head.commit !== 'WORKTREE' ? [head, other] : [other, head];
  const [from = '', to = ''] = snapshots.map(({ ref }) => ref);
  const pieces: Piece[] = [];
  for (const [before, after] of await pairsFor(context, subject, snapshots, best)) {
    const commit = await changingCommit(context.source, snapshots, before, after);
    const isSame = before?.lines.join('\n') === after?.lines.join('\n');
    const change = !before ? 'added' : !after ? 'removed' : isSame ? 'same' : 'changed';
    for (const [side, opposite] of [
      [after, before],
      [before, after],
    ]) {
      if (!side || (isSame && side.snapshot !== head)) continue;
      pieces.push(
        pieceOf(side, opposite, say.atSnapshot({ name: side.name, ref: side.snapshot.ref, change, from, to, commit })),
      );
    }
  }
  return pieces;
}

/** The chunks around what the rules showed at other commits than head. */
async function pointedPieces({ source }: Context, { pointers }: Subject, store: Store): Promise<Piece[]> {
  const pieces: Piece[] = [];
  const elsewhere = pointers.filter(({ commit, result }) => commit !== source.head.commit && result.kind !== 'path');
  for (const pointer of elsewhere.slice(0, MOST_POINTERS)) {
    const { commit, path, result } = pointer;
    const snapshot = await snapshotAt(source, commit);
    const chunk =
      snapshot && (await indexedFile(snapshot, path, store))?.chunks.find((each) => linesOverlap(each, pointer));
    if (chunk)
      pieces.push({
        commit,
        path,
        line: chunk.line,
        endLine: chunk.endLine,
        name: chunk.name,
        why: () => say.shownByRule(result),
      });
  }
  return pieces;
}

/** For a statement about versions: its declarations at both snapshots, with the commit that changed them. */
export async function versionPieces(context: Context, subject: Subject, store: Store, best?: Piece): Promise<Piece[]> {
  const other = await otherSnapshot(context, subject);
  const compared = other ? await comparedPieces(context, subject, other, best) : [];
  return [...compared, ...(await pointedPieces(context, subject, store))];
}
