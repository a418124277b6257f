import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../../model/errors.js';
import { isOpenFinding, type Report, type Result } from '../../model/report.js';
import { renderJson } from '../../report/index.js';
import { readJson } from '../../text/json.js';
import { writeAtomically } from '../../text/write.js';
import { acceptedByBaseline } from '../messages.js';
import type { Session } from '../session.js';
import type { Settings } from '../settings.js';
import { type Accepted, followRenames } from './baseline-renames.js';
import type { Run } from './check.js';
import { setAside } from './suppress.js';
import { verdictOf } from './verdict.js';

export interface BaselineSettings {
  /** A file of accepted findings, or false to pass over the config's. */
  baseline?: string | false;
  /** Write today's findings to the baseline first. */
  updateBaseline?: boolean;
}

const FORMAT_VERSION = 1;

const identity = ({ id, rule }: Pick<Result, 'id' | 'rule'>): string => `${rule} ${id}`;

const isAccepted = (entry: unknown): entry is Accepted =>
  ['id', 'rule', 'path', 'quote'].every((key) => typeof Object(entry)[key] === 'string');

/** The entries in what a baseline may once have held. */
export const entriesIn = (content: unknown): Accepted[] => [Object(content).findings].flat().filter(isAccepted);

export function entriesLost(before: readonly Accepted[], now: readonly Accepted[]): Accepted[] {
  const kept = new Set(now.map(identity));
  return before.filter((entry) => !kept.has(identity(entry)));
}

async function readBaseline(file: string): Promise<Accepted[]> {
  if (!existsSync(file)) throw new InputError(`there is no baseline at ${file}; make it with --update-baseline`);
  const { formatVersion, findings } = Object(await readJson(file));
  if (formatVersion > FORMAT_VERSION)
    throw new InputError(`${file} was written by a newer crossreview; upgrade to read it`);
  if (formatVersion === FORMAT_VERSION && Array.isArray(findings) && findings.every(isAccepted)) return findings;
  throw new InputError(`${file} is not a crossreview baseline; name another file, and make it with --update-baseline`);
}

/** Whether this run could have met the finding again. One in a chapter that is gone counts too, unless it was renamed. */
function wasLookedFor(report: Report, folder: string, renamed: ReadonlySet<Accepted>): (entry: Accepted) => boolean {
  if (report.limits.some(({ code }) => code === 'only-some-kinds')) return () => false;
  const checked = new Set(report.chapters.flatMap(({ path, error }) => (error ? [] : path)));
  // Nobody knows whether a finding was fixed when its judgement lapsed, or when this run cannot decide it, as in a shallow clone.
  const unverified = report.results.filter(({ status }) => status === 'unverified');
  const undecided = new Set([...(report.reopened ?? []), ...unverified].map(({ id }) => id));
  return (entry) =>
    !renamed.has(entry) &&
    ((checked.has(entry.path) && !undecided.has(entry.id)) || !existsSync(resolve(folder, entry.path)));
}

/** An edit to its sentence, or a move to another chapter, gives a mistake a new id without fixing it. */
function isSameMistake(entry: Accepted, { rule, quote, doc, docLine = '' }: Result): boolean {
  if (rule !== entry.rule) return false;
  const words = doc.line === doc.endLine && docLine.slice(doc.column - 1, doc.endColumn - 1);
  return quote === entry.quote || (doc.path === entry.path && Boolean(words && entry.quote.includes(words)));
}

/** Keeps what was accepted in chapters that this run did not check, and what it set aside for another reason. */
function updated(entries: Accepted[], report: Report, lookedFor: (entry: Accepted) => boolean): Accepted[] {
  const setAsideNow = new Set(report.results.filter(({ suppressed }) => suppressed !== undefined).map(identity));
  const kept = entries.filter((entry) => !lookedFor(entry) || setAsideNow.has(identity(entry)));
  const today = report.results
    .filter(isOpenFinding)
    .map(({ id, rule, doc, quote }) => ({ id, rule, path: doc.path, quote }));
  const order = (entry: Accepted) => `${entry.path}\0${identity(entry)}`;
  const distinct = new Map([...kept, ...today].map((entry) => [order(entry), entry]));
  return [...distinct.keys()].sort().map((key) => distinct.get(key) as Accepted);
}

export function baselineFile({ cwd, folder, config }: Settings, { baseline }: BaselineSettings): string | undefined {
  if (baseline !== undefined) return baseline === false ? undefined : resolve(cwd, baseline);
  return config.baseline && resolve(folder, config.baseline);
}

/** Sets aside the findings that the baseline accepts, by identity, and lists those that have been fixed since. */
export async function applyBaseline(run: Run, session: Session, settings: BaselineSettings): Promise<Report> {
  const { report } = run;
  const file = baselineFile(session, settings);
  if (!file && settings.updateBaseline)
    throw new InputError('--update-baseline needs --baseline FILE, or "baseline" in the config');
  if (!file) return report;
  const saved = settings.updateBaseline && !existsSync(file) ? [] : await readBaseline(file);
  const { followed, unchecked } = await followRenames(session, run, saved);
  const lookedFor = wasLookedFor(report, session.folder, unchecked);
  const entries = settings.updateBaseline ? updated(followed, report, lookedFor) : followed;
  if (settings.updateBaseline) writeAtomically(file, renderJson({ formatVersion: FORMAT_VERSION, findings: entries }));

  const accepted = new Set(entries.map(identity));
  const present = new Set(report.results.filter(({ status }) => status === 'contradicted').map(identity));
  const reason = acceptedByBaseline()[report.language];
  const results = report.results.map((result) =>
    isOpenFinding(result) && accepted.has(identity(result)) ? setAside(result, reason) : result,
  );
  const unaccepted = results.filter(isOpenFinding);
  const fixedSinceBaseline = entries
    .filter((entry) => !present.has(identity(entry)) && !unaccepted.some((each) => isSameMistake(entry, each)))
    .filter(lookedFor);
  return { ...report, verdict: verdictOf(results, report.strict, report.unjudged), results, fixedSinceBaseline };
}
