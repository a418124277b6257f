import type { Mention, Passage } from '../../model/chapter.js';
import type { FileMention } from '../../model/claims/files.js';
import type { Document } from '../../model/document.js';
import { hasExtension } from './path-syntax.js';

interface Cited {
  file: FileMention;
  passage: Passage;
}

const FILES_REMEMBERED = 8;
const NO_ONE_FILE = /^[~$/]|[*<{]/;
const PORT = /\bports?\b|端口|localhost|listen|监听/i;

/** A paragraph, a fence or a table's row. */
function unitOf(document: Document, block: number): string {
  const found = document.blocks[block];
  const cell = found?.type === 'cell' ? found.cell : undefined;
  return cell ? `${cell.table}:${cell.row}` : String(block);
}

/** Gives each `:12` and `line 12` the file before it, and drops those that have none. */
export function continueFiles(passages: Passage[], document: Document): void {
  let recent: Cited[] = [];
  for (const passage of passages) {
    passage.mentions = passage.mentions.filter((mention: Mention) => {
      if (mention.type !== 'file' || mention.repeats) return mention.type !== 'file' || mention.path !== '';
      if (mention.path === '') return continueFile(mention, passage, recent, document);
      if (mention.lines.length > 0 || (hasExtension(mention.path) && !NO_ONE_FILE.test(mention.path))) {
        const others = recent.filter(({ file }) => file.path !== mention.path);
        recent = [{ file: mention, passage }, ...others].slice(0, FILES_REMEMBERED);
      }
      return true;
    });
  }
}

function continueFile(lines: FileMention, passage: Passage, recent: Cited[], document: Document): boolean {
  const unit = unitOf(document, passage.block);
  const inUnit = (cited: Cited) => unitOf(document, cited.passage.block) === unit;
  const introduces = (cited: Cited) => {
    const block = document.blocks[passage.block];
    return (
      cited.passage.block === block?.leadIn || cited.passage.block === document.sections[block?.section ?? 0]?.heading
    );
  };
  const bare = /^[:：]/.test(lines.written);
  // `line 12` is as often a line of an example or of a listing, so it reaches less far than `:12`.
  const reachable = bare && lines.code ? recent : recent.filter((cited) => inUnit(cited) || introduces(cited));
  const last = reachable[0];
  if (!last || (bare && PORT.test(passage.prose.text.slice(Math.max(0, lines.from - 20), lines.to + 10)))) return false;
  const { path, link, relative, repository } = last.file;
  const close = last.passage === passage || (passage.role === 'cell' && inUnit(last));
  // A file that is only mentioned in passing does not take the place of one that was being cited.
  const inPassing =
    last.file.lines.length === 0 && !last.file.link && reachable.some(({ file }) => file.lines.length > 0);
  const near =
    close &&
    !inPassing &&
    (bare ||
      passage.role === 'cell' ||
      /[(（]\s?$/.test(passage.prose.text.slice(Math.max(0, lines.from - 2), lines.from)));
  const earlier = reachable.slice(1).map(({ file }) => file.path);
  Object.assign(
    lines,
    { path, continues: { near, earlier } },
    link && { link },
    relative && { relative },
    repository && { repository },
  );
  return true;
}
