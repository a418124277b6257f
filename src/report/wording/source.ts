import type { SourceNote, SourceProblem } from '../../model/messages/source.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

export const sourceProblems: ProblemWording<SourceProblem> = {};

export const sourceNotes: NoteWording<SourceNote> = {};
