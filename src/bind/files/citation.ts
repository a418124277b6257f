import { speaksOfUpstream } from '../../claims/files/cues.js';
import type { CitationClaim } from '../../model/claims/files.js';
import type { Context } from '../../model/context.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import type { Snapshot } from '../../model/source.js';
import { attribute } from '../attribution.js';
import { candidatesFor } from '../file.js';
import { matchPath } from '../path-match.js';
import { type CitedFile, openCited } from './cited-file.js';
import { claimedFile } from './claimed-file.js';
import { courseFile } from './elsewhere.js';
import { amongForeign, isVendored } from './foreign-trees.js';
import { isMiss, type Landing, landIn } from './landing.js';
import { pathIndexOf, segmentsOf } from './path-index.js';

export type CitationBinding =
  /** `sure` says that the text can mean no other file. */
  { file: CitedFile; landing: Landing; sure: boolean; why: Note } | { file?: undefined; why: Note };

interface Trial {
  file: CitedFile;
  landing: Landing;
}

const MOST_IN_SCOPE = 8;
const MOST_RIVALS = 12;

/** The kinder reading first: a citation that holds for one candidate holds. */
const RANKS: Record<Landing['lands'], number> = {
  'on-name': 0,
  'on-quote': 0,
  'off-name': 2,
  'off-quote': 2,
  open: 3,
  'without-name': 4,
  'past-end': 5,
};

function rankOf({ landing }: Trial): number {
  if (landing.lands === 'open' && landing.held) return 1;
  return landing.lands === 'past-end' && landing.sighting?.declarations.length ? 2 : RANKS[landing.lands];
}

async function bestOf(paths: readonly string[], claim: CitationClaim, snapshot: Snapshot): Promise<Trial | undefined> {
  let best: Trial | undefined;
  for (const path of paths) {
    const file = await openCited(snapshot, path);
    const trial = file && { file, landing: await landIn(file, claim) };
    if (trial && (!best || rankOf(trial) < rankOf(best))) best = trial;
    if (best && rankOf(best) === 0) break;
  }
  return best;
}

/** The other files that the words can mean: namesakes out of scope and, for bare lines, the files named earlier. */
async function rivalsOf(context: Context, claim: CitationClaim, snapshot: Snapshot): Promise<string[]> {
  const all = await candidatesFor(context, claim.file, snapshot);
  const earlier = await Promise.all((claim.file.continues?.earlier ?? []).map((path) => matchPath(path, snapshot)));
  return [...new Set([...('paths' in all ? all.paths : []), ...earlier.flatMap(({ files }) => files)])];
}

/** Those of many files that hold a name of the clause, the rarest name's first. */
async function holding(paths: string[], { subjects, file }: CitationClaim, snapshot: Snapshot): Promise<string[]> {
  if (paths.length <= MOST_RIVALS) return paths;
  const among = new Set(paths);
  const words = subjects
    .filter(({ tie }) => tie !== 'around')
    .flatMap(({ parts }) => parts.at(-1)?.match(/[\w$]+$/) ?? []);
  const lists = await Promise.all(
    words.map(async (word) => (await snapshot.filesWith(word)).filter((path) => among.has(path))),
  );
  const whole = among.has(file.path) ? [file.path] : [];
  return [...new Set([...whole, ...lists.sort((a, b) => a.length - b.length).flat()])].slice(0, MOST_RIVALS);
}

async function bind(context: Context, claim: CitationClaim): Promise<CitationBinding | undefined> {
  const binding = await claimedFile(context, claim);
  if (!('paths' in binding)) return undefined;
  const { snapshot, paths } = binding;
  const { path: written, continues } = claim.file;
  const scoped = paths.length <= MOST_IN_SCOPE ? await bestOf(paths, claim, snapshot) : undefined;
  const all = await rivalsOf(context, claim, snapshot);
  const why: Note = continues && scoped ? { id: 'file-continued', path: scoped.file.path } : binding.why;
  if (scoped && (rankOf(scoped) === 0 || (all.length === 1 && continues?.near !== false)))
    return { ...scoped, sure: all.length === 1 && continues?.near !== false, why };
  const rival = await bestOf(await holding(all, claim, snapshot), claim, snapshot);
  if (rival && rankOf(rival) <= 2 && (!scoped || rankOf(rival) < rankOf(scoped))) {
    const found: Note = { id: 'file-by-content', written, path: rival.file.path, count: all.length };
    if (!scoped || rankOf(rival) === 0 || isMiss(scoped.landing)) return { ...rival, sure: false, why: found };
  }
  if (rival && continues?.near === false && rankOf(rival) === 3)
    return { ...rival, sure: false, why: { id: 'file-continued', path: rival.file.path } };
  if (rival?.file.path === written && rankOf(rival) === 3 && (!scoped || isMiss(scoped.landing)))
    return { ...rival, sure: false, why: { id: 'file-in-full', path: written } };
  if (!scoped) return { why: all.length === 1 ? { id: 'file-unreadable', path: written } : binding.why };
  const settled = continues?.near === true && binding.why.id !== 'file-narrowed' && paths.length === 1;
  if (rankOf(scoped) <= 3 || settled) return { ...scoped, sure: settled, why };
  if (rival?.landing.lands === 'past-end' && all.length <= MOST_RIVALS && continues?.near !== false)
    return { ...scoped, sure: true, why };
  return {
    why: continues
      ? { id: 'file-of-lines-unknown', path: written }
      : { id: 'file-ambiguous', written, count: all.length },
  };
}

/** Why lines that do not fit the source's file may be those of another project's. */
async function doubtAbout(
  context: Context,
  claim: CitationClaim,
  { path, snapshot }: CitedFile,
): Promise<Note | undefined> {
  const inFull = claim.file.path.includes('/') && claim.file.path.endsWith(path);
  if (inFull && segmentsOf(path).length > 2) return undefined;
  const whose = await attribute(context, claim);
  if (whose.about === 'other-product' || whose.about === 'course') return whose.why;
  const own = context.course.insideSource ? undefined : courseFile(context, claim.file.path, 'anywhere');
  if (own || inFull) return own;
  const passage = context.chapter.passages[claim.passage ?? -1];
  if (isVendored(path) && passage && speaksOfUpstream(passage)) return { id: 'file-upstream', copy: path };
  return amongForeign(context, await pathIndexOf(snapshot));
}

const bindings = memoByObject((context: Context) =>
  memoByObject(async (claim: CitationClaim): Promise<CitationBinding | undefined> => {
    const binding = await bind(context, claim);
    if (!binding?.file || !isMiss(binding.landing) || claim.file.link) return binding;
    const why = await doubtAbout(context, claim, binding.file);
    return why ? { why } : binding;
  }),
);

/** The file that a citation means, and what its lines show. Undefined when the source has no such file. */
export const bindCitation = (context: Context, claim: CitationClaim) => bindings(context)(claim);
