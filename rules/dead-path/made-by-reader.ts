import type { Chapter, Passage } from '../../src/model/chapter.js';
import { allMatches } from '../../src/model/matches.js';
import { memoByObject } from '../../src/model/memo.js';
import type { Note } from '../../src/model/message.js';
import { inventing, labelOfNewFilesIn, speaksOfMaking } from '../../src/phrases/files.js';
import { maskedWhole } from '../../src/phrases/mask.js';
import { folderOf, nameOf, type PathIndex } from '../../src/resolve/files/path-index.js';
import { cellsAround, headingsOver, leadInsOf, passagesIn } from '../../src/resolve/names/layout.js';
import { aboutExercise } from '../../src/resolve/names/messages.js';
import { isReal } from '../../src/resolve/path-match.js';

/** A command that makes a file, and the file. */
const MAKES_FILE = /^(?:\$ )?(?:touch|(?:cp|mv)(?: -\w{1,9})? \S{1,200}|(?:cat|echo .{1,200}) ?>) ?([\w./-]{1,200})/gm;

/** The words of a passage, and of what stands over it, with names and paths masked. Nearest first. */
function textsOver(chapter: Chapter, passage: Passage): string[] {
  const { block } = passage;
  const { column } = cellsAround(chapter, block);
  const over = [column ?? [], leadInsOf(chapter, block).slice(0, 2), headingsOver(chapter, block).slice(0, 1)].flat();
  return [passage, ...over.flatMap((each) => passagesIn(chapter, each).slice(-1))].map(maskedWhole);
}

/** The files that a chapter has the reader make, their names, and the new folders that hold them. */
const madeIn = memoByObject((chapter: Chapter) =>
  memoByObject((index: PathIndex) => {
    const cues = new Map<string, string>();
    for (const passage of chapter.passages) {
      for (const file of passage.mentions) {
        if (file.type !== 'file' || file.lines.length > 0 || file.link || isReal(index, file.path)) continue;
        const cue = inventing(passage, file) ?? textsOver(chapter, passage).map(labelOfNewFilesIn).find(Boolean);
        const keys = cue ? [file.path, nameOf(file.path), folderOf(file.path)] : [];
        for (const key of keys) if (cue && key !== '' && !isReal(index, key)) cues.set(key, cue);
      }
    }
    for (const block of chapter.document.blocks)
      for (const [command, path = ''] of block.type === 'code' ? allMatches(block.prose.text, MAKES_FILE) : [])
        if (!isReal(index, path)) cues.set(path.replace(/^\.\//, ''), command.trim());
    return cues;
  }),
);

/** Whether some part of the chapter has the reader make this file, or its folder. */
export function madeByReader(chapter: Chapter, index: PathIndex, path: string): Note | undefined {
  const cues = madeIn(chapter)(index);
  const cue = cues.get(path.replace(/^\.\//, '')) ?? cues.get(folderOf(path));
  return cue === undefined ? undefined : aboutExercise({ cue });
}

/** Whether the words in, beside or over a passage speak of making something, so that its file need not exist yet. */
export function mayBeMade(chapter: Chapter, passage: Passage): boolean {
  const row = cellsAround(chapter, passage.block).row.flatMap((cell) => passagesIn(chapter, cell));
  return [...textsOver(chapter, passage), ...row.map(maskedWhole)].some(speaksOfMaking);
}
