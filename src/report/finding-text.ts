import type { Language } from '../model/message.js';
import type { Result } from '../model/report.js';
import { oneLine } from './escape.js';
import { judgedByText } from './judged.js';
import { referenceAtCommit } from './references.js';
import { LABELS } from './wording/labels.js';

/** A finding in a few plain lines, for formats whose viewer shows the chapter itself. */
export function findingText(result: Result, language: Language): string {
  const { message, evidence, impact, fix } = result;
  const labels = LABELS[language];
  const places = evidence.map(referenceAtCommit).join(labels.comma);
  const fields = [
    [labels.evidence, places],
    [labels.judged.by, judgedByText(result, labels)],
    [labels.impact, impact],
    [labels.fix, fix],
  ];
  return [message, ...fields.flatMap(([label, value]) => (value ? `${label}${labels.colon}${value}` : []))]
    .map(oneLine)
    .join('\n');
}
