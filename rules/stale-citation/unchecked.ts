import type { CitationClaim, Subject } from '../../src/model/claims/files.js';
import type { Note } from '../../src/model/message.js';
import type { CitedFile } from '../common/files/cited-file.js';
import {
  declaresFunction,
  isCommentLine,
  isImportLine,
  namesOpenAt,
  statementAt,
} from '../common/files/indentation.js';
import { isSpecific, keyOf, lineAt, spells, touches } from '../common/files/name-location.js';
import { isOnlyInside, userBegunAt } from '../common/files/other-declaration.js';
import {
  citationInside,
  citationNamesUnplaced,
  citationOfUser,
  citationOnlyMentions,
  citationRangesUnplaced,
} from './messages.js';

/** Whether the lines have a name only in comments and imports. */
function onlyMentions(file: CitedFile, { file: { lines } }: CitationClaim, key: string): boolean {
  const statements = lines.map((range) => statementAt(file, range));
  const found = file.linesWith(key).filter((line) => touches(statements, lineAt(line)));
  return (
    found.length > 0 &&
    found.every((line) => isCommentLine(file, line) || isImportLine(file, line)) &&
    lines.every(({ line }) => !namesOpenAt(file, line).includes(key))
  );
}

/** What is left to a reader of a citation whose lines show one of its names. */
export async function uncheckedOf(file: CitedFile, claim: CitationClaim, shown: Subject): Promise<Note | undefined> {
  const cited = claim.file.lines;
  const name = shown.written;
  const key = keyOf(shown, file) ?? '';
  // The lines may show only the owner of `Owner.member`.
  if (key !== shown.parts.at(-1)) return citationNamesUnplaced({ names: [name] });
  if (await isOnlyInside(file, cited, shown)) return citationInside({ name });
  const user = await userBegunAt(file, cited, shown);
  if (user) return citationOfUser({ name, user });
  if (onlyMentions(file, claim, key)) return citationOnlyMentions({ name });
  const own = claim.subjects.filter(({ nearness }) => nearness === 'direct' || nearness === 'clause');
  // Beside the name that a citation is of, the clause's others only describe it, unless they are the file's functions too.
  const mayBeMeant = (each: Subject) =>
    shown.nearness === 'direct' ? declaresFunction(file, each.parts.at(-1) ?? '') : isSpecific(file, each);
  const others = own.filter((each) => each !== shown && mayBeMeant(each));
  const names = others.filter((each) => !spells(file, cited, each)).map(({ written }) => written);
  if (names.length > 0) return citationNamesUnplaced({ names });
  const idle = cited.filter((range) => [shown, ...own].every((each) => !spells(file, [range], each)));
  return cited.length > 1 && idle.length > 0 ? citationRangesUnplaced({ path: file.path, cited: idle }) : undefined;
}
