import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../model/errors.js';
import { groupBy } from '../model/lists.js';
import { type EarlierFinding, MUST_JUDGE, type Round } from '../model/round.js';
import { findingsOf, judgementsById } from '../model/round-state.js';
import type { Run } from '../session/run/check.js';
import { type Session, sourceOfChapter, withDocsSession } from '../session/session.js';
import { readSettings, type Settings } from '../session/settings.js';
import { portableSource } from '../session/source-address.js';
import { relativePath } from '../session/walk.js';
import { withAnswers } from './answers.js';
import { carriedJudgements, earlierAnswers, judgedFindings, keptFindings } from './carry.js';
import {
  type AuthoredChapter,
  checkForReview,
  isAuthorOf,
  readAuthoredChapters,
  refuseHiddenAuthors,
} from './chapters.js';
import { intactReview, type ReviewOptions } from './current.js';
import { deletedFindings } from './deleted.js';
import { earlierFindings, unclosedFindings } from './earlier.js';
import { FORMAT_VERSION, type Review, saveRound, withReviewLock } from './files.js';
import { sourceOf } from './session.js';
import { codeAtHead } from './snapshots.js';
import { statementsToSettle } from './statements.js';

export interface StartOptions extends ReviewOptions {
  reviewer: string;
  /** Default: those of the review's last round, else the config's. */
  docs?: readonly string[];
  /** Check the open round's docs again, keeping the reviewer's findings and the judgements that still hold. */
  restart?: boolean;
}

