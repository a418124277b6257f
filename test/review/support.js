import { addFinding, closeRound, gate, judgeClaim, startRound } from '../../src/index.ts';
import { smallProject } from '../support/project.js';

/** With no base, nothing can say what main changed. */
export const UNDECIDED = 'Main changed `drainQueue`.\n';

/** Leaves statements out of what a PASS needs, for tests of other things. */
export const CLAIMS_ONLY = { review: { mustJudge: ['version', 'behaviour', 'diagram'] } };

export function reviewOf(files, given) {
  const config = { ...CLAIMS_ONLY, ...given };
  const project = smallProject(files, config);
  const cwd = project.folder;
  return {
    ...project,
    configure: (settings) =>
      project.write({
        'crossreview.config.json': JSON.stringify({ source: project.source.path, ...config, ...settings }),
      }),
    start: (options) => startRound({ cwd, reviewer: 'Reviewer A', ...options }),
    judge: (id, options) => judgeClaim({ cwd, id, status: 'supported', why: 'Read it.', ...options }),
    add: (options) =>
      addFinding({ cwd, at: 'a.md:1', why: 'It misleads.', evidence: ['src/queue.ts:3-5'], ...options }),
    close: async (options) => (await closeRound({ cwd, ...options })).seal,
    reasons: async (options) => (await gate({ cwd, ...options })).reasons.map(({ id }) => id),
  };
}
