import type { OpenStatement, Report } from '../model/report.js';
import { visible } from './escape.js';
import { findingText } from './finding-text.js';
import { verdictLine } from './summary.js';
import { LABELS } from './wording/labels.js';

/** The runner also takes `##[` anywhere in a line for a command, and has no escape for it. */
const data = (text: string): string =>
  visible(text).replaceAll('%', '%25').replaceAll('\n', '%0A').replaceAll('##[', '## [');

const property = (text: string): string => data(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

function command(level: string, properties: Record<string, string | number>, message: string): string {
  const list = Object.entries(properties).map(([key, value]) => `${key}=${property(String(value))}`);
  return `::${level} ${list.join(',')}::${data(message)}\n`;
}

/**
 * Workflow commands that GitHub shows as annotations. It shows ten of a kind for each step and only logs the message of
 * the rest, so each message names its place. `pathPrefix` leads from the repository's root to the project.
 */
export function renderGithub(report: Report, pathPrefix: string): string {
  const { language } = report;
  const findings = report.results.flatMap((result) => {
    if (!result.severity) return [];
    const { path, line, endLine, column, endColumn } = result.doc;
    // GitHub refuses columns on an annotation of several lines.
    const columns = line === endLine && { col: column, endColumn };
    const properties = { file: pathPrefix + path, line, endLine, ...columns, title: `crossreview ${result.rule}` };
    return command(result.severity, properties, `${properties.file}:${line}: ${findingText(result, language)}`);
  });
  const unread = report.chapters.flatMap(({ path, error }) =>
    error ? command('error', { file: pathPrefix + path, title: 'crossreview' }, `${pathPrefix + path}: ${error}`) : [],
  );
  const about = (level: string, title: string, { doc: { path, line, endLine } }: OpenStatement, message: string) => {
    const file = pathPrefix + path;
    return command(level, { file, line, endLine, title: `crossreview ${title}` }, `${file}:${line}: ${message}`);
  };
  const reasons = new Map(report.reopened?.map(({ id, reason }) => [id, reason]));
  const open = report.unjudged
    ? report.unjudged.map((each) =>
        about('error', 'open statement', each, reasons.get(each.id) ?? LABELS[language].summary.unjudged),
      )
    : (report.reopened ?? []).map((each) => about('notice', 'reopened statement', each, each.reason));
  // The verdict comes before the notices, which would otherwise crowd it out.
  return [...findings, ...unread, command('notice', { title: 'crossreview' }, verdictLine(report)), ...open].join('');
}