export function defaultReviewName(reviewer: string): string {
  const words = reviewer
    .replace(/<.*/, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  return words?.join('-').slice(0, 80) ?? 'review';
}

function requestOf(
  { docs, source }: StartOptions,
  { cwd, folder }: Settings,
  last: Round | undefined,
): Round['request'] {
  const fromProject = (path: string) => relativePath(folder, resolve(cwd, path)) || '.';
  const [named, from] = source === undefined ? [last?.request.source, folder] : [source, cwd];
  return {
    docs: docs?.length ? docs.map(fromProject) : (last?.request.docs ?? []),
    source: named && portableSource(named, from, folder),
  };
}

function refuseAuthor(reviewer: string, chapters: readonly AuthoredChapter[]): void {
  const [own, ...more] = chapters.filter((chapter) => isAuthorOf(reviewer, chapter));
  if (!own) return;
  const others = more.length > 0 ? ` and ${more.length} more of these chapters` : '';
  throw new InputError(
    `${reviewer} wrote ${own.path} (by ${own.authorship.replace('-', ' ')})${others}; review only other people's chapters`,
  );
}

function unsealedRound({ name, rounds }: Review, { restart, reviewer }: StartOptions): Round | undefined {
  const open = rounds.find(({ seal }) => !seal);
  if (!open || (restart && open.reviewer === reviewer)) return open;
  const mend =
    open.reviewer === reviewer
      ? 'close it, or check its docs again with --restart'
      : `${open.reviewer} must close it first`;
  throw new InputError(`round ${open.round} of "${name}" is still open; ${mend}`);
}

/** A statement that was judged false would be forgotten if the restarted round left its chapter out. */
function refuseToDropFindings(open: Round, chapters: readonly AuthoredChapter[], { folder }: Settings): void {
  const isLeftOut = (path: string) => !chapters.some((each) => each.path === path) && existsSync(resolve(folder, path));
  const dropped = findingsOf({ ...open, added: [], earlier: [] }).find(
    ({ origin, doc }) => origin === 'reviewer' && isLeftOut(doc.path),
  );
  if (dropped)
    throw new InputError(
      `a restart without ${dropped.doc.path} would drop your finding ${dropped.id}; name that chapter too, or withdraw the finding`,
    );
}

/** What earlier rounds found and did not close, deleted ones among them. */
async function findingsBefore(session: Session, review: Review, { report }: Run, chapters: readonly AuthoredChapter[]) {
  const deleted = (await deletedFindings(session, [review])).filter(({ round }) => round.review === review.name);
  const found = await earlierFindings(session, [...deleted, ...unclosedFindings(review.rounds)], report, chapters);
  // A deleted round may only have repeated a finding that the review still holds.
  return [...groupBy(found, ({ id }) => id).values()].map((same): EarlierFinding => Object.assign({}, ...same));
}

async function nextRound(
  session: Session,
  review: Review,
  options: StartOptions,
  { request, run, chapters }: { request: Round['request']; run: Run; chapters: AuthoredChapter[] },
): Promise<Round> {
  const open = unsealedRound(review, options);
  if (open) refuseToDropFindings(open, chapters, session);
  const begun: Round = {
    formatVersion: FORMAT_VERSION,
    review: review.name,
    round: review.rounds.filter(({ seal }) => seal).length + 1,
    reviewer: options.reviewer,
    language: session.lang,
    request,
    mustJudge: session.config.review?.mustJudge ?? MUST_JUDGE,
    chapters: chapters.map(({ path, hash, authors, authorship }) => ({
      path,
      hash,
      authors,
      authorship,
      ...(session.sources.length > 1 && { source: sourceOfChapter(session, path).label }),
    })),
    check: run.report,
    code: await codeAtHead(session),
    statements: await statementsToSettle(session, run),
    answers: [],
    judgements: [],
    added: [],
    earlier: await findingsBefore(session, review, run, chapters),
  };
  const added = open ? keptFindings(open, begun, chapters) : [];
  const round = await withAnswers(session, run, { ...begun, added }, earlierAnswers(review.rounds, chapters));
  const kept = open ? await judgedFindings(session, open, round) : [];
  const carried = await carriedJudgements(session, review.rounds, round, chapters);
  const judgements = judgementsById({ judgements: [...round.judgements, ...kept, ...carried] });
  return { ...round, judgements: [...judgements.values()] };
}

/** Without a config, a later round goes on with the snapshots and the language of the last. */
function withInheritedOptions(options: StartOptions, settings: Settings, last: Round | undefined): ReviewOptions {
  const { config } = settings;
  const { head, base } = (config.head === undefined && !config.sources && last?.check.snapshots) || {};
  return {
    ...options,
    committed: true,
    source: options.source ?? (last && sourceOf(last, settings)),
    head: options.head ?? head?.ref,
    base: options.base ?? config.base ?? base?.ref,
    lang: options.lang ?? config.lang ?? last?.language,
  };
}

/** Runs the check and opens the review's next round. */
export async function startRound(options: StartOptions): Promise<Round> {
  if (!options.reviewer?.trim()) throw new InputError('--reviewer is empty; give your name');
  const settings = await readSettings(options);
  const name = options.name ?? defaultReviewName(options.reviewer);
  const before = intactReview(settings, name);
  unsealedRound(before, options);
  const last = before.rounds.at(-1);
  const request = requestOf(options, settings, last);
  const docs = request.docs.map((doc) => relativePath(settings.cwd, resolve(settings.folder, doc)) || '.');
  const chapters = await readAuthoredChapters(settings, docs).catch((error: Error) => {
    const isInherited = error instanceof InputError && docs.length > 0 && !options.docs?.length;
    throw isInherited ? new InputError(`${error.message} (the last round named it; name the docs anew)`) : error;
  });
  refuseAuthor(options.reviewer, chapters);
  for (const chapter of chapters) refuseHiddenAuthors(chapter);

  return withDocsSession(withInheritedOptions(options, settings, last), async (session) => {
    const run = await checkForReview(session, chapters);
    return withReviewLock(settings, name, async (assertHeld) => {
      const round = await nextRound(session, intactReview(settings, name), options, { request, run, chapters });
      assertHeld();
      saveRound(settings, round);
      return round;
    });
  });
}
