import type { BehaviourNote, BehaviourProblem } from './messages/behaviour.js';
import type { CoreNote, CoreProblem } from './messages/core.js';
import type { DiagramNote, DiagramProblem } from './messages/diagrams.js';
import type { FileNote, FileProblem } from './messages/files.js';
import type { NameNote, NameProblem } from './messages/names.js';
import type { QuoteNote, QuoteProblem } from './messages/quotes.js';
import type { SourceNote, SourceProblem } from './messages/source.js';
import type { ValueNote, ValueProblem } from './messages/values.js';
import type { VersionNote, VersionProblem } from './messages/versions.js';

/** What a finding says, as data. The report words it as a message, an impact and a fix. */
export type Problem =
  | CoreProblem
  | SourceProblem
  | NameProblem
  | FileProblem
  | QuoteProblem
  | ValueProblem
  | VersionProblem
  | BehaviourProblem
  | DiagramProblem;

/** Any other sentence, as data: a confirmation, a reason, a binding or a limit. */
export type Note =
  CoreNote | SourceNote | NameNote | FileNote | QuoteNote | ValueNote | VersionNote | BehaviourNote | DiagramNote;

export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];
