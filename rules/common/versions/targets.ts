import type { ChangeClaim, Subject } from '../../../src/model/claims/versions.js';
import type { Context } from '../../../src/model/context.js';
import type { Span } from '../../../src/model/position.js';
import type { Outcome } from '../../../src/model/rule.js';
import type { Located, Snapshot } from '../../../src/model/source.js';
import { meansProduct } from '../../../src/resolve/attribution/products.js';
import { resolveName } from '../../../src/resolve/candidates.js';
import { bindFile, candidatesFor } from '../../../src/resolve/file.js';
import { nameOf } from '../../../src/resolve/files/path-index.js';
import { canProve } from '../../../src/resolve/policy.js';
import { isChangelog } from '../../../src/resolve/versions/changelog.js';
import { qualifiedName } from '../../../src/resolve/versions/declaration-changes.js';
import { isCodeOrConfig, isTestPath } from '../../../src/source/file-kinds.js';
import { manifestsOf } from '../../../src/source/manifests.js';
import { subjectNotCompared } from './messages.js';
import { placeOf } from './verdicts.js';

const MOST_CANDIDATES = 6;
/** How near a package must stand to the verb to be its object, and a file's name to the package to be its file. */
const NEAR_WORDS = 3;
const COMMON_STEM = /^(?:index|main|lib|mod|types?|utils?|config|errors?|package|client|server)$/;

/** Code that can be compared between snapshots. */
export type Piece = { path: string; declaration?: Located; folder?: boolean };

/** What some words of a claim mean. They hold if they do for any one piece. */
export interface Target {
  name: string;
  span?: Span;
  pieces: Piece[];
}

async function piecesOf(context: Context, claim: ChangeClaim, subject: Subject, snapshot: Snapshot): Promise<Piece[]> {
  const place = placeOf(claim, subject);
  if (subject.type === 'file') {
    // The entries around one in a changelog say nothing of which namesake it means.
    const binding = await (isChangelog(context.chapter)
      ? candidatesFor(context, subject, snapshot)
      : bindFile(context, place, subject, snapshot));
    return 'paths' in binding ? binding.paths.map((path) => ({ path, folder: binding.found === 'folder' })) : [];
  }
  if (meansProduct(context.source, subject)) return [];
  const candidates = (await resolveName(context, place, subject, snapshot)).filter(({ certainty }) =>
    canProve(certainty),
  );
  const pieces = await Promise.all(
    candidates.slice(0, MOST_CANDIDATES + 1).map(async ({ declaration: each }) => {
      const abstract = each.parameters && !each.hasBody && each.owners.length > 0;
      const bodies = [each, ...(abstract ? await snapshot.implementations(each) : [])];
      return bodies.map((declaration) => ({ path: declaration.path, declaration }));
    }),
  );
  return pieces.flat();
}

const stemOf = (path: string): string => nameOf(path).replace(/\.\w+$/, '');

/** A package named in plain words, or those of its files that the words go on to name: "file-tools write/edit". */
async function targetInWords({ words }: ChangeClaim, snapshot: Snapshot): Promise<Target | undefined> {
  const { packages } = await manifestsOf(snapshot);
  const lower = words.map((word) => word.toLowerCase());
  // A one-word name is too often just a word.
  const at = lower.findIndex((word) => /[-_]/.test(word) && packages.get(word)?.length === 1);
  const name = lower[at] ?? '';
  const folder = packages.get(name)?.[0];
  if (!folder) return undefined;
  const beside = lower
    .slice(Math.max(0, at - NEAR_WORDS + 1), at + NEAR_WORDS + 1)
    .filter((word) => word !== name && !COMMON_STEM.test(word));
  const files = [...(await snapshot.entries()).keys()].filter(
    (path) =>
      path.startsWith(`${folder}/`) &&
      isCodeOrConfig(path) &&
      !isTestPath(path) &&
      beside.includes(stemOf(path).toLowerCase()),
  );
  const isObject = at < NEAR_WORDS || (lower[at - 1] === 'in' && at === lower.length - 1);
  if (files.length === 0) return isObject ? { name, pieces: [{ path: folder, folder: true }] } : undefined;
  return {
    name: files.map((path) => path.slice(folder.length + 1)).join(', '),
    pieces: files.map((path) => ({ path })),
  };
}

/** The code that a claim says was, or was not, changed. Subjects that cannot be told are left out. */
export async function targetsOf(context: Context, claim: ChangeClaim, snapshot: Snapshot): Promise<Target[]> {
  const targets: Target[] = [];
  for (const subject of claim.subjects.slice(0, 2 * MOST_CANDIDATES)) {
    const pieces = await piecesOf(context, claim, subject, snapshot);
    const distinct = new Set(
      pieces.map(({ path, declaration }) => `${path} ${declaration ? qualifiedName(declaration) : ''}`),
    );
    if (distinct.size > 0 && distinct.size <= MOST_CANDIDATES)
      targets.push({ name: subject.written, span: subject.span, pieces });
  }
  if (targets.some(({ pieces }) => pieces.some(({ folder }) => !folder))) return targets;
  const worded = await targetInWords(claim, snapshot);
  return worded ? [worded] : targets;
}

/** What holds for some subjects of a claim is no proof for one that could not be told. */
export function leftOut({ subjects }: ChangeClaim, targets: readonly Target[]): Outcome | undefined {
  const subject = subjects.find(({ span }) => targets.every((target) => target.span && target.span !== span));
  return subject && { status: 'unverified', reason: subjectNotCompared({ name: subject.written }) };
}
