import type { Language, Note } from '../../model/message.js';

export interface ProblemWords {
  message: string;
  impact: string;
  fix: string;
}

/** Words a note that stands inside another message. */
export type Say = (note: Note) => string;

/** One entry for each id, in every language. Code goes in backticks; all else is plain text. */
type Catalogue<Message extends { id: string }, Words> = {
  [Each in Message as Each['id']]: Record<Language, (message: Each, say: Say) => Words>;
};

export type ProblemWording<Message extends { id: string }> = Catalogue<Message, ProblemWords>;
export type NoteWording<Message extends { id: string }> = Catalogue<Message, string>;
