import { type Diagnostic, DiagnosticSeverity } from 'vscode-languageserver';
import { isOpenFinding, type Result } from '../model/report.js';
import { visible } from '../report/escape.js';
import { sourceReference } from '../report/references.js';
import type { Session } from '../session/session.js';
import type { CheckedBuffer } from './buffer.js';
import { locationOf, rangeOf } from './locations.js';

async function relatedTo({ evidence, source: label }: Result, { sources }: Session) {
  const source = sources.find((each) => each.label === label) ?? sources[0];
  const related = evidence.map(async (each) =>
    [await locationOf(source, await source.at(each.commit), each)]
      .flat()
      .map((location) => ({ location, message: visible(each.note ?? sourceReference(each)) })),
  );
  return (await Promise.all(related)).flat();
}

export const diagnosticOf = ({ id, rule, doc, severity, message, fix }: Result): Diagnostic => ({
  range: rangeOf(doc),
  severity: severity === 'error' ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
  code: rule,
  source: 'crossreview',
  message: visible(fix ? `${message}\n${fix}` : message),
  data: id,
});

export async function diagnosticsOf({ session, checked, results }: CheckedBuffer): Promise<Diagnostic[]> {
  const { error } = checked.summary;
  if (error) {
    const range = rangeOf({ line: 1, column: 1, endLine: 2, endColumn: 1 });
    return [{ range, severity: DiagnosticSeverity.Error, source: 'crossreview', message: visible(error) }];
  }
  return Promise.all(
    results
      .filter(isOpenFinding)
      .map(async (result) => ({ ...diagnosticOf(result), relatedInformation: await relatedTo(result, session) })),
  );
}
