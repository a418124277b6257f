import { bindCitation } from '../src/bind/files/citation.js';
import type { CitedFile } from '../src/bind/files/cited-file.js';
import type { Landing } from '../src/bind/files/landing.js';
import { declarationAround } from '../src/bind/files/sighting.js';
import { declaredElsewhere, lineEdits } from '../src/bind/files/whereabouts.js';
import type { CitationClaim } from '../src/model/claims/files.js';
import type { Context } from '../src/model/context.js';
import type { Note } from '../src/model/message.js';
import type { LineRange } from '../src/model/position.js';
import { defineRule, type Outcome, type Pointer } from '../src/model/rule.js';

const pointer = ({ snapshot, path }: CitedFile, { line, endLine }: LineRange, note?: Note): Pointer => ({
  commit: snapshot.commit,
  path,
  line,
  endLine,
  note,
});

function leftOpen({ subjects, file: { lines: cited } }: CitationClaim, file: CitedFile): Outcome {
  const names = subjects.filter(({ tie }) => tie !== 'around').map(({ written }) => written);
  return {
    status: 'supported',
    message: { id: 'lines-exist', path: file.path, cited },
    unchecked: names.length > 0 ? { id: 'citation-names-unplaced', names } : { id: 'citation-names-nothing' },
    evidence: cited.map((range) => pointer(file, range)),
  };
}

async function judge(
  claim: CitationClaim,
  context: Context,
  file: CitedFile,
  landing: Landing,
  sure: boolean,
): Promise<Outcome | undefined> {
  const { path } = file;
  const cited = claim.file.lines;
  const shown = (note?: Note) => cited.map((range) => pointer(file, range, note));
  const against = (at: LineRange) => [pointer(file, at, { id: 'code-is-here' }), ...shown({ id: 'cited-lines' })];
  switch (landing.lands) {
    case 'past-end':
      return undefined;
    case 'open':
      return leftOpen(claim, file);
    case 'on-quote':
      return { status: 'supported', message: { id: 'citation-holds-quote', path, cited }, evidence: shown() };
    case 'on-name': {
      const lines = landing.at ? [landing.at] : cited;
      const message = { id: 'citation-lands', path, cited: lines, name: landing.subject.written } as const;
      return { status: 'supported', message, evidence: lines.map((range) => pointer(file, range)) };
    }
    case 'off-quote': {
      const problem = { id: 'citation-misses-quote', path, cited, now: landing.at } as const;
      const edits = sure ? await lineEdits(context, claim, file) : undefined;
      return {
        status: 'contradicted',
        severity: sure ? 'error' : 'warning',
        problem,
        edits,
        evidence: against(landing.at),
      };
    }
    case 'off-name': {
      const { sighting } = landing;
      const severity = sure ? landing.severity : 'warning';
      const around = (await declarationAround(file, cited[0]?.line ?? 0))?.name;
      const holds = around === sighting.subject.parts.at(-1) ? undefined : around;
      const now = { ...sighting.at, name: sighting.subject.written };
      const edits = severity === 'error' ? await lineEdits(context, claim, file, sighting) : undefined;
      return {
        status: 'contradicted',
        severity,
        problem: { id: 'citation-misses', path, cited, now, holds },
        edits,
        evidence: against(now),
      };
    }
    case 'without-name': {
      const now = await declaredElsewhere([landing.subject], file.snapshot);
      if (!now && cited.length > 0) return leftOpen(claim, file);
      const there = now ? [{ ...pointer(file, now, { id: 'code-is-here' }), path: now.path }] : [];
      const problem = { id: 'citation-name-absent', path, name: landing.subject.written, now } as const;
      return {
        status: 'contradicted',
        severity: 'warning',
        problem,
        evidence: [...there, ...shown({ id: 'cited-lines' })],
      };
    }
  }
}

export default defineRule({
  id: 'stale-citation',
  kinds: ['citation'],
  async check(claim, context) {
    const bound = await bindCitation(context, claim);
    if (!bound?.file) return bound && { status: 'unverified', reason: bound.why };
    const outcome = await judge(claim, context, bound.file, bound.landing, bound.sure);
    return outcome && { ...outcome, binding: bound.why };
  },
});
