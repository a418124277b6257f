import type { Mention, Passage } from '../../../model/chapter.js';
import type { FileMention } from '../../../model/claims/files.js';
import type { Document } from '../../../model/document.js';
import { hasExtension } from './path-syntax.js';

interface Cited {
  file: FileMention;
  passage: Passage;
}

const FILES_REMEMBERED = 8;
const NO_ONE_FILE = /^[~$/]|[*<{]/;
/** Between a path and lines that can be of no other file, as in `a.ts — line 12` and `a.ts (around line 12)`. */
export const JUST_AFTER_PATH = /^ ?[(（[,，:：·@–—-]? ?(?:[~≈约]|around|about|near|approx\.?)? ?$/;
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
      if (mention.continues) return true;
      if (mention.lines.length > 0 || (hasExtension(mention.path) && !NO_ONE_FILE.test(mention.path))) {
        const others = recent.filter(({ file }) => file.path !== mention.path);
        recent = [{ file: mention, passage }, ...others].slice(0, FILES_REMEMBERED);
      }
      return true;
    });
  }
}

/** What lines with no path take over from the file that they continue. */
export function continuing(
  { path, link, relative, repository }: FileMention,
  near: boolean,
  earlier: string[],
): Partial<FileMention> {
  return {
    path,
    continues: { near, earlier },
    ...(link && { link }),
    ...(relative && { relative }),
    ...(repository && { repository }),
  };
}

function continueFile(lines: FileMention, passage: Passage, recent: Cited[], document: Document): boolean {
  const block = document.blocks[passage.block];
  const introductions = [block?.leadIn, document.sections[block?.section ?? 0]?.heading];
  const inUnit = (cited: Cited) => unitOf(document, cited.passage.block) === unitOf(document, passage.block);
  const bare = /^[:：]/.test(lines.written);
  // `line 12` is as often a line of an example or of a listing, so it reaches less far than `:12`.
  const reachable =
    bare && lines.code
      ? recent
      : recent.filter((cited) => inUnit(cited) || introductions.includes(cited.passage.block));
  const [last, ...earlier] = reachable;
  const before = passage.prose.text.slice(Math.max(0, lines.from - 20), lines.from);
  if (!last || (bare && PORT.test(before + passage.prose.text.slice(lines.to, lines.to + 10)))) return false;
  const inCell = passage.role === 'cell';
  // A file that is only mentioned in passing does not take the place of one that was being cited.
  const inPassing =
    last.file.lines.length === 0 && !last.file.link && earlier.some(({ file }) => file.lines.length > 0);
  const close = last.passage === passage || (inCell && inUnit(last));
  const isBeside =
    !bare && last.passage === passage && JUST_AFTER_PATH.test(passage.prose.text.slice(last.file.to, lines.from));
  const near =
    isBeside || (close && !inPassing && (bare || inCell || /(?:[(（]|\b(?:at|on) |[在于])\s?$/.test(before)));
  Object.assign(
    lines,
    continuing(
      last.file,
      near,
      earlier.map(({ file }) => file.path),
    ),
  );
  return true;
}
