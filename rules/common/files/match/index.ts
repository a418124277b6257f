import { hasExtension } from '../../../../src/document/mentions/files/path-syntax.js';
import type { Reading } from '../../../../src/model/chapter.js';
import type { Claim } from '../../../../src/model/claim.js';
import type { FileMention } from '../../../../src/model/claims/files.js';
import { memoByObject } from '../../../../src/model/memo.js';
import type { Place } from '../../../../src/model/place.js';
import { firstAbove } from '../../../../src/model/position.js';
import { isSiteFile } from '../../../../src/source/conventions.js';
import { hiddenMentions } from './hidden.js';
import { ROUGHLY } from './phrases.js';
import { declaredIn, quotedBy } from './quoted.js';
import { namedInPath, subjectsOf } from './subjects.js';

/** A link to a page or a picture of the docs' own site. */
const isPageLink = ({ relative, lines, path }: FileMention): boolean =>
  relative === true && lines.length === 0 && (isSiteFile(path) || (path.startsWith('/') && !hasExtension(path)));

/** A component's `path` beside its `href` is the link's text. */
function repeatsNextLink({ passages }: Reading, index: number, file: FileMention): boolean {
  if (file.link || file.lines.length > 0) return false;
  const [own, next] = [passages[index], passages[index + 1]];
  const mentions = own?.mentions ?? [];
  const following = mentions[firstAbove(mentions, file.span.end - 1, ({ span }) => span.start)];
  const after = following ?? (next?.block === own?.block ? next?.mentions[0] : undefined);
  return after?.type === 'file' && after.link !== undefined && [file.path, `${file.path}/`].includes(after.path);
}

function isRough({ passages }: Reading, index: number, { from, to, written }: FileMention): boolean {
  const text = passages[index]?.prose.text ?? '';
  return (
    /(?:[:：行]|ines?) ?~/.test(written) ||
    ROUGHLY.before.test(text.slice(Math.max(0, from - 10), from)) ||
    ROUGHLY.after.test(text.slice(to, to + 10))
  );
}

const citesTop = ({ link, lines }: FileMention): boolean => !link && lines.length === 1 && lines[0]?.endLine === 1;

const citesTopsByHabit = memoByObject(({ passages }: Reading): boolean => {
  const files = passages.flatMap(({ mentions }) => mentions.filter((mention) => mention.type === 'file'));
  return new Set(files.filter(citesTop).map(({ path }) => path)).size > 1;
});

function claimOf(reading: Reading, place: Place & { file: FileMention }): Claim {
  const { file, passage } = place;
  if (file.lines.length === 0 && !file.symbol) return { kind: 'path', ...place };
  if (passage === undefined) return { kind: 'citation', ...place, subjects: namedInPath(file), words: [], quoted: [] };
  const quoted = quotedBy(reading, passage);
  return {
    kind: 'citation',
    ...place,
    ...subjectsOf(reading, passage, file, declaredIn(quoted)),
    quoted,
    ...(reading.passages[passage]?.role === 'cell' && { inTable: true }),
    ...(isRough(reading, passage, file) && { rough: true }),
    ...(citesTop(file) && citesTopsByHabit(reading) && { nominal: true }),
  };
}

export function fileClaims(reading: Reading): Claim[] {
  const shown = reading.passages.flatMap(({ block, mentions }, passage) =>
    mentions
      .filter((mention) => mention.type === 'file')
      .filter((file) => !file.repeats && !isPageLink(file) && !repeatsNextLink(reading, passage, file))
      .map((file) => ({ block, passage, span: file.span, file })),
  );
  return [...shown, ...hiddenMentions(reading.document)].map((place) => claimOf(reading, place));
}
