import type { Context } from '../../src/model/context.js';
import type { Note } from '../../src/model/message.js';
import type { Snapshot } from '../../src/model/source.js';
import { showsFormat } from '../../src/phrases/files.js';
import { isExample, isInSpeech } from '../../src/phrases/supposing.js';
import { tellingOfPast } from '../../src/phrases/time.js';
import { solutionOver } from '../../src/resolve/attribution/imagined.js';
import { storyOver } from '../../src/resolve/attribution/past.js';
import { attribute } from '../../src/resolve/attribution.js';
import { pathInSource } from '../../src/resolve/file.js';
import { isUsualPlace } from '../../src/resolve/files/elsewhere.js';
import { fileAtRunTime, fileLinked, filePlaceholder } from '../../src/resolve/files/messages.js';
import { pathIndexOf } from '../../src/resolve/files/path-index.js';
import { cuesAt } from '../../src/resolve/policy.js';
import type { FileClaim } from '../common/files/claimed-file.js';
import { declaredUnder } from '../common/files/labelled-fence.js';
import { fateOf } from './former-path.js';
import { type Grounds, groundsOfPath } from './grounds.js';
import { madeByReader, mayBeMade } from './made-by-reader.js';
import { fileLikeSource, fileOfThePast, fileUnclaimed } from './messages.js';
import { hasSlot, headsFence, isInSampleFolder, type Missing, mayMeanSource, namesakesOf } from './missing.js';
import { isMisspelt, nearestPath } from './nearest.js';
import { groundsOfLink } from './relative-link.js';

/** With no certainty, the path need not be in this source. */
type Verdict = Grounds | { certainty?: undefined; why: Note };

/** Why the text does not say that the source has the path. */
async function whyNotAsserted({ context, claim, passage, path, index }: Missing): Promise<Note | undefined> {
  const { file } = claim;
  if (passage && (showsFormat(passage, file) || isInSpeech(passage, file))) return fileUnclaimed({ path });
  const { why } = await cuesAt(context, claim);
  if (file.lines.length === 0 && !file.relative) return why ?? madeByReader(context.chapter, index, file.path);
  // Nobody links to a file that is yet to be written, or cites its lines.
  return why && (await attribute(context, claim)).about !== 'exercise' ? why : undefined;
}

/** A path that the product's code spells out is one that it makes or looks for. */
async function isSpeltInCode(path: string, snapshot: Snapshot): Promise<boolean> {
  return (await snapshot.occurrences(path.replace(/^\.\/|\/$/g, ''), { limit: 1, withTests: false })).length > 0;
}

const DRAWN = /[│└├→]|->/;

/** A plain fence that draws nothing is as often a prompt, a transcript or a tool's output, whose paths are somebody else's. */
function amongSamples({ claim: { file }, passage }: Missing, grounds: Grounds | undefined): Grounds | undefined {
  if (!grounds || passage?.role !== 'line' || file.parent !== undefined || DRAWN.test(passage.prose.text))
    return grounds;
  if (isUsualPlace(file.path)) return undefined;
  return file.lines.length > 0 ? grounds : { ...grounds, certainty: 'lexical' };
}

async function weigh(missing: Missing): Promise<Verdict> {
  const { context, claim, passage, path, snapshot } = missing;
  const { file } = claim;
  const unclaimed = { why: fileUnclaimed({ path }) };
  if (file.link) {
    const fate = await fateOf(context.source, path, snapshot);
    return { certainty: 'exact', why: fileLinked({ ref: file.link.ref }), fate };
  }
  if (isMisspelt(missing.index, path))
    return { certainty: path.includes('/') ? 'exact' : 'lexical', why: fileLikeSource() };
  const isLink = file.relative && context.course.insideSource;
  if (!isLink && !mayMeanSource(missing)) return unclaimed;
  const why = await whyNotAsserted(missing);
  if (why) return { why };
  if (isLink) return (await groundsOfLink(missing)) ?? unclaimed;
  const grounds = amongSamples(missing, await groundsOfPath(missing));
  const cue = grounds && passage && tellingOfPast(passage, file);
  const past = cue ?? (headsFence(missing) ? storyOver(context.chapter, claim) : undefined);
  if (past && grounds?.fate) return { why: fileOfThePast({ path, cue: past }) };
  if (!grounds || grounds.fate) return grounds ?? unclaimed;
  if (cue || (passage && isExample(passage, file))) return unclaimed;
  if (file.lines.length > 0) return grounds;
  if (isInSampleFolder(missing) || hasSlot(missing)) return { why: filePlaceholder({ path }) };
  const proposed = solutionOver(context.chapter, claim);
  if (proposed) return { why: proposed };
  if (await isSpeltInCode(path, snapshot)) return { why: fileAtRunTime({ path }) };
  // A file that is to be made has no namesake in another folder.
  if (!passage || namesakesOf(missing).length > 0 || !mayBeMade(context.chapter, passage)) return grounds;
  return grounds.certainty === 'lexical' ? unclaimed : { ...grounds, certainty: 'lexical' };
}

/** How surely a path that a snapshot lacks is a mistake, and why. */
export async function explainAbsence(
  context: Context,
  claim: FileClaim,
  snapshot: Snapshot,
): Promise<Verdict & { path: string; nearest?: string }> {
  const path = claim.file.link ? claim.file.path : await pathInSource(context, claim.file, snapshot);
  const index = await pathIndexOf(snapshot);
  const passage = context.chapter.passages[claim.passage ?? -1];
  const verdict = await weigh({ context, claim, passage, path, snapshot, index });
  if (!verdict.certainty) return { ...verdict, path };
  const shown = await declaredUnder(context.chapter, claim.file, snapshot);
  return { ...verdict, path, nearest: shown?.path ?? nearestPath(index, path) };
}
