import type { Chapter, Suppression } from '../../model/chapter.js';
import { JUDGED_RULE } from '../../model/judgement.js';
import type { Problem } from '../../model/message.js';
import type { Result } from '../../model/report.js';
import type { Rule } from '../../model/rule.js';
import { ignoreUnknownRule, ignoreUnused, ignoreWithoutReason } from '../messages.js';
import type { Severities } from './apply-rules.js';
import type { Wording } from './result.js';

export const UNUSED_IGNORE = 'unused-ignore';

/** A finding that is set aside stays in the report, with no severity and nothing to fix. */
export function setAside({ severity: _severity, edits: _edits, ...finding }: Result, reason: string): Result {
  return { ...finding, suppressed: reason };
}

function faultOf(comment: Suppression, used: boolean, rules: readonly Rule[]): Problem | undefined {
  const unknown = comment.rules.find((id) => id !== JUDGED_RULE && !rules.some((rule) => rule.id === id));
  if (!comment.reason) return ignoreWithoutReason();
  if (unknown) return ignoreUnknownRule({ rule: unknown });
  return used ? undefined : ignoreUnused({ rules: comment.rules });
}

function applyComments(results: readonly Result[], chapter: Chapter, text: Wording['text']) {
  const reaches = chapter.suppressions.map((comment) => ({ comment, lines: text.range(comment.span), used: false }));
  const kept = results.map((result) => {
    if (result.status !== 'contradicted') return result;
    const reach = reaches.findLast(
      ({ comment, lines }) =>
        comment.reason &&
        (comment.rules.length === 0 || comment.rules.includes(result.rule)) &&
        lines.line <= result.doc.line &&
        result.doc.line <= lines.endLine,
    );
    if (!reach) return result;
    reach.used = true;
    return setAside(result, reach.comment.reason);
  });
  return { kept, reaches };
}

/** Adds findings to a chapter's results. A comment that sets one of them aside is needed after all. */
export function suppressFurther(
  results: readonly Result[],
  added: readonly Result[],
  chapter: Chapter,
  { text }: Wording,
): Result[] {
  const { kept, reaches } = applyComments(added, chapter, text);
  const needed = reaches.filter(({ used }) => used).map(({ comment }) => text.range(comment.at));
  const isNeeded = ({ rule, doc }: Result) =>
    rule === UNUSED_IGNORE && needed.some(({ line, column }) => line === doc.line && column === doc.column);
  return [...results.filter((result) => !isNeeded(result)), ...kept];
}

/** Applies the author's `crossreview-ignore` comments, and adds a warning for each that does nothing. */
export function suppress(
  results: readonly Result[],
  chapter: Chapter,
  { rules, severities, everyKind }: { rules: readonly Rule[]; severities: Severities; everyKind: boolean },
  { text, language }: Wording,
): Result[] {
  const { kept, reaches } = applyComments(results, chapter, text);
  const severity = severities[UNUSED_IGNORE] ?? 'warning';
  if (severity === 'off' || !everyKind) return kept;
  const warnings = reaches.flatMap(({ comment, used }): Result[] => {
    const problem = faultOf(comment, used, rules);
    if (!problem) return [];
    return [
      {
        id: text.nextId({ block: -1, span: comment.at }, UNUSED_IGNORE),
        rule: UNUSED_IGNORE,
        kind: rules.find((rule) => comment.rules.includes(rule.id))?.kinds[0] ?? 'symbol',
        status: 'contradicted',
        severity,
        doc: { path: chapter.path, ...text.range(comment.at) },
        quote: text.written(comment.at),
        ...problem[language],
        docLine: text.lines({ start: comment.at.start, end: comment.at.start }),
        evidence: [],
      },
    ];
  });
  return [...kept, ...warnings];
}
