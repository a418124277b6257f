import type { BehaviourNote, BehaviourProblem } from '../../model/messages/behaviour.js';
import type { NoteWording, ProblemWording } from './catalogue.js';

export const behaviourProblems: ProblemWording<BehaviourProblem> = {};

export const behaviourNotes: NoteWording<BehaviourNote> = {};
