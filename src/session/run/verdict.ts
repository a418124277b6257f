import type { Report, Result } from '../../model/report.js';

export function verdictOf(results: readonly Result[], strict: boolean | undefined): Report['verdict'] {
  return results.some(({ severity }) => severity === 'error' || (strict && severity)) ? 'FAIL' : 'PASS';
}
