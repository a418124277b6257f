import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { Lookup } from '../../../src/model/binding.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Outcome } from '../../../src/model/rule.js';
import { isGenerated } from '../../../src/resolve/files/generated.js';
import { fileAtRunTime } from '../../../src/resolve/files/messages.js';
import { certaintyIf, groundsFor, groundsInFamily } from '../../../src/resolve/names/grounds.js';
import { nearestString } from '../../../src/resolve/names/nearest.js';
import { stringsBeginning } from '../../../src/resolve/names/uses.js';
import { judgeAbsence } from './absence.js';

const EVENT_CALL = /\b(?:emit|on|once|dispatch|publish|subscribe)\(['"]$/;

function isEventArgument({ context }: Lookup, { name }: SymbolClaim): boolean {
  return EVENT_CALL.test(context.chapter.document.text.slice(Math.max(0, name.span.start - 12), name.span.start));
}

/** Judges a name that would live in a string, such as an event's, and that no string of the source holds. */
export async function judgeAbsentString(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { snapshot } = lookup;
  const { parts, prefix, inner } = claim.name;
  const [text = ''] = parts;
  // A host and its port.
  if (/:\d{2,5}$/.test(text)) return undefined;
  const namespace = /^\w[\w-]*[/:]/.exec(text)?.[0];
  if (namespace?.endsWith('/') && !claim.noun && (await isGenerated(text, snapshot)))
    return { status: 'unverified', reason: fileAtRunTime({ path: text }) };
  const family = namespace && !prefix ? await stringsBeginning(snapshot, namespace) : [];
  const nearest = await nearestString(lookup, text, family);
  const called = claim.noun === 'event' || claim.noun === 'tool' ? claim.noun : undefined;
  const absence = { what: prefix ? ('prefix' as const) : (called ?? ('string' as const)), name: text, nearest };
  const isQuotedName = !inner && /^\w+$/.test(text) && !/\d{3}/.test(text) && isDistinctive(text);
  const suspect = isQuotedName || called !== undefined || prefix === true;
  // Words joined by hyphens are more often a term of the author's than a string of the source's.
  // One with a digit is more often data, such as the id of a model.
  if ((!namespace || /\d/.test(text)) && !suspect) return judgeAbsence(lookup, claim, { ...absence, suspect });

  const around = await groundsFor(lookup, claim);
  const isOfFamily = namespace && !prefix && (namespace.endsWith('/') || called || around);
  const kin = isOfFamily ? await groundsInFamily(snapshot, namespace) : undefined;
  const grounds = kin && {
    ...kin,
    evidence: [...kin.evidence, ...(around?.evidence ?? [])],
    certainty: certaintyIf(
      called !== undefined ||
        around?.certainty === 'exact' ||
        (inner === true && (around !== undefined || isEventArgument(lookup, claim))),
    ),
  };
  return judgeAbsence(lookup, claim, { ...absence, grounds: grounds ?? (suspect ? around : undefined), suspect });
}

/** Judges `job.run.failed` as a string, if the source has several others that differ in their last part alone. */
export async function judgeDottedString(lookup: Lookup, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, written, code, call } = claim.name;
  const isEvent = claim.noun === 'event';
  if (!code || call || written !== parts.join('.') || (parts.length < 3 && !isEvent)) return undefined;
  const prefix = `${parts.slice(0, -1).join('.')}.`;
  const grounds = await groundsInFamily(lookup.snapshot, prefix);
  if (!grounds) return undefined;
  const nearest = await nearestString(lookup, written, await stringsBeginning(lookup.snapshot, prefix));
  const what = isEvent ? 'event' : 'string';
  return judgeAbsence(lookup, claim, {
    what,
    name: written,
    nearest,
    grounds: { ...grounds, certainty: certaintyIf(isEvent) },
    suspect: true,
  });
}
