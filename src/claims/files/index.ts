import type { Reading } from '../../model/chapter.js';
import type { Claim } from '../../model/claim.js';
import type { FileMention } from '../../model/claims/files.js';
import { hasExtension } from './path-syntax.js';
import { quotedBy } from './quoted.js';
import { subjectsOf } from './subjects.js';

/** A link to a page or a picture of the docs' own site. */
const isPageLink = ({ relative, lines, path }: FileMention): boolean =>
  relative === true &&
  lines.length === 0 &&
  (/\.(?:html?|png|jpe?g|gif|svg|webp)$/.test(path) || (path.startsWith('/') && !hasExtension(path)));

/** A component's `path` beside its `href` is the link's text. */
function repeatsNextLink({ passages }: Reading, index: number, file: FileMention): boolean {
  const [own, next] = [passages[index], passages[index + 1]];
  const after = [...(own?.mentions ?? []), ...(next && next.block === own?.block ? next.mentions : [])].find(
    ({ span }) => span.start >= file.span.end,
  );
  return (
    !file.link &&
    file.lines.length === 0 &&
    after?.type === 'file' &&
    after.link !== undefined &&
    after.path.replace(/\/$/, '') === file.path.replace(/\/$/, '')
  );
}

export function fileClaims(reading: Reading): Claim[] {
  return reading.passages.flatMap(({ block, mentions }, passage) =>
    mentions.flatMap((file): Claim[] => {
      if (file.type !== 'file' || file.repeats || isPageLink(file) || repeatsNextLink(reading, passage, file))
        return [];
      const place = { block, passage, span: file.span, file };
      if (file.lines.length === 0 && !file.symbol) return [{ kind: 'path', ...place }];
      return [
        { kind: 'citation', ...place, ...subjectsOf(reading, passage, file), quoted: quotedBy(reading, passage) },
      ];
    }),
  );
}
