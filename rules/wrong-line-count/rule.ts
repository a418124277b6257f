import type { FileSizeClaim } from '../../src/model/claims/values.js';
import { defineRule, type Outcome } from '../../src/model/rule.js';
import { pointerTo } from '../../src/resolve/pointer.js';
import { severityOf } from '../../src/resolve/policy.js';
import { inheritedVersion } from '../../src/resolve/versions/spoken.js';
import { linesOf } from '../../src/text/slices.js';
import type { MentionedFile } from '../common/files/mentioned-files.js';
import { isBound, quantityHolds, withBound } from '../common/values/compare.js';
import { certaintyOfFiles, judgeSizes } from '../common/values/sized-files.js';
import { lineCountAgrees, lineCountDiffers, lineCountHasMoved } from './messages.js';

/** How far off a round figure may be, and beyond which no way of counting explains a figure. */
const SLACK = 0.1;
const ENTRY_FILE = /^(?:src\/|lib\/)?(?:index|main|lib|__init__)\.\w+$/;

async function judge(
  { stated, files: written }: FileSizeClaim,
  files: MentionedFile[],
  isRecord: boolean,
): Promise<Outcome | undefined> {
  const texts = await Promise.all(files.map(({ snapshot, path }) => snapshot.read(path)));
  if (texts.includes(undefined)) return undefined;
  const perFile = texts.map((text = '') => linesOf(text));
  const lines = perFile.flat();
  const actual = lines.length;
  const paths = files.map(({ path }) => path);
  const evidence = files.map(({ snapshot, path }, index) => {
    const last = perFile[index]?.length ?? 1;
    return pointerTo(snapshot, { path, line: last, endLine: last });
  });
  const shown = { evidence, binding: files[0]?.why };

  const filled = lines.filter((line) => line.trim()).length;
  const isRound =
    stated.value % 10 === 0 && Math.abs(stated.value - actual) <= (stated.value % 50 ? SLACK / 2 : SLACK) * actual;
  // Tools differ by one over the last line end.
  const counts = isBound(stated) ? [actual, filled] : [actual, actual + 1, actual - 1, filled];
  if ((isRound && !isBound(stated)) || counts.some((count) => quantityHolds(stated, count))) {
    return { status: 'supported', message: lineCountAgrees({ paths, count: actual }), ...shown };
  }
  const said = stated.value * (stated.unit?.factors[0] ?? 1);
  const isRough = said % 1000 === 0 || (said % 100 === 0 && stated.hedge !== undefined);
  if (isRecord || Math.abs(said - actual) <= (isRough ? 2 * SLACK : SLACK) * actual)
    return { status: 'unverified', reason: lineCountHasMoved({ paths, count: actual }), ...shown };
  // Every package has such a file, so one of quite another size is another package's.
  if (written.some(({ path }) => ENTRY_FILE.test(path)) && Math.max(said / actual, actual / said) > 2) return undefined;
  const arguable = stated.hedge !== undefined || said < actual;
  const problem = lineCountDiffers({ paths, stated: withBound(stated), actual });
  return { status: 'contradicted', severity: severityOf(certaintyOfFiles(files), { arguable }), problem, ...shown };
}

export default defineRule({
  id: 'wrong-line-count',
  kinds: ['value'],
  async check(claim, context) {
    if (claim.about !== 'lines') return undefined;
    // Beside its source, or in the notes on one release, a length is a record of the day on which it was written.
    const isRecord = context.course.insideSource || (await inheritedVersion(context, claim))?.level === 'heading';
    return judgeSizes(context, claim, (_, files) => judge(claim, files, isRecord));
  },
});
