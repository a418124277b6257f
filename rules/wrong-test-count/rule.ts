import type { FileSizeClaim } from '../../src/model/claims/values.js';
import type { TestFact } from '../../src/model/facts/values.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { severityOf } from '../../src/resolve/policy.js';
import { mayBeRepeatedFromAbove } from '../../src/source/repeated-tests.js';
import type { MentionedFile } from '../common/files/mentioned-files.js';
import { quantityHolds, withBound } from '../common/values/compare.js';
import { certaintyOfFiles, judgeSizes } from '../common/values/sized-files.js';
import { testCountAgrees, testCountDiffers, testCountParametrised, testCountUnread } from './messages.js';

const casesIn = (tests: TestFact[]): number => tests.reduce((sum, { cases = 1 }) => sum + cases, 0);

async function mayRunMoreOften(tests: TestFact[], files: MentionedFile[]): Promise<boolean> {
  if (tests.some(({ cases }) => cases === undefined)) return true;
  return (await Promise.all(files.map(({ snapshot, path }) => mayBeRepeatedFromAbove(snapshot, path)))).includes(true);
}

async function judge({ stated }: FileSizeClaim, files: MentionedFile[]): Promise<Outcome | undefined> {
  const paths = files.map(({ path }) => path);
  const perFile = await Promise.all(
    files.map(async ({ snapshot, path }) => (await snapshot.analyse('values', path))?.tests ?? []),
  );
  if (perFile.some((tests) => tests.length === 0)) return { status: 'unverified', reason: testCountUnread({ paths }) };

  const tests = perFile.flat();
  const evidence = files.map(({ snapshot, path }, index) =>
    pointerTo(snapshot, { path, line: perFile[index]?.[0]?.line ?? 1, endLine: perFile[index]?.at(-1)?.line ?? 1 }),
  );
  const shown = { evidence, binding: files[0]?.why };
  const actual = casesIn(tests);
  const count = [actual, tests.length, casesIn(tests.filter(({ skipped }) => !skipped))].find((each) =>
    quantityHolds(stated, each),
  );
  if (count !== undefined) return { status: 'supported', message: testCountAgrees({ paths, count }), ...shown };
  const needsMore = stated.hedge === '>' || (stated.hedge !== '<' && stated.value > tests.length);
  if (needsMore && (await mayRunMoreOften(tests, files))) {
    return { status: 'unverified', reason: testCountParametrised({ paths, count: tests.length }), ...shown };
  }
  const mayBeSkipped = stated.value < actual && tests.some(({ skipped }) => skipped);
  const severity = severityOf(certaintyOfFiles(files), { arguable: mayBeSkipped });
  return {
    status: 'contradicted',
    severity,
    problem: testCountDiffers({ paths, stated: withBound(stated), actual }),
    ...shown,
  };
}

export default defineRule({
  id: 'wrong-test-count',
  kinds: ['value'],
  async check(claim, context) {
    if (claim.about !== 'tests') return undefined;
    return judgeSizes(context, claim, judge);
  },
});
