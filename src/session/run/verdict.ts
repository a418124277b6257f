import type { Report, Result } from '../../model/report.js';

export function verdictOf(
  results: readonly Result[],
  strict?: boolean,
  unjudged?: Report['unjudged'],
): Report['verdict'] {
  const blocked = results.some(({ severity }) => severity === 'error' || (strict && severity));
  return blocked || unjudged?.length ? 'FAIL' : 'PASS';
}
