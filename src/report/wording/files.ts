import type { FileNote, FileProblem } from '../../model/messages/files.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

export const fileProblems: ProblemWording<FileProblem> = {};

export const fileNotes: NoteWording<FileNote> = {};
