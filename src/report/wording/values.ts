import type { ValueNote, ValueProblem } from '../../model/messages/values.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

export const valueProblems: ProblemWording<ValueProblem> = {};

export const valueNotes: NoteWording<ValueNote> = {};
