import type { NameNote, NameProblem } from '../../model/messages/names.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

export const nameProblems: ProblemWording<NameProblem> = {};

export const nameNotes: NoteWording<NameNote> = {};
