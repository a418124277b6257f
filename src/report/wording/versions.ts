import type { VersionNote, VersionProblem } from '../../model/messages/versions.js';
import type { NoteWording, ProblemWording } from './catalogue.js';
import { historyNotes } from './history.js';

export const versionProblems: ProblemWording<VersionProblem> = {};

export const versionNotes: NoteWording<VersionNote> = { ...historyNotes };
