import type { CoreNote, CoreProblem } from '../../model/messages/core.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

export const coreProblems: ProblemWording<CoreProblem> = {};

export const coreNotes: NoteWording<CoreNote> = {};
