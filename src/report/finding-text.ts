import { shortRef } from '../model/commit.js';
import type { Language } from '../model/message.js';
import type { Result } from '../model/report.js';
import { oneLine } from './escape.js';
import { sourceReference } from './references.js';
import { LABELS } from './wording/labels.js';

/** A finding in a few plain lines, for formats whose viewer shows the chapter itself. */
export function findingText({ message, evidence, impact, fix }: Result, language: Language): string {
  const labels = LABELS[language];
  const places = evidence.map((each) => `${sourceReference(each)} @ ${shortRef(each.commit)}`).join(labels.comma);
  const fields = [
    [labels.evidence, places],
    [labels.impact, impact],
    [labels.fix, fix],
  ];
  return [message, ...fields.flatMap(([label, value]) => (value ? `${label}${labels.colon}${value}` : []))]
    .map(oneLine)
    .join('\n');
}
