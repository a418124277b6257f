import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Outcome } from '../../../src/model/rule.js';
import { speaksOfTests } from '../../../src/phrases/names/nouns.js';
import { isTypeName } from '../../../src/phrases/names/ownership.js';
import { fateOfName } from '../../../src/resolve/name-fate.js';
import { productFiles } from '../../../src/resolve/names/anchors.js';
import { blockAt, cellsAround, headingsOver, leadInsOf } from '../../../src/resolve/names/layout.js';
import { supportedBy, type Use } from '../../../src/resolve/names/uses.js';
import { isSettingsFile } from '../../../src/source/file-kinds.js';
import { judgeAbsence } from './absence.js';
import { nameOnlyBeside, nameOnlyInData } from './messages.js';
import { asPlaceInTree, isGivenAsCode } from './unspelt.js';

export function isAboutTests({ context: { chapter }, place: { block } }: Lookup): boolean {
  const blocks = [
    block,
    ...cellsAround(chapter, block).row,
    ...leadInsOf(chapter, block),
    ...headingsOver(chapter, block),
  ];
  return [chapter.path, ...blocks.map((each) => blockAt(chapter, each).prose.text)].some(speaksOfTests);
}

/** Whether a name that the text gives as a function, field or class is now only what a file is called. */
async function isOnlyModule(lookup: Lookup, claim: SymbolClaim, word: string): Promise<boolean> {
  const isClass = claim.name.code && isTypeName(claim.name) && isDistinctive(word);
  if (!(isGivenAsCode(claim) || isClass) || productFiles(await lookup.snapshot.filesDeclaring(word)).length > 0)
    return false;
  return (await asPlaceInTree(lookup, word)) !== undefined;
}

/** What a use of a name proves. Tests, examples and the names of files prove nothing about the product. */
export async function judgeUse(
  lookup: Lookup,
  claim: SymbolClaim,
  text: string,
  use: Use,
): Promise<Outcome | undefined> {
  const { context, snapshot } = lookup;
  const { path } = use.pointer;
  const unverified = (say: typeof nameOnlyBeside): Outcome | undefined =>
    claim.name.code || claim.name.call
      ? { status: 'unverified', reason: say({ name: text, path }), evidence: [use.pointer] }
      : undefined;
  const isBeside = use.isSide || (await isOnlyModule(lookup, claim, text));
  if (!isBeside) {
    const isOnlyData =
      claim.name.call && isSettingsFile(path) && productFiles(await snapshot.filesWith(text)).every(isSettingsFile);
    return isOnlyData ? unverified(nameOnlyInData) : supportedBy(use, text);
  }
  const place = isGivenAsCode(claim) || !/[-/]/.test(text) ? undefined : await asPlaceInTree(lookup, text);
  if (place) return place;
  const isTelling = claim.name.code && (isDistinctive(text) || /\w\W\w/.test(text));
  const fate = isTelling ? await fateOfName(context, text, snapshot) : undefined;
  const isTests = use.isSide && isAboutTests(lookup);
  if (fate?.fate === 'removed' && fate.declared && (fate.successor || !isTests))
    return judgeAbsence(lookup, claim, { what: 'name', name: text, fate });
  return isTests ? supportedBy(use, text) : unverified(nameOnlyBeside);
}
