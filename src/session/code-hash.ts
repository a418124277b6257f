import { resolve } from 'node:path';
import { memoByObject, remembered } from '../model/memo.js';
import type { Snapshot } from '../model/source.js';
import { isProgramOrScript } from '../source/file-kinds.js';
import { hasOwnName, isSavedOutput } from '../source/own-files.js';
import { hashOf } from '../text/hash.js';
import { isMarkdown } from './chapters.js';
import type { Session, SessionSource } from './session.js';
import { reviewsFolder } from './settings.js';
import { pathWithin, relativePath } from './walk.js';

/** The source in whose work tree the docs lie. */
export const sourceAround = ({ sources, folder }: Session): SessionSource | undefined =>
  sources.find(({ root }) => pathWithin(root, folder) !== undefined);

/** The gate holds every sealed round against the same head. */
const hashesOf = memoByObject((_: Session) => new WeakMap<Snapshot, Promise<string>>());

/** A hash of a snapshot's files that stays the same when only docs, reviews and reports are committed. */
export const codeHash = (session: Session, source: SessionSource, snapshot: Snapshot): Promise<string> =>
  remembered(hashesOf(session), snapshot, () => hashCode(session, source, snapshot));

async function hashCode(session: Session, { root }: SessionSource, snapshot: Snapshot): Promise<string> {
  const reviews = `${relativePath(root, reviewsFolder(session))}/`;
  const ownFiles = [session.configFile, session.config.baseline].flatMap((file) =>
    file ? relativePath(root, resolve(session.folder, file)) : [],
  );
  const code: string[] = [];
  for (const [path, { blob }] of await snapshot.blobs()) {
    // A project may keep code of its own in a folder called reports.
    const isReview = path.startsWith(reviews) && !isProgramOrScript(path);
    if (isReview || isMarkdown(path) || hasOwnName(path) || ownFiles.includes(path)) continue;
    if (!(await isSavedOutput(snapshot, path))) code.push(path, blob);
  }
  return hashOf(code);
}
