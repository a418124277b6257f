import type { FileBinding } from '../../../src/model/binding.js';
import type { CitationClaim, PathClaim } from '../../../src/model/claims/files.js';
import type { Context } from '../../../src/model/context.js';
import { memoByObject } from '../../../src/model/memo.js';
import { bindFile } from '../../../src/resolve/file.js';
import { bindSnapshot } from '../../../src/resolve/snapshot.js';
import { copiedComment } from './copied-comment.js';

export type FileClaim = PathClaim | CitationClaim;

async function bindAtItsSnapshot(context: Context, claim: FileClaim): Promise<FileBinding> {
  if (claim.file.link) return bindFile(context, claim, claim.file, context.source.head);
  const bound = await bindSnapshot(context, claim);
  return bound.snapshot ? bindFile(context, claim, claim.file, bound.snapshot) : { found: 'elsewhere', why: bound.why };
}

const bindings = memoByObject((context: Context) =>
  memoByObject(async (claim: FileClaim): Promise<FileBinding> => {
    const binding = await bindAtItsSnapshot(context, claim);
    const why = binding.found === 'absent' && (await copiedComment(context, claim));
    return why ? { found: 'elsewhere', why } : binding;
  }),
);

/** The file of a path or citation, at the snapshot that its sentence or link speaks of. */
export const claimedFile = (context: Context, claim: FileClaim): Promise<FileBinding> => bindings(context)(claim);
