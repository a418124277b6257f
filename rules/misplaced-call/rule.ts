import { defineRule } from '../../src/model/rule.js';
import { resolveName } from '../../src/resolve/candidates.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { contradiction, cuesAt } from '../../src/resolve/policy.js';
import { isCodeOrConfig, isSidePath } from '../../src/source/file-kinds.js';
import { claimedFile } from '../common/files/claimed-file.js';
import { callBeside } from '../common/files/placed-names.js';
import { callMisplaced } from './messages.js';

export default defineRule({
  id: 'misplaced-call',
  kinds: ['path'],
  async check(claim, context) {
    const call = callBeside(context.chapter, claim);
    const file = call && (await claimedFile(context, claim));
    if (!call || file?.found !== 'file' || !file.paths.every(isCodeOrConfig)) return undefined;
    const { snapshot, paths } = file;
    const name = call.parts.at(-1) ?? '';
    // A chain gives either the file that declares a function or the one that calls it.
    if ((await snapshot.occurrences(name, { paths, limit: 1, withTests: true })).length > 0) return undefined;
    const candidates = await resolveName(context, claim, call, snapshot);
    const real = candidates.find(({ declaration }) => declaration.parameters && !isSidePath(declaration.path));
    if (!real) return undefined;
    const problem = callMisplaced({ name, cited: paths[0] ?? '', real: real.declaration.path });
    const finding = { problem, binding: file.why, evidence: [pointerTo(snapshot, real.declaration)] };
    return contradiction(finding, real.certainty, { ...(await cuesAt(context, claim)), loose: true });
  },
});
