import { isSampleTest } from '../../src/document/mentions/names/shape.js';
import type { Certainty } from '../../src/model/binding.js';
import type { CitationClaim } from '../../src/model/claims/files.js';
import type { Context } from '../../src/model/context.js';
import type { Note, Problem } from '../../src/model/message.js';
import type { LineRange } from '../../src/model/position.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { severityOf } from '../../src/resolve/policy.js';
import { bindCitation } from '../common/files/citation.js';
import type { CitedFile } from '../common/files/cited-file.js';
import type { Landing } from '../common/files/landing.js';
import { codeIsHere } from '../common/files/messages.js';
import { declaredElsewhere, lineEdits } from '../common/files/moved-code.js';
import { declarationAround, lineAt, touches } from '../common/files/name-location.js';
import { slidFrom } from '../common/files/other-declaration.js';
import {
  citationHoldsQuote,
  citationLands,
  citationMisses,
  citationMissesQuote,
  citationNameAbsent,
  citationNameNotHeld,
  citationNamesNothing,
  citationNamesUnplaced,
  citationSlid,
  citationStrays,
  citedLines,
  linesExist,
} from './messages.js';
import { uncheckedOf } from './unchecked.js';
import { problemWithoutName } from './without-name.js';

/** Where the code is, and then what is cited instead. */
function miss(
  { file: { lines } }: CitationClaim,
  file: CitedFile,
  certainty: Certainty,
  problem: Problem,
  now?: LineRange & { path?: string },
): Outcome {
  const code = now ? [{ ...file.pointer(now, codeIsHere()), path: now.path ?? file.path }] : [];
  const cited = lines.map((range) => file.pointer(range, citedLines()));
  return {
    status: 'contradicted',
    severity: severityOf(certainty),
    problem,
    evidence: [...code, ...(cited.length > 0 ? cited : [file.pointer(lineAt(1))])],
  };
}

async function judge(
  context: Context,
  claim: CitationClaim,
  file: CitedFile,
  landing: Landing,
): Promise<Outcome | undefined> {
  const { path } = file;
  const cited = (landing.lands === 'on-name' && landing.at && [landing.at]) || claim.file.lines;
  const holds = (message: Note, unchecked?: Note): Outcome => ({
    status: 'supported',
    message,
    unchecked,
    evidence: cited.map((range) => file.pointer(range)),
  });
  if (landing.lands === 'past-end') return undefined;
  if (landing.lands === 'on-quote') return holds(citationHoldsQuote({ path, cited }));
  if (landing.lands === 'on-name') {
    const { subject } = landing;
    const name = subject.written;
    const shows = citationLands({ path, cited, name });
    // A quote shows for itself which part of a declaration is meant.
    if (landing.at || landing.holdsQuote) return holds(shows);
    const now = subject.nearness === 'direct' && !claim.rough && (await slidFrom(file, cited, subject));
    if (now) return miss(claim, file, 'lexical', citationSlid({ path, cited, now: { ...now, name } }), now);
    return holds(shows, await uncheckedOf(file, claim, subject));
  }
  if (landing.lands === 'off-quote')
    return miss(
      claim,
      file,
      landing.partly ? 'lexical' : 'exact',
      citationMissesQuote({ path, cited, now: landing.at }),
      landing.at,
    );
  if (landing.lands === 'off-name') {
    const { at, subject } = landing.location;
    const { name: around, hasBody } = (await declarationAround(file, cited[0]?.line ?? 0)) ?? {};
    // A sentence may cite the lines of the helper in which a function's work is done.
    const isInHelper = hasBody && !touches(cited, at) && file.textOf(at).includes(`${around}(`);
    if (isInHelper && !claim.inTable && cited.every(({ line, endLine }) => endLine > line))
      return holds(linesExist({ path, cited }), citationNamesUnplaced({ names: [subject.written] }));
    const now = { ...at, name: subject.written };
    const inside = around === subject.parts.at(-1) ? undefined : around;
    return miss(
      claim,
      file,
      landing.certainty,
      (touches(cited, at) ? citationStrays : citationMisses)({ path, cited, now, holds: inside }),
      now,
    );
  }
  if (landing.lands === 'without-name') {
    const now = landing.now ?? (await declaredElsewhere([landing.subject], file.snapshot));
    if (now || (cited.length === 0 && /\w\//.test(claim.file.path) && !isSampleTest(landing.subject.written)))
      return miss(
        claim,
        file,
        cited.length === 0 ? 'exact' : 'lexical',
        citationNameAbsent({ path, name: landing.subject.written, now }),
        now,
      );
  }
  if (cited.length === 0)
    return { status: 'unverified', reason: citationNameNotHeld({ path, name: claim.subjects[0]?.written ?? '' }) };
  const problem = await problemWithoutName(context, claim, file);
  if (problem) return miss(claim, file, 'lexical', problem);
  const names = claim.subjects.filter(({ nearness }) => nearness !== 'around').map(({ written }) => written);
  return holds(
    linesExist({ path, cited }),
    names.length > 0 ? citationNamesUnplaced({ names }) : citationNamesNothing(),
  );
}

export default defineRule({
  id: 'stale-citation',
  kinds: ['citation'],
  async check(claim, context) {
    const bound = await bindCitation(context, claim);
    if (!bound?.file) return bound && { status: 'unverified', reason: bound.why };
    const { file, landing, sure, why } = bound;
    const outcome = await judge(context, claim, file, landing);
    if (outcome?.status !== 'contradicted') return outcome && { ...outcome, binding: why };
    if (!sure) return { ...outcome, severity: severityOf('lexical'), binding: why };
    return { ...outcome, binding: why, edits: await lineEdits(context, claim, file, landing) };
  },
});
