import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { applyJudgements } from '../judge/apply.js';
import type { JudgedChapter } from '../judge/chapter.js';
import type { Chapter } from '../model/chapter.js';
import { DRIFT_STATES, type Drift, type DriftEntry } from '../model/drift.js';
import { InputError } from '../model/errors.js';
import { groupBy } from '../model/lists.js';
import type { Report } from '../model/report.js';
import type { Snapshot } from '../model/source.js';
import { lacksCode } from '../resolve/versions/gaps.js';
import { partialClone } from '../resolve/versions/messages.js';
import { findChapters, type InlineChapter } from '../session/chapters.js';
import { contextsOf } from '../session/context.js';
import { applyBaseline } from '../session/run/baseline.js';
import { type CheckSettings, runCheck } from '../session/run/check.js';
import { distinctLimits, toLimits } from '../session/run/limits.js';
import { parsedChapter } from '../session/run/reader.js';
import { type ProjectOptions, type Session, sourcesIn } from '../session/session.js';
import { chapterHash } from '../text/hash.js';
import { type ChapterChecks, chapterDrift, type End, fitsHeadBetter } from './chapter.js';
import { chapterAlreadyMoved } from './messages.js';
import { type OpenMove, openMove } from './move.js';
import { withoutPin } from './pin.js';
import { citationKeys } from './progress.js';
import { readRecord } from './record.js';

export type DriftSettings = Pick<CheckSettings, 'docs' | 'kinds' | 'onProgress'>;

const NEEDS_CITATIONS = 'the docs cannot move without their citations; add "citation" to --kinds, or leave it out';

/** Does what `check --head` does, and so shares its cached results. */
async function checkAt(opened: Session, head: Snapshot, settings: DriftSettings) {
  const [source, ...others] = opened.sources;
  const configuredBase = sourcesIn(opened.config)[0]?.base;
  const base = configuredBase === undefined ? undefined : await source.at(configuredBase);
  const session: Session = {
    ...opened,
    sources: [{ ...source, ...(await source.withSnapshots(head, base)) }, ...others],
  };
  const checked = await runCheck(session, settings);
  const run = settings.kinds ? checked : await applyJudgements(session, checked);
  const report: Report = await applyBaseline(run, session, {});
  const own = report.results.filter((result) => (result.source ?? source.label) === source.label);
  const results = groupBy(own, ({ doc }) => doc.path);
  const ends = run.chapters.map(
    ({ summary, statements, reopened }: JudgedChapter): End => ({
      session,
      statements,
      reopened,
      results: results.get(summary.path) ?? [],
    }),
  );
  return { report, chapters: run.chapters, ends, claims: own.length };
}

/** A chapter that an earlier run pinned to head is read without that pin, or it could not be held against base. */
async function unpinnedDocs(session: Session, { texts, move }: OpenMove, docs: DriftSettings['docs']) {
  const paths = findChapters(session, docs).map(({ path }) => path);
  const unpinned: InlineChapter[] = [];
  for (const [path, text] of texts) {
    const bare = await withoutPin(path, text, move.ref, true);
    if (bare !== text && paths.includes(path)) unpinned.push({ path, content: bare });
  }
  if (unpinned.length === 0) return docs;
  return [...(docs?.length ? docs : paths.map((path) => resolve(session.folder, path))), ...unpinned];
}

async function opensWithOtherSource(session: Session, chapter: Chapter): Promise<boolean> {
  if (session.sources.length === 1) return false;
  const contextAt = await contextsOf(session, chapter);
  return contextAt({ block: -1, span: { start: 0, end: 0 } }).source !== session.sources[0];
}

const inOrder = (a: DriftEntry, b: DriftEntry): number =>
  DRIFT_STATES.indexOf(a.state) - DRIFT_STATES.indexOf(b.state) ||
  a.doc.line - b.doc.line ||
  a.doc.column - b.doc.column;

/** A citation that is missing from its chapter is looked for in the others, as chapters may be split or joined. */
async function entriesOf(checks: readonly Omit<ChapterChecks, 'strayed'>[], { waitingInGone }: OpenMove) {
  const follow = async (strayed: ReadonlySet<string>) =>
    (await Promise.all(checks.map(async (each) => (await chapterDrift({ ...each, strayed })).sort(inOrder)))).flat();
  const entries = await follow(new Set());
  const found = new Set(citationKeys(entries));
  const waiting = [...waitingInGone, ...checks.flatMap(({ progress }) => progress?.waiting ?? [])];
  const strayed = new Set(waiting.filter((key) => !found.has(key)));
  return strayed.size > 0 ? follow(strayed) : entries;
}

/** Checks docs that were written for base at both snapshots, and follows their citations from one to the other. */
export async function runDrift(session: Session, options: DriftSettings & ProjectOptions): Promise<Drift> {
  const [source] = session.sources;
  const opened = await openMove(session, options);
  const { before, after, move, texts } = opened;
  if (await lacksCode(source, before, after)) throw new InputError(partialClone().en);
  const { kinds, onProgress } = options;
  const settings = { kinds, onProgress, docs: await unpinnedDocs(session, opened, options.docs) };
  const earlier = await checkAt(session, before, settings);
  const later = await checkAt(session, after, settings);

  const step = { source, before, after };
  const tag = opened.isTag ? after.ref : undefined;
  const notes = [...opened.notes];
  const ofOtherSources: string[] = [];
  const checks: Omit<ChapterChecks, 'strayed'>[] = [];
  for (const [index, { input, summary }] of later.chapters.entries()) {
    const { path, error } = summary;
    const [base, head, progress] = [earlier.ends[index], later.ends[index], move.progress[path]];
    if (!input || error || !base || !head) continue;
    if (!progress && fitsHeadBetter({ base, head })) notes.push(chapterAlreadyMoved({ path }));
    const chapter = await parsedChapter(input, session.store);
    if (await opensWithOtherSource(session, chapter)) ofOtherSources.push(path);
    checks.push({ chapter, base, head, step, tag, progress });
  }
  const entries = await entriesOf(checks, opened);
  // Else what that run has moved would be moved again.
  if (!isDeepStrictEqual(await readRecord(session.folder), opened.record))
    throw new InputError('another drift moved the docs while this one ran; run it again');
  const blocks = ({ state, severity }: DriftEntry) =>
    state === 'broke' && (severity === 'error' || later.report.strict);
  return {
    lang: session.lang,
    snapshots: { base: earlier.report.snapshots.head, head: later.report.snapshots.head },
    verdict: entries.some(blocks) ? 'FAIL' : 'PASS',
    complete: earlier.report.complete && later.report.complete,
    chapters: later.report.chapters.map((summary, index) => {
      const [text, error] = [texts.get(summary.path), earlier.report.chapters[index]?.error];
      return { ...summary, ...(text !== undefined && { hash: chapterHash(text) }), ...(error && { error }) };
    }),
    entries,
    claims: earlier.claims,
    limits: distinctLimits([...toLimits(notes, session), ...later.report.limits]),
    move: {
      ...move,
      ...(ofOtherSources.length > 0 && { ofOtherSources }),
      ...(kinds && !kinds.includes('citation') && { refusal: NEEDS_CITATIONS }),
    },
  };
}
