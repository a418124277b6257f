import type { Problem } from '../../src/model/message.js';
import type { LineRange } from '../../src/model/position.js';
import { defineRule } from '../../src/model/rule.js';
import { severityOf } from '../../src/resolve/policy.js';
import { bindCitation } from '../common/files/citation.js';
import type { CitedFile } from '../common/files/cited-file.js';
import { isMiss } from '../common/files/landing.js';
import { codeIsHere } from '../common/files/messages.js';
import { declaredElsewhere, lineEdits } from '../common/files/moved-code.js';
import { lineAt } from '../common/files/name-location.js';
import { lastLine, linePastEnd, linesReversed, numberIsLength } from './messages.js';

/** What is wrong with the end of a range that begins in the file. */
function badEnd({ path, length }: CitedFile, lines: LineRange[]): Problem | undefined {
  const reversed = lines.find(({ line, endLine }) => endLine < line);
  if (reversed) return linesReversed({ path, cited: reversed });
  // An editor shows one more line after the last line end.
  const cited = lines.find(({ endLine }) => endLine > length + 1);
  return cited && linePastEnd({ path, cited, length });
}

export default defineRule({
  id: 'line-past-end',
  kinds: ['citation'],
  async check(claim, context) {
    const bound = await bindCitation(context, claim);
    if (!bound?.file) return undefined;
    const { file, landing, sure, why } = bound;
    const { path, length } = file;
    const last = file.pointer(lineAt(length), lastLine());
    if (landing.lands !== 'past-end') {
      const problem = sure && !isMiss(landing) ? badEnd(file, claim.file.lines) : undefined;
      return (
        problem && {
          status: 'contradicted',
          severity: severityOf('exact', { minor: true }),
          problem,
          binding: why,
          evidence: [last],
        }
      );
    }
    const { cited, location } = landing;
    const isLength = claim.inTable && claim.file.continues && !location && cited.endLine === length + 1;
    if (isLength) return { status: 'unverified', reason: numberIsLength({ path }), evidence: [last] };
    const now = location
      ? { ...location.at, name: location.subject.written, path }
      : await declaredElsewhere(claim.subjects, file.snapshot);
    return {
      status: 'contradicted',
      severity: severityOf('exact'),
      problem: linePastEnd({ path, cited, length, now }),
      binding: why,
      evidence: now ? [{ ...file.pointer(now, codeIsHere()), path: now.path }, last] : [last],
      edits: await lineEdits(context, claim, file, landing),
    };
  },
});
