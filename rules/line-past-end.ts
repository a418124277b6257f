import { bindCitation } from '../src/bind/files/citation.js';
import { lineAt } from '../src/bind/files/sighting.js';
import { declaredElsewhere, lineEdits } from '../src/bind/files/whereabouts.js';
import { defineRule, type Pointer } from '../src/model/rule.js';

export default defineRule({
  id: 'line-past-end',
  kinds: ['citation'],
  async check(claim, context) {
    const bound = await bindCitation(context, claim);
    if (!bound?.file) return undefined;
    const { file, landing, sure, why } = bound;
    const { path, length, snapshot } = file;
    const { commit } = snapshot;
    const last: Pointer = { commit, path, ...lineAt(length), note: { id: 'last-line' } };
    const finding = { status: 'contradicted', binding: why, evidence: [last] } as const;
    if (landing.lands !== 'past-end') {
      if (!sure || landing.lands.startsWith('off-') || landing.lands === 'without-name') return undefined;
      const reversed = claim.file.lines.find(({ line, endLine }) => endLine < line);
      if (reversed)
        return {
          ...finding,
          severity: 'warning',
          problem: { id: 'lines-reversed', path, cited: reversed },
          evidence: [],
        };
      // An editor shows one more line after the last line end.
      const cited = claim.file.lines.find(({ endLine }) => endLine > length + 1);
      return (
        cited && {
          ...finding,
          evidence: [last],
          severity: 'warning',
          problem: { id: 'line-past-end', path, cited, length },
        }
      );
    }
    const { cited, sighting } = landing;
    const here = sighting && { ...sighting.at, name: sighting.subject.written, path };
    const now = here ?? (await declaredElsewhere(claim.subjects, snapshot));
    const there: Pointer[] = now
      ? [{ commit, path: now.path, line: now.line, endLine: now.endLine, note: { id: 'code-is-here' } }]
      : [];
    return {
      ...finding,
      severity: sure ? 'error' : 'warning',
      problem: { id: 'line-past-end', path, cited, length, now },
      evidence: [...there, last],
      edits: sure ? await lineEdits(context, claim, file, sighting) : undefined,
    };
  },
});
