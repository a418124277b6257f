import { groupBy } from '../model/lists.js';
import type { Language } from '../model/message.js';
import type { OpenStatement, Report, Result } from '../model/report.js';
import { escapeMarkup, oneLine } from './escape.js';
import { findingText } from './finding-text.js';
import { docReference } from './references.js';
import { byChapter } from './summary.js';
import { LABELS } from './wording/labels.js';

type Ending = 'passed' | 'failure' | 'skipped' | 'error';

interface TestCase {
  ending: Ending;
  xml: string;
}

function element(name: string, attributes: Record<string, string | number>, content?: string): string {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${escapeMarkup(oneLine(String(value)))}"`);
  return `<${name}${list.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

function testCase(result: Result, strict: boolean | undefined, language: Language): TestCase {
  const { id, doc, rule, status, severity, message, quote, suppressed } = result;
  const attributes = { name: `${rule} ${id}`, classname: doc.path, file: doc.path, line: doc.line };
  const account = escapeMarkup(`${docReference(doc)}\n${quote}\n${findingText(result, language)}`);
  const ended = (ending: Ending, content?: string) => ({ ending, xml: element('testcase', attributes, content) });
  if (severity === 'error' || (strict && severity))
    return ended('failure', element('failure', { message, type: rule }, account));
  if (severity) return ended('passed', element('system-out', {}, account));
  return status === 'supported'
    ? ended('passed')
    : ended('skipped', element('skipped', { message: suppressed ?? message }));
}

function openCase({ id, doc, quote }: OpenStatement, language: Language): TestCase {
  const attributes = { name: `open-statement ${id}`, classname: doc.path, file: doc.path, line: doc.line };
  const failure = element('failure', { message: LABELS[language].summary.unjudged }, escapeMarkup(quote));
  return { ending: 'failure', xml: element('testcase', attributes, failure) };
}

function counts(cases: readonly TestCase[]): Record<string, number> {
  const having = (ending: Ending) => cases.filter((each) => each.ending === ending).length;
  return { tests: cases.length, failures: having('failure'), errors: having('error'), skipped: having('skipped') };
}

/** A suite for each chapter and a case for each claim. What is unverified or suppressed is skipped, not passed. */
export function renderJunit(report: Report): string {
  const { language } = report;
  const unjudged = groupBy(report.unjudged ?? [], ({ doc }) => doc.path);
  const suites = byChapter(report).map(({ path, error, results }) => {
    const unread = (message: string): TestCase => ({
      ending: 'error',
      xml: element('testcase', { name: path, classname: path, file: path }, element('error', { message })),
    });
    const cases = [
      ...results.map((result) => testCase(result, report.strict, language)),
      ...(unjudged.get(path) ?? []).map((statement) => openCase(statement, language)),
    ];
    return { path, cases: error ? [unread(error)] : cases };
  });
  const body = suites.map(({ path, cases }) =>
    element('testsuite', { name: path, ...counts(cases) }, `${cases.map(({ xml }) => `\n    ${xml}`).join('')}\n  `),
  );
  const all = counts(suites.flatMap(({ cases }) => cases));
  const root = element('testsuites', { name: 'crossreview', ...all }, `${body.map((xml) => `\n  ${xml}`).join('')}\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${root}\n`;
}
