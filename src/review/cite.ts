import { shortRef } from '../model/commit.js';
import { InputError } from '../model/errors.js';
import type { Evidence } from '../model/report.js';
import type { Round } from '../model/round.js';
import type { Snapshot } from '../model/source.js';
import { showEvidence } from '../session/run/evidence.js';
import type { Session, SessionSource } from '../session/session.js';
import { parseLines } from '../text/file-lines.js';
import { linesOf } from '../text/slices.js';
import type { ReviewOptions } from './current.js';
import { withRoundSession } from './session.js';

/** After the lines may come `@SOURCE`, `@base`, or both in that order. */
const CITATION = /^(.+?)(?:(?<=\d)@(?!(?:base|head)$)([^@:]+))?(?:@(base|head))?$/;
const MOST_EXCERPT_LINES = 40;

interface CitedFile {
  source: SessionSource;
  snapshot: Snapshot;
  path: string;
}

/** The round's head or base in each source that has one, or only in the source named. */
async function snapshotsFor(role: 'head' | 'base', name: string | undefined, { check }: Round, { sources }: Session) {
  const found: Omit<CitedFile, 'path'>[] = [];
  for (const source of sources.filter(({ label }) => label === (name ?? label))) {
    const commit = (check.sources?.[source.label] ?? check.snapshots)[role]?.commit;
    const snapshot = commit && (await source.at(commit));
    if (snapshot) found.push({ source, snapshot });
  }
  if (found.length === 0)
    throw new InputError(`the round has no ${role} snapshot${name ? ` of a source "${name}"` : ''}`);
  return found;
}

/** The file at that exact path, else the only one whose path ends so. */
async function onlyFile(wanted: string, snapshots: readonly Omit<CitedFile, 'path'>[]): Promise<CitedFile | undefined> {
  const matches: CitedFile[] = [];
  for (const each of snapshots) {
    for (const path of (await each.snapshot.entries()).keys())
      if (`/${path}`.endsWith(`/${wanted}`)) matches.push({ ...each, path });
  }
  const exact = matches.filter(({ path }) => path === wanted);
  const [only, other] = exact.length > 0 ? exact : matches;
  if (!only || !other) return only;
  throw new InputError(
    only.source === other.source
      ? `evidence "${wanted}" could be ${only.path} or ${other.path}; give more of the path`
      : `evidence "${wanted}" is in several sources; add @${only.source.label} or @${other.source.label} after its lines`,
  );
}

async function cite(written: string, round: Round, session: Session): Promise<Evidence> {
  const [, place = '', name, suffix] = CITATION.exec(written) ?? [];
  const lines = parseLines(place);
  if (!lines) throw new InputError(`evidence "${written}" is not PATH:LINES; write it like src/a.ts:12-30`);
  const role = suffix === 'base' ? 'base' : 'head';
  const file = await onlyFile(lines.path, await snapshotsFor(role, name, round, session));
  const text = await file?.snapshot.read(file.path);
  if (!file || text === undefined)
    throw new InputError(
      `evidence "${written}" names no file of the round's ${role} snapshot; give the path from the source's root`,
    );
  const { commit } = file.snapshot;
  const { length } = linesOf(text);
  if (lines.line < 1 || lines.endLine < lines.line || lines.endLine > length)
    throw new InputError(
      `evidence "${written}" is not within the file, which has ${length} lines at ${shortRef(commit)}`,
    );
  return showEvidence(file.source, { commit, ...lines, path: file.path }, MOST_EXCERPT_LINES, round.language);
}

/** Reads a reviewer's `PATH:LINES` at the round's own snapshots, wherever the source has moved since. */
export async function citeEvidence(
  written: readonly string[],
  round: Round,
  options: ReviewOptions,
): Promise<Evidence[]> {
  if (written.length === 0) return [];
  return withRoundSession(options, round, (session) => Promise.all(written.map((each) => cite(each, round, session))));
}
