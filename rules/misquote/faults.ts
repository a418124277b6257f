import { wordsOf } from '../../src/document/mentions/names/shape.js';
import type { QuoteClaim } from '../../src/model/claims/quotes.js';
import { byCertainty } from '../../src/resolve/policy.js';
import { isCodeOrConfig, isSettingsFile } from '../../src/source/file-kinds.js';
import { argumentFaults, callFaults } from './call-faults.js';
import { ceilingOf, isCited } from './certainty.js';
import type { Comparison, Pair } from './comparison.js';
import { declarationFaults } from './declaration-faults.js';
import type { Fault } from './fault.js';
import { keyFaults } from './key-faults.js';
import { quoteRetold } from './messages.js';
import { nestingFaults } from './nesting.js';
import type { OriginFile } from './origin.js';
import { declarationsOfQuote } from './redeclared.js';
import { isTelling } from './terms.js';
import { wordFaults } from './word-faults.js';

export interface Quote {
  claim: QuoteClaim;
  code: string;
  /** Whether its fence is of a kind that mostly holds samples, commands or prose. */
  isSample: boolean;
  comparison: Comparison;
  /** The other files that it might have come from. */
  others: readonly OriginFile[];
}

const RIVAL_LIKENESS = 0.35;
/** With less than this share of its words in place, a fence is no longer the code that it cites. */
const LEAST_RETOLD_AGREEMENT = 0.6;
const LEAST_RETOLD_TERMS = 8;
/** Words of the names that an author makes up for the reader to replace. */
const MADE_UP = /^(?:my|your|foo|example|xxx)$/;

const isMadeUp = ({ is, term }: Pair): boolean =>
  is !== 'same' &&
  (term.type === 'word' || (term.type === 'string' && !/\s/.test(term.key))) &&
  wordsOf(term.key).some((word) => MADE_UP.test(word));

/** What only the shape of the code shows. An unaltered quote is not parsed. */
async function structureFaults({ comparison, claim, code }: Quote): Promise<Fault[]> {
  const moved = await nestingFaults(comparison, code, claim);
  const declared = comparison.isUnaltered ? undefined : await declarationsOfQuote(comparison, code);
  if (!declared) return moved;
  return [
    ...(await declarationFaults(comparison, declared)),
    ...(await callFaults(comparison, declared, claim)),
    ...(await argumentFaults(comparison, code)),
    ...moved,
  ];
}

async function settingsFaults({ comparison, claim, code }: Quote): Promise<Fault[]> {
  const isGivenAsFile = comparison.origin.via === 'label' && claim.usage !== 'instruction' && comparison.flaws > 0;
  const declared = isGivenAsFile ? await declarationsOfQuote(comparison, code) : undefined;
  return declared ? keyFaults(comparison, declared.snippet, claim) : [];
}

/** A fence that cites its file, does not say that it simplifies, and has little of that file's code. */
function retelling({ comparison, claim, isSample }: Quote): Fault[] {
  const telling = comparison.pairs.filter(({ term }) => isTelling(term));
  const first = telling.find(({ is }) => is !== 'same');
  const isGivenAsCode = isCited(comparison) && claim.fidelity === 'faithful' && !claim.usage && !isSample;
  if (!first || !isGivenAsCode || telling.length < LEAST_RETOLD_TERMS) return [];
  // Commands and prose are sometimes fenced as the language of the file that they are about.
  const isCode = comparison.pairs.some(({ term }) => /^[({=]$/.test(term.key));
  if (!isCode || comparison.agreement >= LEAST_RETOLD_AGREEMENT) return [];
  const problem = quoteRetold({ path: comparison.origin.path, differing: comparison.flaws, total: telling.length });
  return [{ line: first.term.line, certainty: 'lexical', problem }];
}

/** What is wrong with a quote: the surest first, and one fault for each line. */
export async function faultsOf(quote: Quote): Promise<Fault[]> {
  const { comparison, claim, others, isSample } = quote;
  const { path, lines } = comparison.origin;
  // The fence may be of an older form of the cited file, which another file happens to have kept.
  const isRivalled =
    !isCited(comparison) && others.some((other) => other.via === 'text' && other.likeness >= RIVAL_LIKENESS);
  const isOwnCode = isRivalled || (lines.length === 0 && comparison.pairs.some(isMadeUp));
  const ceiling = isOwnCode ? undefined : ceilingOf(comparison, claim, isSample);
  const isLiteral = claim.fidelity !== 'pseudo' && !isOwnCode;
  const isProgram = isCodeOrConfig(path) && !isSettingsFile(path) && isLiteral && ceiling !== undefined;

  const faults = [
    ...(await wordFaults(quote)).map((fault) =>
      byCertainty(fault.certainty, ceiling) < 0 ? { ...fault, certainty: ceiling } : fault,
    ),
    ...(isProgram ? await structureFaults(quote) : []),
    ...(isSettingsFile(path) && isLiteral ? await settingsFaults(quote) : []),
  ];
  if (isProgram && faults.every(({ certainty }) => !certainty)) faults.push(...retelling(quote));
  return faults
    .sort((a, b) => byCertainty(a.certainty, b.certainty))
    .filter((fault, index, all) => all.findIndex(({ line }) => line === fault.line) === index);
}
