import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Passage } from '../../src/model/chapter.js';
import type { Context } from '../../src/model/context.js';
import type { Note } from '../../src/model/message.js';
import type { Snapshot } from '../../src/model/source.js';
import { isPersonal, showsFormat } from '../../src/phrases/files.js';
import { isExample, isInSpeech } from '../../src/phrases/supposing.js';
import { tellingOfPast } from '../../src/phrases/time.js';
import { attribute } from '../../src/resolve/attribution.js';
import { pathInSource } from '../../src/resolve/file.js';
import { matchesOnlyExamples } from '../../src/resolve/files/elsewhere.js';
import { inForeignTree } from '../../src/resolve/files/foreign-trees.js';
import { fileAtRunTime, fileLinked } from '../../src/resolve/files/messages.js';
import { folderOf, type PathIndex, pathIndexOf } from '../../src/resolve/files/path-index.js';
import { isReal } from '../../src/resolve/path-match.js';
import { cuesAt } from '../../src/resolve/policy.js';
import { isTestPath } from '../../src/source/file-kinds.js';
import type { FileClaim } from '../common/files/claimed-file.js';
import { type Fate, fateOf } from './former-path.js';
import { type Grounds, groundsOf } from './grounds.js';
import { inventedByChapter } from './invented.js';
import { fileInAbsentFolder, fileInHistory, fileOfExample, fileOfThePast, fileUnclaimed } from './messages.js';
import { isNearlyReal, isSlipOfPen, knownFolders, nearestPath } from './nearest.js';
import { headsOwnExample, inImaginedTree, isCommandArgument, isUnderExampleLabel } from './own-example.js';

type Verdict =
  | (Grounds & { fate?: Fate })
  /** The path need not be in this source. */
  | { certainty?: undefined; why: Note };

/** A path that a snapshot lacks, and where it is written. */
interface Case {
  context: Context;
  claim: FileClaim;
  passage?: Passage;
  path: string;
  snapshot: Snapshot;
  index: PathIndex;
  /** Whether it is a real path mistyped, which is reported in an exercise or a comparison too. */
  slip: boolean;
}

const MOST_SEARCHED = 30;

/** How surely a path that a snapshot lacks is a mistake, and why. */
export async function explainAbsence(
  context: Context,
  claim: FileClaim,
  snapshot: Snapshot,
): Promise<Verdict & { path: string; nearest?: string }> {
  const { link } = claim.file;
  const path = link ? claim.file.path : await pathInSource(context, claim.file, snapshot);
  const index = await pathIndexOf(snapshot);
  const passage = context.chapter.passages[claim.passage ?? -1];
  const verdict: Verdict = link
    ? {
        certainty: 'exact',
        why: fileLinked({ ref: link.ref }),
        fate: await fateOf(context.source, path, snapshot),
      }
    : await weigh({ context, claim, passage, path, snapshot, index, slip: isSlipOfPen(index, path) });
  return { ...verdict, path, nearest: verdict.certainty && nearestPath(index, path) };
}

async function weigh(absent: Case): Promise<Verdict> {
  const { context, claim, passage, path, snapshot, index } = absent;
  const { file } = claim;
  const disowned = await disownedByText(absent);
  if (disowned) return { why: disowned };
  const grounds = groundsOf(file, passage?.role, path, index);
  const hasFolder = path.includes('/');
  // A name alone, such as `config.json`, may be that of some file in any history.
  const fate = grounds || hasFolder ? await fateOf(context.source, path, snapshot) : undefined;
  const cue = fate && passage && tellingOfPast(passage, file);
  if (cue) return { why: fileOfThePast({ path, cue }) };
  const whyNot = fate && hasFolder ? undefined : await whyNotOfSource(absent, grounds);
  if (whyNot) return { why: whyNot };
  if (!fate && passage && isCommandArgument(passage, file) && !absent.slip && !isNearlyReal(index, path))
    return { why: fileOfExample({ path }) };
  if (!fate) return grounds ?? { why: fileUnclaimed({ path }) };
  const proven = hasFolder || file.lines.length > 0 || fate.renamedTo !== undefined;
  return { certainty: proven ? 'exact' : 'lexical', why: fileInHistory({ commit: fate.lastCommit }), fate };
}

/** Why the text does not say that the source has the path, whatever the source once had. */
async function disownedByText({ context, claim, passage, path, index, slip }: Case): Promise<Note | undefined> {
  const { parent, lines } = claim.file;
  // A tree's dead folder is one finding, however much is drawn in it.
  if (parent && !isReal(index, parent) && !context.source.names.includes(parent.slice(0, -1).toLowerCase())) {
    return fileInAbsentFolder({ folder: parent });
  }
  if (passage && !path.includes('/') && isInSpeech(passage, claim.file)) return fileUnclaimed({ path });
  const whose = await attribute(context, claim);
  if (slip && whose.about !== 'negation') return undefined;
  // Nobody cites the lines of a file that is yet to be written.
  if (whose.about !== 'source' && !(whose.about === 'exercise' && lines.length > 0)) return whose.why;
  const { why } = whose.about === 'source' && lines.length === 0 ? await cuesAt(context, claim) : {};
  if (why) return why;
  return (await headsOwnExample(context, claim)) ? fileOfExample({ path }) : undefined;
}

/** Why a path that looks like the source's own may not be. */
async function whyNotOfSource(
  { context, claim, passage, path, index, slip }: Case,
  grounds?: Grounds,
): Promise<Note | undefined> {
  const { file } = claim;
  const foreign = inForeignTree(context, index, file);
  if (foreign || slip) return foreign;
  const folders = knownFolders(index, path).folders.map((folder) => `${folder}/`);
  if (file.lines.length === 0 && matchesOnlyExamples(context, path, folders)) return fileUnclaimed({ path });
  if (await isNameInFolder(path, context.source.head)) return fileUnclaimed({ path });
  if (grounds?.certainty === 'lexical' && passage && showsFormat(passage, file)) return fileUnclaimed({ path });
  const invented = inventedByChapter(context.chapter, index, file.path);
  if (grounds?.certainty === 'lexical' && isUnderExampleLabel(context.chapter, claim.block))
    return fileOfExample({ path });
  if (invented || !grounds || file.lines.length > 0) return invented;
  const inPassing = passage && (tellingOfPast(passage, file) || isExample(passage, file) || isPersonal(passage));
  if (grounds.certainty === 'lexical' && (inPassing || inImaginedTree(context, index, claim)))
    return fileUnclaimed({ path });
  return (await isNamedInCode(path, context.source.head)) ? fileAtRunTime({ path }) : undefined;
}

/** `src/pool/open_pool`, where a file of that folder declares the name. */
async function isNameInFolder(path: string, snapshot: Snapshot): Promise<boolean> {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const declaring =
    name !== path && isDistinctive(name) && !name.includes('.') ? await snapshot.filesDeclaring(name) : [];
  return declaring.some((file) => `/${folderOf(file)}`.endsWith(`/${folderOf(path)}`));
}

/** A path that the product's code spells out is one that it makes or looks for, or the name of an event. */
async function isNamedInCode(path: string, snapshot: Snapshot): Promise<boolean> {
  const text = path.replace(/^\.\/|\/$/g, '');
  const paths = (await snapshot.filesWith(text)).filter((each) => !isTestPath(each)).slice(0, MOST_SEARCHED);
  return paths.length > 0 && (await snapshot.occurrences(text, { limit: 1, paths })).length > 0;
}
