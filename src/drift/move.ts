import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { WORKTREE } from '../model/commit.js';
import type { Move } from '../model/drift.js';
import { InputError } from '../model/errors.js';
import type { Note } from '../model/message.js';
import type { Snapshot } from '../model/source.js';
import { findChapters } from '../session/chapters.js';
import { codeHash } from '../session/code-hash.js';
import { type ProjectOptions, type Session, type SessionSource, sourcesIn } from '../session/session.js';
import { relativePath } from '../session/walk.js';
import { decodeLeniently } from '../text/encoding.js';
import { chapterHash } from '../text/hash.js';
import { moveContinued, otherMove, workTreeMovedOn } from './messages.js';
import { withoutPin } from './pin.js';
import { type MoveRecord, RECORD_NAME, readRecord } from './record.js';

/** The snapshots that the docs go between, and how far they have come. */
export interface OpenMove {
  before: Snapshot;
  after: Snapshot;
  move: Move;
  /** Whether `move.ref` is a tag, which a link can name. */
  isTag: boolean;
  /** The text of each chapter that an earlier run moved. */
  texts: Map<string, string>;
  notes: Note[];
  /** What was `waiting` in the chapters that no longer exist. */
  waitingInGone: string[];
  /** As it was read. */
  record?: MoveRecord;
}

type Given = Pick<ProjectOptions, 'base' | 'head'>;

/** By its name while that still means the same commit, so that cached results are found. */
async function recorded({ at }: SessionSource, { ref, commit }: MoveRecord['head']): Promise<Snapshot> {
  const named = await at(ref);
  const snapshot = named?.commit === commit ? named : await at(commit);
  if (!snapshot) throw new InputError(`${RECORD_NAME} names the commit ${commit}, which the source lacks; fetch it`);
  return snapshot;
}

/** Flags decide. Without them a recorded move goes on, and a new head is reached from the config's. */
async function endsOf(source: SessionSource, given: Given, configured?: Snapshot, record?: MoveRecord) {
  const base = given.base === undefined ? undefined : source.base;
  const goesOn =
    record && !record.finished && given.head === undefined && (!base || base.commit === record.base.commit);
  const after = goesOn ? await recorded(source, record.head) : source.head;
  if (base) return { before: base, after };
  if (record?.head.commit === after.commit) return { before: await recorded(source, record.base), after };
  const before = configured && configured.commit !== after.commit ? configured : source.base;
  if (!before)
    throw new InputError(
      configured
        ? `the docs already describe ${configured.ref}; pass the snapshot to move to as --head, or an earlier one as --base`
        : 'drift needs the snapshot that the docs describe now. Pass it as --base, and the new one as --head.',
    );
  return { before, after };
}

/** A branch would move on and leave the citations behind, so it is written as its commit. */
async function nameFor({ git, aliases }: SessionSource, { ref, commit }: Snapshot) {
  const isPlain = /^[\w.@/+]+(?:-[\w.@/+]+)*$/.test(ref);
  const isTag = isPlain && (await git.commitOf(`refs/tags/${ref}`)) === commit;
  const stays = isTag || (isPlain && Object.hasOwn(aliases, ref));
  return { ref: stays ? ref : commit, isTag };
}

/** The chapters of a record that still exist, less those whose rewrite was undone. */
async function movedChapters({ folder, config }: Session, { chapters, head }: MoveRecord) {
  const moved: { path: string; text: string }[] = [];
  for (const [path, { original }] of Object.entries(chapters)) {
    const file = resolve(folder, path);
    if (!existsSync(file)) continue;
    const text = decodeLeniently(readFileSync(file), config.encoding);
    if (chapterHash(await withoutPin(path, text, head.ref)) !== original) moved.push({ path, text });
  }
  return moved;
}

function courseOf(session: Session): string[] {
  const [, ...others] = session.sources;
  return findChapters(session)
    .map(({ path }) => path)
    .filter((path) => !others.some((source) => source.covers(path)));
}

