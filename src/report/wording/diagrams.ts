import type { DiagramNote, DiagramProblem } from '../../model/messages/diagrams.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

export const diagramProblems: ProblemWording<DiagramProblem> = {};

export const diagramNotes: NoteWording<DiagramNote> = {};
