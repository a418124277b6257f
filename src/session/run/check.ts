import { CLAIM_KINDS, type ClaimKind } from '../../model/claim.js';
import { refuseUnless } from '../../model/errors.js';
import { JUDGED_RULE } from '../../model/judgement.js';
import type { Note } from '../../model/message.js';
import type { Report, Result } from '../../model/report.js';
import { countStatements } from '../../model/statement.js';
import { hashOf } from '../../text/hash.js';
import { type Checker, checkChanged } from '../changed/select.js';
import { findChapters, type InlineChapter } from '../chapters.js';
import { refuseUnknownRules } from '../config.js';
import {
  allExcluded,
  mostPathsMissing,
  noChapterChanged,
  noClaims,
  onlySomeKinds,
  remoteUnreachable,
} from '../messages.js';
import type { Session } from '../session.js';
import { type BaselineSettings, baselineFile } from './baseline.js';
import { type ChapterOutcome, checkChapters, type OnProgress, type RunChapter } from './chapters.js';
import { distinctLimits, toLimits } from './limits.js';
import { snapshotsOf } from './snapshots.js';
import { UNUSED_IGNORE } from './suppress.js';
import { verdictOf } from './verdict.js';

export interface CheckSettings {
  /** Files, folders and globs, or chapters given as text. Default: the config's, else the whole project folder. */
  docs?: readonly (string | InlineChapter)[];
  /** Check only these kinds of claim. */
  kinds?: readonly ClaimKind[];
  /** Check only the chapters that changes to the docs or the source affect, since the merge base with this ref. */
  changed?: string;
  /** Whether warnings block too. */
  strict?: boolean;
  onProgress?: OnProgress;
}

/** What the run as a whole left unchecked. */
function scopeNotes(chapters: readonly ChapterOutcome[], { changed, kinds }: CheckSettings): Note[] {
  if (chapters.length === 0) return [changed === undefined ? allExcluded() : noChapterChanged({ ref: changed })];
  const notes: Note[] = kinds ? [onlySomeKinds({ kinds: [...kinds] })] : [];
  const empty = chapters.every(({ results, summary }) => results.length === 0 && !summary.error);
  return empty ? [noClaims(), ...notes] : notes;
}

/** Fewer dead paths than this are no sign of a wrong source. */
const MANY_PATHS = 20;

/** Docs that are held against the wrong fork get hundreds of findings with one cause. */
function wrongSourceNotes(results: readonly Result[]): Note[] {
  const cited = results.filter(({ kind }) => kind === 'path' || kind === 'citation');
  const missing = cited.filter(({ rule, severity }) => rule === 'dead-path' && severity).length;
  const all = cited.filter(({ status }) => status !== 'unverified').length;
  return missing >= MANY_PATHS && missing * 2 > all ? [mostPathsMissing({ missing, all })] : [];
}

function citedDifferences({ sources: [source], store }: Session, results: readonly Result[], sourceKey: string) {
  if (!source.base) return undefined;
  const own = results.filter((result) => (result.source ?? source.label) === source.label);
  const cited = [...new Set(own.flatMap(({ evidence }) => evidence.map(({ path }) => path)))].sort();
  return store.remember(`differences:${hashOf(sourceKey, cited)}`, async () =>
    (await import('../../resolve/differences.js')).differencesIn(source, cited),
  );
}

export const sourceKeyOf = async ({ sources }: Session): Promise<string> =>
  hashOf(await Promise.all(sources.map((source) => source.fingerprint())));

/** The report's count of statements, for the run and for each chapter. */
export const summariesOf = (chapters: readonly ChapterOutcome[]): Pick<Report, 'statements' | 'chapters'> => ({
  statements: countStatements(chapters.flatMap(({ statements }) => statements)),
  chapters: chapters.map(({ summary, statements }) =>
    summary.error ? summary : { ...summary, statements: countStatements(statements) },
  ),
});

export interface Run {
  report: Report;
  chapters: RunChapter[];
}

export async function runCheck(
  session: Session,
  settings: CheckSettings & BaselineSettings & Pick<Checker, 'complete'>,
): Promise<Run> {
  const { sources, store, config } = session;
  const { kinds, changed, complete, strict = config.strict } = settings;
  refuseUnless('kinds', kinds, CLAIM_KINDS);
  if (config.rules) {
    const { rules } = await import('../../../rules/index.js');
    refuseUnknownRules(config, [...rules.map(({ id }) => id), UNUSED_IGNORE, JUDGED_RULE]);
  }
  const found = findChapters(session, settings.docs);
  const sourceKey = await sourceKeyOf(session);
  const check: Checker['check'] = async (on, files) =>
    checkChapters(files, { session: on, kinds }, await sourceKeyOf(on), settings.onProgress);
  const chapters = await (changed === undefined
    ? check(session, found)
    : checkChanged(session, found, changed, { check, complete, baseline: baselineFile(session, settings) }));

  const results = chapters.flatMap((chapter) => chapter.results);
  const passedOver = async () => (await Promise.all(sources.map(({ head }) => head.limits()))).flat();
  const unreachable = sources.flatMap(({ unreachable: url }) => (url ? remoteUnreachable({ url }) : []));
  const notes = [
    ...unreachable,
    ...scopeNotes(chapters, settings),
    ...wrongSourceNotes(results),
    ...(await store.remember(`limits:${sourceKey}`, passedOver)),
  ];
  const differences = await citedDifferences(session, results, sourceKey);
  const report: Report = {
    schemaVersion: 1,
    verdict: verdictOf(results, strict),
    complete: chapters.every(({ summary }) => !summary.error),
    language: session.lang,
    ...snapshotsOf(session),
    ...(strict && { strict }),
    ...summariesOf(chapters),
    results,
    ...(differences && { differences }),
    limits: distinctLimits([...toLimits(notes, session), ...chapters.flatMap(({ limits }) => limits)]),
  };
  return { report, chapters };
}
