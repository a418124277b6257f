import { differencesIn } from '../bind/differences.js';
import { readClaims } from '../claims/index.js';
import { parseDocument } from '../docs/index.js';
import type { ClaimKind } from '../model/claim.js';
import { InputError } from '../model/errors.js';
import type { Note } from '../model/message.js';
import type { ChapterSummary, Report, Snapshots } from '../model/report.js';
import type { Rule } from '../model/rule.js';
import type { Source } from '../model/source.js';
import { type ChapterFile, findChapters, type InlineChapter } from '../project/chapters.js';
import { listCourse } from '../project/course.js';
import type { Project } from '../project/project.js';
import { decode } from '../text/encoding.js';
import { chapterHash, hashOf, sha256 } from '../text/hash.js';
import { type ChapterJob, type CheckedChapter, checkChapter, distinctLimits, toLimits } from './chapter.js';
import { verdictOf } from './verdict.js';

export interface CheckSettings {
  /** Files, folders and globs, or chapters given as text. Default: the config's, else the whole project folder. */
  docs?: readonly (string | InlineChapter)[];
  /** Check only these kinds of claim. */
  kinds?: readonly ClaimKind[];
  strict?: boolean;
  onProgress?(progress: { done: number; total: number; path: string }): void;
}

type ChapterOutcome = CheckedChapter & { summary: ChapterSummary };

function snapshotsOf({ head, base }: Source): Snapshots {
  return {
    head: { ref: head.ref, commit: head.commit },
    ...(base && { base: { ref: base.ref, commit: base.commit } }),
  };
}

async function checkFile(file: ChapterFile, job: ChapterJob, runKey: string): Promise<ChapterOutcome> {
  const { store } = job.project;
  const { path } = file;
  try {
    const { text } = decode(await file.read());
    const contentKey = hashOf(path, sha256(text));
    const key = `results:${runKey}:${contentKey}`;
    let checked = store.get<CheckedChapter>(key);
    if (!checked) {
      const read = async () => readClaims(await parseDocument(text, path), path);
      checked = await checkChapter(await store.remember(`claims:${contentKey}`, read), job);
      if (!checked.limits.some(({ code }) => code === 'rule-failed')) store.set(key, checked);
    }
    return { ...checked, summary: { path, hash: chapterHash(text) } };
  } catch (error) {
    if (process.env.CROSSREVIEW_DEBUG && !(error instanceof InputError || 'syscall' in Object(error))) throw error;
    const cause = (error as Error).message;
    const limits = toLimits([{ id: 'chapter-unreadable', path, cause }], job.project);
    return { results: [], limits, summary: { path, error: cause } };
  }
}

export async function runCheck(project: Project, settings: CheckSettings, rules: readonly Rule[]): Promise<Report> {
  const { kinds, strict = project.config.strict } = settings;
  const [source] = project.sources;
  const files = findChapters(project, settings.docs);
  const job = { project, course: listCourse(project), rules, kinds };
  const sourceKey = hashOf(
    await Promise.all(project.sources.map(async (each) => [await each.fingerprint(), snapshotsOf(each), each.names])),
  );
  const runKey = hashOf(sourceKey, job.course.fingerprint, project.config, project.lang, kinds);

  const chapters: ChapterOutcome[] = [];
  for (const file of files) {
    settings.onProgress?.({ done: chapters.length, total: files.length, path: file.path });
    chapters.push(await checkFile(file, job, runKey));
  }

  const results = chapters.flatMap((chapter) => chapter.results);
  const complete = chapters.every(({ summary }) => !summary.error);
  const notes: Note[] = [
    ...(results.length === 0 && complete ? [{ id: 'no-claims' } as const] : []),
    ...(kinds ? [{ id: 'only-some-kinds', kinds: [...kinds] } as const satisfies Note] : []),
    ...(await project.store.remember(`limits:${sourceKey}`, () => source.head.limits())),
  ];
  const cited = [...new Set(results.flatMap(({ evidence }) => evidence.map(({ path }) => path)))].sort();
  const differences =
    source.base &&
    (await project.store.remember(`differences:${hashOf(sourceKey, cited)}`, () => differencesIn(source, cited)));
  return {
    schemaVersion: 1,
    verdict: verdictOf(results, strict),
    complete,
    snapshots: snapshotsOf(source),
    ...(strict && { strict }),
    chapters: chapters.map(({ summary }) => summary),
    results,
    ...(differences && { differences }),
    limits: distinctLimits([...toLimits(notes, project), ...chapters.flatMap(({ limits }) => limits)]),
  };
}
