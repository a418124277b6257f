import { WORKTREE } from '../../src/model/commit.js';
import type { Context } from '../../src/model/context.js';
import { memoByObject, remembered } from '../../src/model/memo.js';
import type { Source } from '../../src/model/source.js';
import { bindLink } from '../../src/resolve/files/permalink.js';
import { bindSnapshot } from '../../src/resolve/snapshot.js';
import { isMarkdownFile } from '../../src/source/conventions.js';
import type { FileClaim } from '../common/files/claimed-file.js';

interface LooseRef {
  ref: string;
  moving: boolean;
  /** The chapter's links that point at it, in order. */
  claims: FileClaim[];
}

/** Uncommitted files have no commit to link to, so the one under them stands in. */
export const lastCommit = async ({ head, at }: Source): Promise<string> =>
  ((head.commit === WORKTREE && (await at('HEAD'))) || head).commit;

/** The branches and undeclared commits at which a chapter's permalinks point, by the first link to each. */
export const looseRefsOf = memoByObject(async (context: Context): Promise<Map<FileClaim, LooseRef>> => {
  const { source, chapter, course } = context;
  // A project's own docs move with its branch, and link to a commit so that the lines stay put.
  if (course.insideSource) return new Map();
  const aliased = await Promise.all(Object.values(source.aliases).map((ref) => source.at(ref)));
  const declared = new Set([
    await lastCommit(source),
    ...[source.base, ...aliased].map((snapshot) => snapshot?.commit),
  ]);
  const refs = new Map<string, LooseRef>();
  for (const claim of chapter.claims) {
    if ((claim.kind !== 'path' && claim.kind !== 'citation') || !claim.file.link || claim.file.continues) continue;
    const { link, path } = claim.file;
    // A raw file is for a program to fetch, and is meant to follow its branch.
    if (/\/raw[./]/.test(chapter.document.text.slice(link.span.start, link.span.end))) continue;
    // So is a page that is linked as a whole, such as a README.
    if (claim.kind === 'path' && isMarkdownFile(path)) continue;
    const bound = await bindLink(source, link, path);
    if (!bound.snapshot) continue;
    const { moving, snapshot } = bound;
    if (!moving && declared.has(snapshot.commit)) continue;
    if (!moving && (await bindSnapshot(context, claim)).snapshot?.commit === snapshot.commit) continue;
    remembered(refs, link.ref, () => ({ ref: link.ref, moving, claims: [] })).claims.push(claim);
  }
  return new Map([...refs.values()].map((ref) => [ref.claims[0] as FileClaim, ref]));
});
