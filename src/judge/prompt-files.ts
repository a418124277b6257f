import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeAtomically } from '../text/write.js';
import type { Question } from './question.js';

/** Not Markdown, or the next run would read the prompts as chapters. */
const PROMPT_FILE = /^\d+-(?:first|second)-[\da-f]{8}\.txt$/;

/** Leaves the folder with exactly the prompts that are due, and whatever else it held. */
export function writePrompts(folder: string, questions: readonly Question[]): void {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder)) if (PROMPT_FILE.test(name)) rmSync(join(folder, name));
  const digits = Math.max(3, String(questions.length).length);
  for (const [index, { id, reading, prompt }] of questions.entries())
    writeAtomically(join(folder, `${String(index + 1).padStart(digits, '0')}-${reading}-${id}.txt`), prompt);
}
