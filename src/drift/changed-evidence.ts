import { changeInDeclaration, counterparts, type Step } from '../../rules/common/versions/code-change.js';
import { isDistinctive } from '../document/mentions/names/shape.js';
import type { Note } from '../model/message.js';
import type { Result } from '../model/report.js';
import type { Pointer } from '../model/rule.js';
import type { Located } from '../model/source.js';
import { qualifiedName } from '../resolve/versions/declaration-changes.js';
import { isUnchanged } from '../resolve/versions/gaps.js';
import { declarationsAround, follow, pathAfter } from './follow.js';
import { evidenceChanged, quotedCodeChanged } from './messages.js';

interface ChangedEvidence {
  message: Note;
  evidence: Pointer[];
}

async function changedQuote(step: Step, pointer: Pointer): Promise<ChangedEvidence | undefined> {
  const { path, line, endLine } = pointer;
  const now = await follow(step, path, [pointer]);
  if (now?.change !== 'behaviour' && now?.change !== 'types') return undefined;
  const after = now.ranges.map((range) => ({ ...range, commit: step.after.commit, path: now.path }));
  const message = quotedCodeChanged({ place: `${path}:${line}-${endLine}`, change: now.change });
  return { message, evidence: [pointer, ...after] };
}

/** The declaration that a symbol's evidence is, if the sentence surely means it and a change to it says something. */
function namedBy({ quote }: Result, around: readonly Located[], pointer: Pointer): Located | undefined {
  return around.find(({ name, owners, line, kind, local }) => {
    const telling = isDistinctive(name) || owners.some((owner) => quote.includes(owner));
    // A class changes with any of its members.
    return (
      line === pointer.line && !local && !['class', 'module', 'key'].includes(kind) && telling && quote.includes(name)
    );
  });
}

async function changedDeclaration(step: Step, result: Result, pointer: Pointer): Promise<ChangedEvidence | undefined> {
  const around = await declarationsAround(step, { ...pointer, endLine: pointer.line });
  const old = result.kind === 'symbol' ? namedBy(result, around, pointer) : around.findLast(({ hasBody }) => hasBody);
  const [now] = old ? await counterparts(step.after, await pathAfter(step, old.path), old) : [];
  const changed = now && (await changeInDeclaration(step, now));
  if (!now || changed?.change !== 'behaviour' || changed.unmatched) return undefined;
  return { message: evidenceChanged({ name: qualifiedName(now), path: now.path }), evidence: changed.evidence };
}

/** The code behind a result at the earlier snapshot, if it behaves otherwise at the later one. */
export async function changedEvidence(step: Step, result: Result): Promise<ChangedEvidence | undefined> {
  const { kind, evidence } = result;
  // Of a name with several declarations, it is not known which the author read.
  if (!['symbol', 'quote', 'behaviour', 'diagram'].includes(kind) || (kind === 'symbol' && evidence.length > 1))
    return undefined;
  for (const { commit, path, line, endLine } of evidence) {
    if (commit !== step.before.commit || (await isUnchanged(step, path))) continue;
    const pointer = { commit, path, line, endLine };
    const changed = await (kind === 'quote' ? changedQuote(step, pointer) : changedDeclaration(step, result, pointer));
    if (changed) return changed;
  }
  return undefined;
}

/** The code that some quotes lie in, at both ends, where it differs. */
export async function changedAround(step: Step, quotes: readonly Omit<Pointer, 'note'>[]): Promise<Pointer[]> {
  for (const quote of quotes) {
    if (quote.commit !== step.before.commit || (await isUnchanged(step, quote.path))) continue;
    const around = await declarationsAround(step, quote);
    const { line, endLine } = around.findLast(({ local }) => !local) ?? quote;
    const old = { commit: quote.commit, path: quote.path, line, endLine };
    const now = await follow(step, old.path, [old]);
    if (!now) return [old];
    if (now.change)
      return [old, ...now.ranges.map((range) => ({ ...range, commit: step.after.commit, path: now.path }))];
  }
  return [];
}
