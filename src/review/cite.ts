import { showEvidence } from '../check/evidence.js';
import { shortRef } from '../model/commit.js';
import { InputError } from '../model/errors.js';
import type { Evidence } from '../model/report.js';
import type { Round } from '../model/round.js';
import type { Snapshot } from '../model/source.js';
import { type Project, withProject } from '../project/project.js';
import type { Settings } from '../project/settings.js';
import { sayIn } from '../report/wording/index.js';
import type { ReviewOptions } from './current.js';
import { sourceOf } from './start.js';

const CITATION = /^(.+):(\d{1,9})(?:[-–](\d{1,9}))?(@base)?$/;
const MOST_EXCERPT_LINES = 40;

/** The exact path, or the end of one that only one file has. */
async function onlyFile(written: string, snapshot: Snapshot): Promise<string | undefined> {
  const path = written.replaceAll('\\', '/').replace(/^\.\//, '');
  const entries = await snapshot.entries();
  if (entries.has(path)) return path;
  const [only, other] = [...entries.keys()].filter((each) => each.endsWith(`/${path}`));
  if (other) throw new InputError(`evidence "${written}" could be ${only} or ${other}; give more of the path`);
  return only;
}

async function cite(written: string, round: Round, project: Project): Promise<Evidence> {
  const [, file, first, last = first, atBase] = CITATION.exec(written) ?? [];
  if (!file) throw new InputError(`evidence "${written}" is not PATH:LINES; write it like src/a.ts:12-30`);
  const [line, endLine] = [Number(first), Number(last)];
  const role = atBase ? 'base' : 'head';
  for (const source of project.sources) {
    const commit = (round.check.sources?.[source.label] ?? round.check.snapshots)[role]?.commit;
    const snapshot = commit ? await source.at(commit) : undefined;
    const path = snapshot && (await onlyFile(file, snapshot));
    const text = path && (await snapshot.read(path));
    if (!commit || !path || text === undefined) continue;
    const length = text.replace(/\n$/, '').split('\n').length;
    if (line < 1 || endLine < line || endLine > length) {
      throw new InputError(
        `evidence "${written}" is not within the file, which has ${length} lines at ${shortRef(commit)}`,
      );
    }
    return showEvidence(source, { commit, path, line, endLine }, MOST_EXCERPT_LINES, sayIn(round.language));
  }
  throw new InputError(
    `evidence "${written}" names no file of the round's ${role} snapshot; give the path from the source's root`,
  );
}

/** Reads a reviewer's `PATH:LINES` at the round's own snapshots, wherever the source has moved since. */
export async function citeEvidence(
  written: readonly string[],
  round: Round,
  options: ReviewOptions,
  settings: Settings,
): Promise<Evidence[]> {
  if (written.length === 0) return [];
  const { head, base } = round.check.snapshots;
  const source = options.source ?? sourceOf(round, settings);
  return withProject({ ...options, source, head: head.commit, base: base?.commit }, (project) =>
    Promise.all(written.map((each) => cite(each, round, project))),
  );
}
