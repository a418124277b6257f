import { isExample, negatorNear } from '../../claims/names/cues.js';
import { namesIn } from '../../claims/names/lists.js';
import { isDistinctive } from '../../claims/names/shape.js';
import type { SymbolClaim } from '../../model/claims/names.js';
import type { Note } from '../../model/message.js';
import { isUsedInExample } from '../attribution/imagined.js';
import { candidatesFor } from '../file.js';
import { isOffTheTree } from '../files/elsewhere.js';
import type { Site } from './declared.js';
import { mentionsNear, passageAt } from './layout.js';
import type { Tie } from './ties.js';

const SENTENCES_EACH_SIDE = 3;

/** Whether the source also lacks most other names of a paragraph. */
async function isAmongStrangers({ context: { chapter }, snapshot }: Site, claim: SymbolClaim): Promise<boolean> {
  const at = claim.passage ?? 0;
  const near = chapter.passages.slice(Math.max(0, at - SENTENCES_EACH_SIDE), at + SENTENCES_EACH_SIDE + 1);
  const names = near.flatMap((passage) =>
    passage.block === claim.block ? namesIn({ mentions: mentionsNear(passage, claim.span.start) }) : [],
  );
  const others = new Set(
    [...names, ...claim.neighbours].flatMap(({ parts, code }) =>
      code ? parts.filter((part) => isDistinctive(part) && !claim.name.parts.includes(part)) : [],
    ),
  );
  const holders = await Promise.all([...others].map((name) => snapshot.filesWith(name)));
  const absent = holders.filter((files) => files.length === 0).length;
  return absent > 1 && absent * 2 > others.size;
}

/** A reason to think that a missing name is not claimed to be the source's, too weak to count for other claims. */
export async function doubtAbout(site: Site, claim: SymbolClaim, tie?: Tie): Promise<Note | undefined> {
  const passage = passageAt(site.context.chapter, claim);
  if (!passage) return undefined;
  const name = claim.name.parts.join('.');
  const cue = negatorNear(passage, claim.name);
  if (cue) return { id: 'about-negation', cue };
  if (isExample(passage, claim.name)) return { id: 'name-is-example', name };
  if (!tie?.firm && (await isUsedInExample(site.context, claim))) return { id: 'about-chapter-code', name };
  if (tie) return undefined;
  for (const mention of mentionsNear(passage, claim.span.start)) {
    const cited =
      mention.type === 'file' && !isOffTheTree(mention.path)
        ? await candidatesFor(site.context, mention, site.snapshot)
        : undefined;
    if (cited?.found === 'elsewhere') return cited.why;
  }
  return !claim.noun && (await isAmongStrangers(site, claim)) ? { id: 'name-among-strangers', name } : undefined;
}
