import { isDistinctive } from '../../../src/document/mentions/names/shape.js';
import type { SymbolClaim } from '../../../src/model/claims/names.js';
import type { Outcome } from '../../../src/model/rule.js';
import { isGenerated } from '../../../src/resolve/files/generated.js';
import { fileAtRunTime } from '../../../src/resolve/files/messages.js';
import type { Site } from '../../../src/resolve/names/declared.js';
import { judgeAbsence } from './absence.js';
import { nearestString, stringsBeginning } from './strings.js';
import { tieByFamily, tieOf } from './ties.js';

const EVENT_CALL = /\b(?:emit|on|once|dispatch|publish|subscribe)\(['"]$/;

function isEventArgument({ context }: Site, { name }: SymbolClaim): boolean {
  return EVENT_CALL.test(context.chapter.document.text.slice(Math.max(0, name.span.start - 12), name.span.start));
}

/** Judges a name that would live in a string, such as an event's, and that no string of the source holds. */
export async function judgeAbsentString(site: Site, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { snapshot } = site;
  const { parts, prefix, inner } = claim.name;
  const [text = ''] = parts;
  // A host and its port.
  if (/:\d{2,5}$/.test(text)) return undefined;
  const namespace = /^\w[\w-]*[/:]/.exec(text)?.[0];
  if (namespace?.endsWith('/') && !claim.noun && (await isGenerated(text, snapshot)))
    return { status: 'unverified', reason: fileAtRunTime({ path: text }) };
  const family = namespace && !prefix ? await stringsBeginning(snapshot, namespace) : [];
  const nearest = await nearestString(site, text, family);
  const called = claim.noun === 'event' || claim.noun === 'tool' ? claim.noun : undefined;
  const absence = { what: prefix ? ('prefix' as const) : (called ?? ('string' as const)), name: text, nearest };
  const isQuotedName = !inner && /^\w+$/.test(text) && isDistinctive(text);
  const suspect = isQuotedName || called !== undefined || prefix === true;
  // Words joined by hyphens are more often a term of the author's than a string of the source's.
  // One with a digit is more often data, such as the id of a model.
  if ((!namespace || /\d/.test(text)) && !suspect) return judgeAbsence(site, claim, { ...absence, suspect });

  const around = await tieOf(site, claim);
  const isOfFamily = namespace && !prefix && (namespace.endsWith('/') || called || around);
  const kin = isOfFamily ? await tieByFamily(snapshot, namespace) : undefined;
  const tie = kin && {
    ...kin,
    evidence: [...kin.evidence, ...(around?.evidence ?? [])],
    firm:
      called !== undefined ||
      around?.firm === true ||
      (inner === true && (around !== undefined || isEventArgument(site, claim))),
  };
  return judgeAbsence(site, claim, { ...absence, tie: tie ?? (suspect ? around : undefined), suspect });
}

/** Judges `job.run.failed` as a string, if the source has several others that differ in their last part alone. */
export async function judgeDottedString(site: Site, claim: SymbolClaim): Promise<Outcome | undefined> {
  const { parts, written, code, call } = claim.name;
  const isEvent = claim.noun === 'event';
  if (!code || call || written !== parts.join('.') || (parts.length < 3 && !isEvent)) return undefined;
  const prefix = `${parts.slice(0, -1).join('.')}.`;
  const tie = await tieByFamily(site.snapshot, prefix);
  if (!tie) return undefined;
  const nearest = await nearestString(site, written, await stringsBeginning(site.snapshot, prefix));
  const what = isEvent ? 'event' : 'string';
  return judgeAbsence(site, claim, { what, name: written, nearest, tie: { ...tie, firm: isEvent }, suspect: true });
}
