import type { Log, Region, Result as SarifResult } from 'sarif';
import type { Language } from '../model/message.js';
import { type DocRange, isOpenFinding, type Report, type Result } from '../model/report.js';
import { packageManifest } from '../package-files.js';
import { findingText } from './finding-text.js';
import { describeRules } from './rule-pages.js';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

const regionOf = ({ line, column, endLine, endColumn }: DocRange): Region => ({
  startLine: line,
  startColumn: column,
  endLine,
  endColumn,
});

function sarifResult(result: Result, language: Language, pathPrefix: string): SarifResult {
  const artifactLocation = { uri: (pathPrefix + result.doc.path).split('/').map(encodeURIComponent).join('/') };
  const replacements = result.edits?.map((edit) => ({
    deletedRegion: regionOf(edit),
    insertedContent: { text: edit.text },
  }));
  return {
    ruleId: result.rule,
    level: result.severity ?? 'note',
    // SARIF reads `[text](target)` in a message as a link.
    message: { text: findingText(result, language).replace(/[[\]]/g, '\\$&') },
    locations: [{ physicalLocation: { artifactLocation, region: regionOf(result.doc) } }],
    partialFingerprints: { 'crossreview/v1': result.id },
    ...(replacements?.length && { fixes: [{ artifactChanges: [{ artifactLocation, replacements }] }] }),
  };
}

/** `pathPrefix` leads from the root of the docs' repository to the project folder. */
export function renderSarif(report: Report, pathPrefix: string): string {
  const { language } = report;
  const rules = describeRules().map(({ id, summary }) => ({ id, shortDescription: { text: summary } }));
  const toolExecutionNotifications = report.limits.map(({ code, message }) => ({
    level: code === 'chapter-unreadable' ? ('error' as const) : ('note' as const),
    message: { text: message },
  }));
  const log: Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'crossreview', version: packageManifest().version, rules } },
        columnKind: 'utf16CodeUnits',
        invocations: [{ executionSuccessful: report.complete, toolExecutionNotifications }],
        // GitHub opens an alert for a result even when it has `suppressions`.
        results: report.results.filter(isOpenFinding).map((result) => sarifResult(result, language, pathPrefix)),
        properties: { verdict: report.verdict, snapshots: report.snapshots },
      },
    ],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}