/** Progress is kept by path, so what is left to do in a renamed chapter would be lost. */
function refuseRenamed(session: Session, { chapters }: MoveRecord): void {
  const gone = Object.keys(chapters).find((path) => chapters[path]?.open && !existsSync(resolve(session.folder, path)));
  if (gone && courseOf(session).some((path) => !Object.hasOwn(chapters, path)))
    throw new InputError(
      `${gone} is gone with items left to reread; if it was renamed, finish the move under that name, else take it out of ${RECORD_NAME}`,
    );
}

export async function openMove(session: Session, given: Given): Promise<OpenMove> {
  const { folder, config, configFile, sources } = session;
  const [source] = sources;
  const record = await readRecord(folder);
  const head = sourcesIn(config)[0]?.head;
  const configured = head === undefined ? undefined : await source.at(head);
  if (head !== undefined && !configured && given.base === undefined)
    throw new InputError(`the config's head "${head}" names no commit in ${source.label}; fetch it, or give --base`);
  const { before, after } = await endsOf(source, given, configured, record);
  const code = [after.commit, record?.head.commit].includes(WORKTREE)
    ? await codeHash(session, source, after)
    : undefined;
  const isSameHead = record?.head.commit === WORKTREE ? record.code === code : record?.head.commit === after.commit;
  const isSame = record?.base.commit === before.commit && isSameHead;
  if (isSame) refuseRenamed(session, record);
  const { ref, isTag } = await nameFor(source, after);
  const moved = record ? await movedChapters(session, record) : [];
  const isInTheWay =
    record && !isSame && moved.length > 0 && (!record.finished || record.base.commit === before.commit);
  const say = record?.head.commit === WORKTREE ? workTreeMovedOn : otherMove;
  const conflict = isInTheWay ? say({ file: RECORD_NAME, base: record.base.ref, head: record.head.ref }) : undefined;
  // The config's `base` is what the docs compare with. Their citations are not for it, and moving them from it would spoil them.
  const isComparison = given.base === undefined && !isSame && before.commit !== configured?.commit;
  const notWrittenFor = `nothing says that the docs were written for ${before.ref}; if they were, give it as --base${given.head === undefined ? ', else give the new snapshot as --head' : ''}`;
  // With no `head`, the docs follow the source's checkout, and go on doing so if that is where they move to.
  const current = head === undefined ? [WORKTREE, (await source.at('HEAD'))?.commit] : [configured?.commit];
  const lags = configFile !== undefined && !current.includes(after.commit);
  const continued = isSame ? moved : [];
  const paths = new Set(continued.map(({ path }) => path));
  const headMoved = isSame && record.headMoved && !lags;
  const newer = headMoved ? courseOf(session).filter((path) => !Object.hasOwn(record.chapters, path)) : [];
  const progress = Object.fromEntries([
    ...Object.entries(record?.chapters ?? {}).filter(([path]) => paths.has(path)),
    ...newer.map((path) => [path, { unmoved: [], accepted: [], open: false }]),
  ]);
  return {
    before,
    after,
    isTag,
    record,
    waitingInGone: Object.entries(isSame ? record.chapters : {}).flatMap(([path, { waiting = [] }]) =>
      existsSync(resolve(folder, path)) ? [] : waiting,
    ),
    move: {
      ref: isSame && record.head.commit === after.commit ? record.head.ref : ref,
      code: after.commit === WORKTREE ? code : undefined,
      config: lags ? relativePath(folder, configFile) : undefined,
      course: lags ? courseOf(session) : [],
      progress,
      headMoved,
      refusal: conflict?.en ?? (isComparison ? notWrittenFor : undefined),
    },
    texts: new Map(continued.map(({ path, text }) => [path, text])),
    notes: [conflict ?? [], continued.length > 0 ? moveContinued({ file: RECORD_NAME }) : []].flat(),
  };
}
