import type { CitationClaim } from '../../src/model/claims/files.js';
import type { Context } from '../../src/model/context.js';
import { addUnder } from '../../src/model/lists.js';
import { memoByObject } from '../../src/model/memo.js';
import type { Problem } from '../../src/model/message.js';
import { firstAbove, type LineRange } from '../../src/model/position.js';
import { isCodeOrConfig } from '../../src/source/file-kinds.js';
import { bindCitation, whyOfAnotherProject } from '../common/files/citation.js';
import type { CitedFile } from '../common/files/cited-file.js';
import { isHit, type Landing } from '../common/files/landing.js';
import { echoesText, FAR, isFarFromPath, SLIP } from '../common/files/miss.js';
import { citationAmongMisses, citationRepeatsMiss } from './messages.js';

/** A citation that is surely right, or surely wrong for the name or the quote in `missed`. */
interface Decided {
  cited: LineRange;
  missed?: { name: string; at: LineRange };
}

function decide({ file, subjects }: CitationClaim, landing: Landing): Decided[] {
  const [cited] = file.lines;
  if (!cited) return [];
  if (isHit(landing)) return [{ cited }];
  if (landing.lands === 'off-name' && landing.location.position === 'off')
    return [{ cited, missed: { name: landing.location.subject.written, at: landing.location.at } }];
  const name = subjects[0]?.written;
  return landing.lands === 'off-quote' && name ? [{ cited, missed: { name, at: landing.at } }] : [];
}

/** The chapter's decided citations of each file, in the file's order. */
const decidedIn = memoByObject(async (context: Context) => {
  const decided = new Map<CitedFile, Decided[]>();
  for (const claim of context.chapter.claims) {
    if (claim.kind !== 'citation') continue;
    const bound = await bindCitation(context, claim);
    if (bound?.file) for (const each of decide(claim, bound.landing)) addUnder(decided, bound.file, each);
  }
  for (const list of decided.values()) list.sort((a, b) => a.cited.line - b.cited.line);
  return decided;
});

/** The chapter cites the same line wrongly for a name, and never rightly. */
function repeatedMiss(decided: Decided[], path: string, cited: LineRange): Problem | undefined {
  const same = decided.filter((each) => each.cited.line === cited.line && each.cited.endLine >= cited.endLine);
  const name = same.every(({ missed }) => missed) && same[0]?.missed?.name;
  return name ? citationRepeatsMiss({ path, cited, name }) : undefined;
}

/** An edit moves all the lines below it. So lines are wrong too when the citations around them have all moved far. */
function missAround(decided: Decided[], path: string, cited: LineRange): Problem | undefined {
  const next = firstAbove(decided, cited.line, (each) => each.cited.line);
  const [above, below] = [decided[next - 1], decided[next]];
  if (!above?.missed || (below && !below.missed)) return undefined;
  const { name, at } = above.missed;
  const isFar = Math.abs(at.line - above.cited.line) > Math.max(FAR, (cited.endLine - cited.line) / 2);
  const misses = new Set(decided.flatMap(({ missed }) => missed?.name ?? []));
  return isFar && misses.size > 1 ? citationAmongMisses({ path, cited, name, given: above.cited, at }) : undefined;
}

/** What shows lines to be wrong although their text names no code to look for. */
export async function problemWithoutName(
  context: Context,
  claim: CitationClaim,
  file: CitedFile,
): Promise<Problem | undefined> {
  const [cited, another] = claim.file.lines;
  const { path } = file;
  if (!cited || another || cited.line === 1 || claim.rough || isFarFromPath(claim) || !isCodeOrConfig(path))
    return undefined;
  const nearby = { line: Math.max(1, cited.line - SLIP), endLine: cited.endLine + SLIP };
  if (echoesText(file, { ...claim, file: { ...claim.file, lines: [{ ...cited, ...nearby }] } })) return undefined;
  const decided = (await decidedIn(context)).get(file) ?? [];
  const problem = repeatedMiss(decided, path, cited) ?? missAround(decided, path, cited);
  if (!problem) return undefined;
  // With no name to go by, nothing would show that another file is meant.
  const bound = await bindCitation(context, claim);
  if (!bound?.file || !bound.sure || (await whyOfAnotherProject(context, claim, file))) return undefined;
  return problem;
}
