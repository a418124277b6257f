import { isDistinctive } from '../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../src/model/binding.js';
import type { SymbolClaim } from '../../src/model/claims/names.js';
import { allMatches, escaped } from '../../src/model/matches.js';
import type { Outcome } from '../../src/model/rule.js';
import type { Snapshot } from '../../src/model/source.js';
import { namesMessages } from '../../src/phrases/names/nouns.js';
import { type Grounds, groundsFor, groundsInWording } from '../../src/resolve/names/grounds.js';
import { passageAt } from '../../src/resolve/names/layout.js';
import { closest } from '../../src/resolve/names/spelling.js';
import { findUse, firstOccurrence } from '../../src/resolve/names/uses.js';
import { isProgramFile } from '../../src/source/file-kinds.js';
import { judgeAbsence } from '../common/names/absence.js';
import { nameIsComposed } from '../common/names/messages.js';
import { groundsFamily, groundsMessages } from './messages.js';

/** Whether the string at an offset is sent or listened for. */
const followsEventCall = (text: string, at: number): boolean =>
  /\b(?:emit|on|once|dispatch|publish|subscribe)\(['"]$/.test(text.slice(Math.max(0, at - 12), at));

const MOST_USES_READ = 12;

/** Some of the product's strings under a prefix, and whether it sends or listens for one. Ids of models have prefixes too. */
const familyOf = (snapshot: Snapshot, prefix: string) =>
  snapshot.remember(`strings under ${prefix}`, async () => {
    const uses = await snapshot.occurrences(prefix, { prefix: true, limit: MOST_USES_READ, withTests: false });
    const pattern = new RegExp(`(?<=["'])${escaped(prefix)}[\\w/:-]{1,80}(?=["'])`, 'g');
    const names = new Set<string>();
    let holdsEvents = false;
    for (const path of new Set(uses.map((use) => use.path).filter(isProgramFile))) {
      const text = (await snapshot.read(path)) ?? '';
      for (const { 0: name, index } of allMatches(text, pattern)) {
        names.add(name);
        holdsEvents ||= followsEventCall(text, index);
      }
    }
    return { names: [...names].sort(), holdsEvents };
  });

/** `job/done` where the source has other events under `job/`. */
async function judgeInFamily(lookup: Lookup, claim: SymbolClaim, name: string, prefix: string) {
  const { context, snapshot } = lookup;
  const { names, holdsEvents } = await familyOf(snapshot, prefix);
  const isEvent = claim.noun === 'event' || followsEventCall(context.chapter.document.text, claim.span.start);
  if (names.length < 2 || !(isEvent || holdsEvents)) return undefined;
  for (const template of [`\`${prefix}$`, `"${prefix}{`, `"${prefix}%`]) {
    if (await firstOccurrence(snapshot, template, true))
      return { status: 'unverified' as const, reason: nameIsComposed({ name, part: prefix }) };
  }
  const spelling = closest(name, names);
  const use = await findUse(lookup, spelling?.name ?? (names[0] as string));
  if (!use) return undefined;
  const nearest = spelling && { ...spelling, pointer: use.pointer };
  const grounds: Grounds = {
    why: groundsFamily({ prefix, names: names.slice(0, 4) }),
    evidence: nearest ? [] : [use.pointer],
    files: [],
    certainty: isEvent ? 'exact' : 'lexical',
  };
  return judgeAbsence(lookup, claim, { what: claim.noun === 'event' ? 'event' : 'string', name, nearest, grounds });
}

/** Judges a name that would live in a string, such as an event's, and that no string of the source holds. */
export async function judgeAbsentString(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, prefix, inner } = claim.name;
  const [name = ''] = parts;
  if (prefix) {
    const passage = passageAt(lookup.context.chapter, claim);
    if (!passage || !namesMessages(passage, claim.name)) return undefined;
    const grounds = groundsInWording(groundsMessages());
    return judgeAbsence(lookup, claim, { what: 'prefix', name, grounds });
  }
  // A string with a digit or a dot is more often data, such as the id of a model or a file.
  if (/[\d.]/.test(name)) return undefined;
  // `text-start/delta/end` lists three names by their endings.
  const first = /^\w+[-_][\w-]+(?=\/)/.exec(name)?.[0];
  if (first && name.split('/').length > 2 && (await findUse(lookup, first))) return undefined;
  const family = /^\w[\w-]*[/:](?=[\w-]+$)/.exec(name)?.[0];
  const inFamily = family && (await judgeInFamily(lookup, claim, name, family));
  if (inFamily) return inFamily;
  // Words joined by hyphens are more often a term of the author's than a string of the source's.
  const called = claim.noun === 'event' || claim.noun === 'tool' ? claim.noun : undefined;
  if (!called && (inner || /\W/.test(name) || !isDistinctive(name))) return undefined;
  return judgeAbsence(lookup, claim, { what: called ?? 'string', name, grounds: await groundsFor(lookup, claim) });
}
