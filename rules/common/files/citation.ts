import type { FileBinding } from '../../../src/model/binding.js';
import type { CitationClaim } from '../../../src/model/claims/files.js';
import type { Context } from '../../../src/model/context.js';
import { memoByObject } from '../../../src/model/memo.js';
import type { Note } from '../../../src/model/message.js';
import type { Snapshot } from '../../../src/model/source.js';
import { showsFormat } from '../../../src/phrases/files.js';
import { isExample } from '../../../src/phrases/supposing.js';
import { pastAt } from '../../../src/resolve/attribution/past.js';
import { attribute } from '../../../src/resolve/attribution.js';
import { bindFile, candidatesFor } from '../../../src/resolve/file.js';
import { ownFile } from '../../../src/resolve/files/elsewhere.js';
import { isMostlyElsewhere, isVendored } from '../../../src/resolve/files/longer-paths.js';
import { fileAmbiguous, fileAmongForeign, filePlaceholder, fileUpstream } from '../../../src/resolve/files/messages.js';
import { pathIndexOf, segmentsOf } from '../../../src/resolve/files/path-index.js';
import { matchPath } from '../../../src/resolve/path-match.js';
import { isSidePath } from '../../../src/source/file-kinds.js';
import { type CitedFile, openCited } from './cited-file.js';
import { claimedFile } from './claimed-file.js';
import { copiedComment } from './copied-comment.js';
import { isHit, isMiss, type Landing, landIn } from './landing.js';
import { fileByContent, fileContinued, fileOfLinesUnknown, fileUnreadable } from './messages.js';
import { mayBeOfUnnamedFile } from './unnamed-file.js';

/** A citation, read against one of the files that it can mean. */
interface Attempt {
  file: CitedFile;
  landing: Landing;
}

/** `sure` says that the text can mean no other file. */
type CitationBinding = (Attempt & { sure: boolean; why: Note }) | { file?: undefined; why: Note };

const MOST_TRIED = 12;

/** It stops at the first file in which the citation lands. */
async function tryFiles(paths: readonly string[], claim: CitationClaim, snapshot: Snapshot): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const path of paths.slice(0, MOST_TRIED)) {
    const file = await openCited(snapshot, path);
    const landing = file && (await landIn(file, claim));
    if (file && landing) attempts.push({ file, landing });
    if (landing && isHit(landing)) break;
  }
  return attempts;
}

/** The other files that the words can mean: namesakes out of scope and, for bare lines, the files named earlier. */
async function rivalsOf(context: Context, claim: CitationClaim, snapshot: Snapshot): Promise<string[]> {
  const all = await candidatesFor(context, claim.file, snapshot);
  const earlier = await Promise.all((claim.file.continues?.earlier ?? []).map((path) => matchPath(path, snapshot)));
  return [...('paths' in all ? all.paths : []), ...earlier.flatMap(({ files }) => files)];
}

async function bind(
  context: Context,
  claim: CitationClaim,
  binding: FileBinding,
): Promise<CitationBinding | undefined> {
  if (!('paths' in binding)) return undefined;
  const { snapshot, paths } = binding;
  const { path: written, continues } = claim.file;
  const [first] = binding.found === 'file' ? await tryFiles(paths.slice(0, 1), claim, snapshot) : [];
  if (!first) return { why: fileUnreadable({ path: written }) };
  const why = continues ? fileContinued({ path: first.file.path }) : binding.why;
  const isNear = continues?.near !== false;
  const only = paths.length === 1 && binding.why.id !== 'file-narrowed' && isNear;
  if (isHit(first.landing)) return { ...first, sure: only, why };

  const rivals = [...new Set([...paths, ...(await rivalsOf(context, claim, snapshot))])].slice(1);
  const others = await tryFiles(rivals, claim, snapshot);
  const count = rivals.length + 1;
  const hit = others.find(({ landing }) => isHit(landing));
  if (hit) return { ...hit, sure: false, why: fileByContent({ written, path: hit.file.path, count }) };
  const stray = continues && first.landing.lands === 'past-end' && first.landing;
  if (stray && (await mayBeOfUnnamedFile(context, claim, first.file, stray.location !== undefined)))
    return { why: fileOfLinesUnknown({ path: written }) };
  if (only || !isMiss(first.landing)) return { ...first, sure: only, why };
  // Of several files, the text's own is at fault only when each of the others is too short, or lacks the name.
  const isPastEnd = ({ landing }: Attempt) => landing.lands === 'past-end';
  const lacksName = (each: Attempt) =>
    isPastEnd(each) || each.landing.lands === 'without-name' || (each.landing.lands === 'open' && !each.landing.held);
  const isAllTried = others.length === rivals.length;
  if (isPastEnd(first) && isNear && isAllTried && others.every(isPastEnd)) return { ...first, sure: true, why };
  const holdsName = first.landing.lands === 'off-name' || first.landing.lands === 'off-quote';
  if (holdsName && paths.length === 1 && others.every(lacksName)) return { ...first, sure: isNear && isAllTried, why };
  return { why: continues ? fileOfLinesUnknown({ path: written }) : fileAmbiguous({ written, count }) };
}

/** Why lines that do not fit the source's file may be those of another project's. */
export async function whyOfAnotherProject(
  context: Context,
  claim: CitationClaim,
  { path, snapshot }: CitedFile,
): Promise<Note | undefined> {
  const inFull = claim.file.path.includes('/') && claim.file.path.endsWith(path);
  if (inFull && segmentsOf(path).length > 2) return undefined;
  const whose = await attribute(context, claim);
  if (whose.about === 'other-product' || whose.about === 'course') return whose.why;
  const passage = context.chapter.passages[claim.passage ?? -1];
  // Sample output, and the reader's own files, have names that the source's examples have too.
  const isSample = context.course.insideSource && passage?.role === 'line';
  const isNamesake = isSidePath(path) && !isSidePath(claim.file.path);
  if (isSample || isNamesake || (passage && (showsFormat(passage, claim.file) || isExample(passage, claim.file))))
    return filePlaceholder({ path: claim.file.written });
  if (isVendored(path) && !isVendored(claim.file.path)) return fileUpstream({ copy: path });
  if (!inFull && isMostlyElsewhere(context, await pathIndexOf(snapshot))) return fileAmongForeign();
  return ownFile(context, claim.file.path, snapshot);
}

/** Lines that show nothing for sure fit a file only if they end within it. */
const fits = (claim: CitationClaim, { file, landing }: Attempt): boolean =>
  isHit(landing) || (!isMiss(landing) && claim.file.lines.every(({ endLine }) => endLine <= file.length + 1));

const bindings = memoByObject((context: Context) =>
  memoByObject(async (claim: CitationClaim): Promise<CitationBinding | undefined> => {
    const binding = await bind(context, claim, await claimedFile(context, claim));
    if (!binding?.file || fits(claim, binding)) return binding;
    const copied = await copiedComment(context, claim);
    if (copied || claim.file.link) return copied ? { why: copied } : binding;
    // Under a heading that names a version, authors still cite the lines of the code that they have before them.
    const { head } = context.source;
    if (binding.file.snapshot !== head) {
      const atHead = await bind(context, claim, await bindFile(context, claim, claim.file, head));
      if (atHead?.file && isHit(atHead.landing)) return atHead;
    }
    const why = pastAt(context, claim) ?? (await whyOfAnotherProject(context, claim, binding.file));
    return why ? { why } : binding;
  }),
);

/** The file that a citation means, and what its lines show. Undefined when the source has no such file. */
export const bindCitation = (context: Context, claim: CitationClaim) => bindings(context)(claim);
