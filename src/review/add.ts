import { resolve } from 'node:path';
import { InputError, refuseUnless } from '../model/errors.js';
import { type Finding, REVIEWERS, type Reviewer, type Round } from '../model/round.js';
import type { Severity } from '../model/rule.js';
import type { Settings } from '../session/settings.js';
import { relativePath } from '../session/walk.js';
import { parseLines } from '../text/file-lines.js';
import { hashOf } from '../text/hash.js';
import { withLineFeeds } from '../text/line-ends.js';
import { textAsReviewed } from './chapters.js';
import { citeEvidence } from './cite.js';
import { changeOpenRound, type ReviewOptions } from './current.js';
import { requireReason } from './judge.js';

export interface AddOptions extends ReviewOptions {
  /** `DOC:LINE` or `DOC:LINE-LINE`. */
  at: string;
  why: string;
  /** Each as `PATH:LINES`, or `PATH:LINES@base`. None when the docs show the fault by themselves. */
  evidence?: readonly string[];
  /** The other places in the round's chapters that it contradicts, each as `DOC:LINES`. */
  against?: readonly string[];
  /** Default: `error`. */
  severity?: Severity;
  /** What the reviewer is. Default: a person. */
  as?: Reviewer;
  impact?: string;
  fix?: string;
}

function placeOf(at: string, round: Round, settings: Settings): Pick<Finding, 'doc' | 'quote'> {
  const { cwd, folder } = settings;
  const place = parseLines(at);
  if (!place) throw new InputError(`"${at}" is not DOC:LINE; write it like docs/intro.md:12`);
  const { path: written, line, endLine } = place;
  const paths = [cwd, folder].map((from) => relativePath(folder, resolve(from, written)));
  const chapter = round.chapters.find(({ path }) => paths.includes(path));
  if (!chapter) throw new InputError(`${written} is not a chapter of round ${round.round} of "${round.review}"`);
  const all = withLineFeeds(textAsReviewed(round, chapter.path, settings)).split(/\r?\n/);
  const lines = line >= 1 && endLine <= all.length ? all.slice(line - 1, endLine) : [];
  const quote = lines.join('\n').trim();
  if (quote === '') throw new InputError(`${at} holds no text; give the line of the claim`);
  return { doc: { path: chapter.path, line, column: 1, endLine, endColumn: (lines.at(-1)?.length ?? 0) + 1 }, quote };
}

/** Adds a finding of the reviewer's own. It is the last of the round's `added`. */
export function addFinding(options: AddOptions): Promise<Round> {
  return changeOpenRound(options, async (round, _review, settings) => {
    const { severity, impact, fix } = options;
    refuseUnless('severity', severity, ['error', 'warning']);
    refuseUnless('as', options.as, REVIEWERS);
    const against = options.against?.map((at) => placeOf(at, round, settings));
    const place = placeOf(options.at, round, settings);
    const message = requireReason(options.why);
    const evidence = await citeEvidence(options.evidence ?? [], round, options);
    const by = { kind: options.as ?? 'person', name: round.reviewer };
    const id = hashOf(round.round, place, message).slice(0, 12);
    const details = { message, evidence, against, impact, fix };
    const finding: Finding = { id, origin: 'reviewer', by, severity, ...place, ...details };
    const isSame = (each: { id: string }) => each.id === id;
    if (
      by.kind === 'agent' &&
      [...round.added, ...round.judgements].some((each) => isSame(each) && each.by?.kind === 'person')
    )
      throw new InputError(`a person has added or judged ${id}, and only a person can change that`);
    // A finding that was withdrawn stands again.
    const judgements = round.judgements.filter((each) => !isSame(each));
    return { ...round, judgements, added: [...round.added.filter((each) => !isSame(each)), finding] };
  });
}
