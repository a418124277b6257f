import type { Quantity, Stated } from '../../src/model/claims/values.js';
import { linesOverlap } from '../../src/model/position.js';
import type { Outcome } from '../../src/model/rule.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { severityOf } from '../../src/resolve/policy.js';
import type { MentionedFile } from '../common/files/mentioned-files.js';
import { agrees, isBound, spellFact, unitOf } from '../common/values/compare.js';
import { evidenceOf } from '../common/values/evidence.js';
import { factsByName, resolveFact } from '../common/values/resolve.js';
import { valueAtCitation, valueNotThere } from './messages.js';

/** Judges a number by the lines that it cites, where they give just one value in that kind of unit. */
export async function judgeCited(
  stated: Stated<Quantity>,
  { snapshot, path, lines }: MentionedFile,
): Promise<Outcome | undefined> {
  const all = [...(await factsByName(snapshot, path)).values()].flat();
  const cited = all.filter((fact) => lines.some((range) => linesOverlap(range, fact)));
  const facts = await Promise.all(cited.map((fact) => resolveFact(snapshot, fact)));
  // In "files over 5 MB are refused" the cited value is the bound itself.
  const limit = isBound(stated) ? { ...stated, hedge: undefined } : stated;
  for (const fact of facts) {
    if (await agrees(limit, fact, snapshot)) {
      const message = valueAtCitation({ stated: stated.written, path });
      return { status: 'supported', message, evidence: [pointerTo(snapshot, fact)] };
    }
  }
  const [fact, another] = facts.filter(({ value }) => value.type === 'number');
  if (!fact || another || (await unitOf(snapshot, fact))?.dimension !== stated.unit?.dimension) return undefined;
  // A number that stands on other lines is a stale citation, which is another rule's to report.
  for (const each of all)
    for (const said of new Set([stated, limit]))
      if (await agrees(said, { ...each, through: [] }, snapshot)) return undefined;
  const problem = valueNotThere({
    path,
    stated: stated.written,
    name: fact.name,
    value: await spellFact(snapshot, fact),
  });
  return { status: 'contradicted', severity: severityOf('lexical'), problem, evidence: evidenceOf(snapshot, [fact]) };
}
