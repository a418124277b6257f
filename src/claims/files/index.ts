import type { Reading } from '../../model/chapter.js';
import type { Claim } from '../../model/claim.js';
import { quotedBy } from './quoted.js';
import { subjectsOf } from './subjects.js';

export function fileClaims(reading: Reading): Claim[] {
  return reading.passages.flatMap(({ block, mentions }, passage) =>
    mentions.flatMap((file): Claim[] => {
      if (file.type !== 'file' || file.repeats) return [];
      const place = { block, passage, span: file.span, file };
      if (file.lines.length === 0 && !file.symbol) return [{ kind: 'path', ...place }];
      return [
        { kind: 'citation', ...place, ...subjectsOf(reading, passage, file), quoted: quotedBy(reading, passage) },
      ];
    }),
  );
}
