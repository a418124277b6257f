import { bindCitation } from '../../rules/common/files/citation.js';
import { claimedFile, type FileClaim } from '../../rules/common/files/claimed-file.js';
import { isMiss } from '../../rules/common/files/landing.js';
import { rewriteCommit, rewriteLines, rewritePath } from '../../rules/common/files/rewrite.js';
import type { Step } from '../../rules/common/versions/code-change.js';
import type { CitationClaim, FileMention, PathClaim } from '../model/claims/files.js';
import { WORKTREE } from '../model/commit.js';
import type { Context } from '../model/context.js';
import { DRIFT_STATES, type DriftState } from '../model/drift.js';
import { memoByObject } from '../model/memo.js';
import type { LineRange } from '../model/position.js';
import { type Contradicted, defineRule, type Edit, type Pointer, type Rule } from '../model/rule.js';
import type { Snapshot } from '../model/source.js';
import { changeOfFile } from '../resolve/differences.js';
import { fileNarrowed } from '../resolve/files/messages.js';
import { type Followed, follow, pathAfter } from './follow.js';
import { citedCodeChanged, citedCodeGone, citedCodeMoved } from './messages.js';

const MANY_NAMESAKES = 20;

type Finding = { state: DriftState } & Pick<Contradicted, 'problem' | 'evidence' | 'edits'>;

const spelt = (path: string, ranges: readonly LineRange[]): string =>
  [path, ranges.map(({ line, endLine }) => (endLine > line ? `${line}-${endLine}` : line)).join(',')]
    .filter(Boolean)
    .join(':');

const pointers = ({ commit }: Snapshot, path: string, ranges: readonly LineRange[]): Pointer[] =>
  ranges.map(({ line, endLine }) => ({ commit, path, line, endLine }));

/** Undefined when some part cannot be rewritten in place. */
function editsFor(
  { chapter }: Context,
  { after }: Step,
  file: FileMention,
  from: string,
  now: Followed,
): Edit[] | undefined {
  const edits = [
    spelt('', file.lines) === spelt('', now.ranges) ? [] : rewriteLines(file, now.ranges),
    now.path === from ? [] : rewritePath(chapter.document.text, file, from, now.path),
    file.link ? after.commit !== WORKTREE && rewriteCommit(file, after.commit) : [],
  ];
  return edits.every((each) => Array.isArray(each)) ? edits.flat() : undefined;
}

function findingFor(
  context: Context,
  step: Step,
  file: FileMention,
  from: string,
  now: Followed | undefined,
): Finding | undefined {
  const was = spelt(from, file.lines);
  const earlier = pointers(step.before, from, file.lines);
  if (!now) return { state: 'broke', problem: citedCodeGone({ was }), evidence: earlier };
  const is = spelt(now.path, now.ranges);
  const evidence = [...earlier, ...pointers(step.after, now.path, now.ranges)];
  if (now.change && now.change !== 'comments')
    return { state: 'changed', problem: citedCodeChanged({ was, is, change: now.change }), evidence };
  if (was === is && !file.link) return undefined;
  return {
    state: 'moved',
    problem: citedCodeMoved({ was, is }),
    evidence,
    edits: editsFor(context, step, file, from, now),
  };
}

async function followCitation(context: Context, step: Step, claim: CitationClaim): Promise<Finding | undefined> {
  const binding = await bindCitation(context, claim);
  // What was wrong at base, or cites another snapshot, has not drifted.
  if (!binding?.file || binding.file.snapshot.commit !== step.before.commit || isMiss(binding.landing))
    return undefined;
  const { path } = binding.file;
  const { why, landing } = binding;
  // Lines that name nothing, in one of many namesakes that only distant text points to, may be any file's.
  const narrowed = fileNarrowed.factsOf(why);
  const guessed =
    why.id === 'file-ambiguous' ||
    why.id === 'file-by-content' ||
    (narrowed && narrowed.count > MANY_NAMESAKES && narrowed.level !== 'sentence');
  if (guessed && landing.lands === 'open' && !landing.held) return undefined;
  const finding = findingFor(context, step, claim.file, path, await follow(step, path, claim.file.lines));
  const inFull = path === claim.file.path && claim.file.continues?.near !== false;
  return finding && !binding.sure && !inFull && binding.landing.lands === 'open'
    ? { ...finding, edits: undefined }
    : finding;
}

/** A permalink to a whole file or folder. A plain path that is gone is the check's to report. */
async function followLink(context: Context, step: Step, claim: PathClaim): Promise<Finding | undefined> {
  const binding = claim.file.link && (await claimedFile(context, claim));
  const from =
    binding && 'paths' in binding && binding.snapshot.commit === step.before.commit ? binding.paths[0] : undefined;
  if (from === undefined) return undefined;
  const { before, after } = step;
  const entries = await after.entries();
  if (binding?.found === 'folder') {
    const kept = [...entries.keys()].some((path) => path.startsWith(`${from}/`));
    return findingFor(context, step, claim.file, from, kept ? { path: from, ranges: [] } : undefined);
  }
  const path = await pathAfter(step, from);
  if (path === undefined) return findingFor(context, step, claim.file, from, undefined);
  const same = (await before.entries()).get(from)?.blob === entries.get(path)?.blob;
  const change = same ? undefined : ((await changeOfFile(before, from, after, path)) ?? 'behaviour');
  return findingFor(context, step, claim.file, from, { path, ranges: [], change });
}

/** Rules, each named after the state that it reports, that follow the citations of docs written for base to `after`. */
export function driftRules(after: Snapshot): Rule[] {
  const findings = memoByObject((context: Context) => {
    const step = { source: context.source, before: context.source.head, after };
    return memoByObject((claim: FileClaim) =>
      claim.kind === 'path' ? followLink(context, step, claim) : followCitation(context, step, claim),
    );
  });
  return DRIFT_STATES.map((id) =>
    defineRule({
      id,
      kinds: ['citation', 'path'],
      async check(claim, context) {
        const { state, ...finding } = (await findings(context)(claim)) ?? {};
        return state === id && 'problem' in finding
          ? { status: 'contradicted', severity: 'warning', ...finding }
          : undefined;
      },
    }),
  );
}
