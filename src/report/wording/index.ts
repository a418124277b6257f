import type { Language, Note, Problem } from '../../model/message.js';
import { behaviourNotes, behaviourProblems } from './behaviour.js';
import type { NoteWording, ProblemWording, ProblemWords, Say } from './catalogue.js';
import { coreNotes, coreProblems } from './core.js';
import { diagramNotes, diagramProblems } from './diagrams.js';
import { fileNotes, fileProblems } from './files.js';
import { nameNotes, nameProblems } from './names.js';
import { quoteNotes, quoteProblems } from './quotes.js';
import { sourceNotes, sourceProblems } from './source.js';
import { valueNotes, valueProblems } from './values.js';
import { versionNotes, versionProblems } from './versions.js';

const PROBLEMS: ProblemWording<Problem> = {
  ...coreProblems,
  ...sourceProblems,
  ...nameProblems,
  ...fileProblems,
  ...quoteProblems,
  ...valueProblems,
  ...versionProblems,
  ...behaviourProblems,
  ...diagramProblems,
};

const NOTES: NoteWording<Note> = {
  ...coreNotes,
  ...sourceNotes,
  ...nameNotes,
  ...fileNotes,
  ...quoteNotes,
  ...valueNotes,
  ...versionNotes,
  ...behaviourNotes,
  ...diagramNotes,
};

/** The catalogues pair each id with its own values, which TypeScript cannot follow through an index. */
type Worder<Message, Words> = (message: Message, say: Say) => Words;

export function sayIn(language: Language): Say {
  const say: Say = (note) => (NOTES[note.id][language] as Worder<Note, string>)(note, say);
  return say;
}

export function wordProblem(problem: Problem, language: Language): ProblemWords {
  return (PROBLEMS[problem.id][language] as Worder<Problem, ProblemWords>)(problem, sayIn(language));
}
