import type { Step } from '../../rules/common/versions/code-change.js';
import { DRIFT_STATES, type Drift, type DriftEntry, type DriftState } from '../model/drift.js';
import { InputError } from '../model/errors.js';
import { remembered } from '../model/memo.js';
import type { Note } from '../model/message.js';
import { isOpenFinding, type Report, type Result } from '../model/report.js';
import type { Snapshot } from '../model/source.js';
import { lacksCode } from '../resolve/versions/gaps.js';
import { partialClone } from '../resolve/versions/messages.js';
import { distinctLimits, toLimits } from '../session/run/chapter.js';
import { type CheckSettings, runCheck } from '../session/run/check.js';
import { showEvidence } from '../session/run/evidence.js';
import type { Session } from '../session/session.js';
import { changedEvidence } from './changed-evidence.js';
import { chapterAlreadyMoved, evidenceChanged, quotedCodeChanged } from './messages.js';
import { driftRules } from './rules.js';

export type DriftSettings = Pick<CheckSettings, 'docs' | 'kinds' | 'onProgress'>;

const EXCERPT_LINES = 8;

/** The project as it would be if its docs described one snapshot. `role` keeps each pass's cached results apart. */
function describing(session: Session, head: Snapshot, role: string): Session {
  const [source, ...others] = session.sources;
  const fingerprint = async () => `${await source.fingerprint()} drift ${role}`;
  return { ...session, sources: [{ ...source, head, base: undefined, fingerprint }, ...others] };
}

const entryOf = (state: DriftState, { id, kind, doc, quote, message, fix, evidence, edits }: Result): DriftEntry => ({
  state,
  id,
  kind,
  doc,
  quote,
  message,
  fix,
  evidence,
  edits: state === 'moved' ? edits : undefined,
});

const holdsIn = (results: ReadonlyMap<string, Result>, { id }: Result): boolean =>
  results.get(id)?.status === 'supported';

/** The chapters whose citations fit head better than base. To follow those from base would move them twice. */
function alreadyMoved(atBase: ReadonlyMap<string, Result>, atHead: readonly Result[]): Set<string> {
  const leaning = new Map<string, number>();
  for (const result of atHead) {
    const { kind, status, doc } = result;
    const gain = Number(status === 'supported') - Number(holdsIn(atBase, result));
    if (kind === 'citation') leaning.set(doc.path, (leaning.get(doc.path) ?? 0) + gain);
  }
  return new Set([...leaning].flatMap(([path, gain]) => (gain > 0 ? [path] : [])));
}

async function changedEntries(session: Session, step: Step, results: readonly Result[]): Promise<DriftEntry[]> {
  const groups = new Map<string, DriftEntry>();
  for (const result of results) {
    const changed = await changedEvidence(step, result);
    if (!changed) continue;
    const { name, path } = changed;
    const message = (
      result.kind === 'quote' ? quotedCodeChanged({ place: `${path}:${name}` }) : evidenceChanged({ name, path })
    )[session.lang];
    const evidence = await Promise.all(
      changed.evidence.map((each) => showEvidence(step.source, each, EXCERPT_LINES, session.lang)),
    );
    const entry = remembered(groups, `${result.doc.path}\n${message}`, () =>
      entryOf('changed', { ...result, message, evidence }),
    );
    if (![entry.doc.line, ...(entry.alsoAt ?? [])].includes(result.doc.line))
      entry.alsoAt = [...(entry.alsoAt ?? []), result.doc.line];
  }
  return [...groups.values()];
}

function inOrder(entries: DriftEntry[], { chapters }: Report): DriftEntry[] {
  const order = new Map(chapters.map(({ path }, index) => [path, index]));
  const keyOf = ({ doc, state }: DriftEntry) => [
    order.get(doc.path) ?? 0,
    DRIFT_STATES.indexOf(state),
    doc.line,
    doc.column,
  ];
  return entries.sort(
    (a, b) =>
      keyOf(a)
        .map((key, at) => key - (keyOf(b)[at] ?? 0))
        .find(Boolean) ?? 0,
  );
}

/** Checks docs that were written for base at both snapshots, and follows their citations from one to the other. */
export async function runDrift(session: Session, settings: DriftSettings): Promise<Drift> {
  const [source] = session.sources;
  const { base: before, head: after } = source;
  if (!before)
    throw new InputError(
      'drift needs the snapshot that the docs describe now. Pass it as --base, and the new one as --head.',
    );
  if (await lacksCode(source, before, after)) throw new InputError(partialClone().en);
  const own = ({ results }: Report) => results.filter((result) => (result.source ?? source.label) === source.label);
  const { report: earlier } = await runCheck(describing(session, before, 'base'), settings);
  const { report: later } = await runCheck(describing(session, after, 'head'), settings);
  const following = { ...describing(session, before, 'follow'), config: { ...session.config, rules: {} } };
  const cited = own((await runCheck(following, settings, driftRules(after))).report);

  const atBase = new Map(own(earlier).map((result) => [result.id, result]));
  const atHead = new Map(own(later).map((result) => [result.id, result]));
  const moved = alreadyMoved(atBase, own(later));
  const isForBase = (result: Result) =>
    !moved.has(result.doc.path) || (holdsIn(atBase, result) && !holdsIn(atHead, result));
  const followed = cited.flatMap((result) => {
    const state = DRIFT_STATES.find((each) => each === result.rule);
    return state && isOpenFinding(result) && isForBase(result) ? [entryOf(state, result)] : [];
  });
  const told = new Set(followed.map(({ id }) => id));
  const broke = own(later).filter((result) => isOpenFinding(result) && holdsIn(atBase, result) && !told.has(result.id));
  for (const { id } of broke) told.add(id);
  const standing = [...atBase.values()].filter(({ id, status }) => status === 'supported' && !told.has(id));
  const changed = await changedEntries(session, { source, before, after }, standing);
  const notes = [...moved].map((path): Note => chapterAlreadyMoved({ path }));
  return {
    lang: session.lang,
    snapshots: { base: earlier.snapshots.head, head: later.snapshots.head },
    complete: later.complete,
    chapters: later.chapters,
    entries: inOrder([...broke.map((result) => entryOf('broke', result)), ...changed, ...followed], later),
    claims: atBase.size,
    limits: distinctLimits([...toLimits(notes, session), ...later.limits]),
  };
}
