import { inventing } from '../../claims/files/cues.js';
import type { Chapter } from '../../model/chapter.js';
import { memoByObject } from '../../model/memo.js';
import type { Note } from '../../model/message.js';
import { isReal } from '../path-match.js';
import { folderOf, nameOf, type PathIndex } from './path-index.js';

/** The files that a chapter has the reader make, their names, and the new folders that hold them. */
const inventedIn = memoByObject(({ passages }: Chapter) =>
  memoByObject((index: PathIndex) => {
    const cues = new Map<string, string>();
    for (const passage of passages) {
      for (const file of passage.mentions) {
        if (file.type !== 'file' || file.lines.length > 0 || file.link || isReal(index, file.path)) continue;
        const cue = inventing(passage, file);
        const keys = cue ? [file.path, nameOf(file.path), folderOf(file.path)] : [];
        for (const key of keys) if (cue && key !== '' && !isReal(index, key)) cues.set(key, cue);
      }
    }
    return cues;
  }),
);

/** Whether some part of the chapter has the reader make this file, or its folder. */
export function inventedByChapter(chapter: Chapter, index: PathIndex, path: string): Note | undefined {
  const cues = inventedIn(chapter)(index);
  const cue = cues.get(path.replace(/^\.\//, '')) ?? cues.get(folderOf(path));
  return cue === undefined ? undefined : { id: 'about-exercise', cue };
}
