export { applyJudgements, type JudgedSettings } from './apply.js';
export { type Asking, type AskSettings, askReader } from './ask.js';
export type { JudgedChapter } from './chapter.js';
export { judgementsFile } from './file.js';
export { holding, isConfirmed } from './holds.js';
export { type Acceptance, type Judging, type JudgingSettings, openJudging } from './judging.js';
export type { Question } from './question.js';
export { openReader, type ReaderSettings } from './readers/index.js';
export type { Reader } from './readers/reader.js';
