import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../model/errors.js';
import { JUDGEMENTS_FILE } from '../model/judgement.js';
import { CONFIG_NAME } from '../session/config.js';
import type { Run } from '../session/run/check.js';
import type { Session } from '../session/session.js';
import { relativePath } from '../session/walk.js';
import { readJudgements } from './file.js';

/** The folders from which a chapter may have been judged: those above it, within its repository. Two configs may share it on purpose. */
function foldersAbove(file: string, hasConfig: boolean): string[] {
  const folder = dirname(file);
  if (existsSync(join(folder, CONFIG_NAME))) return hasConfig ? [] : [folder];
  return existsSync(join(folder, '.git')) || folder === file ? [folder] : [folder, ...foldersAbove(folder, hasConfig)];
}

/** Until there is a config, judgements lie wherever `judge` was run, and another project folder would pass over their errors. */
export async function refuseJudgedElsewhere(session: Session, { chapters }: Run): Promise<void> {
  const { configFile, folder, cwd, store } = session;
  const own = join(folder, JUDGEMENTS_FILE);
  // Moving one file onto another would lose that one's judgements.
  const move = existsSync(own) ? 'move its entries into' : 'move it to';
  const mend = configFile ? `${move} ${relativePath(cwd, own)}` : 'run this there';
  const files = new Set(chapters.map(({ summary }) => resolve(folder, summary.path)));
  const oneInEachFolder = new Map([...files].map((file) => [dirname(file), file]));
  for (const other of new Set(
    [...oneInEachFolder.values()].flatMap((file) => foldersAbove(file, Boolean(configFile))),
  )) {
    const file = join(other, JUDGEMENTS_FILE);
    const judged =
      other !== folder && (await readJudgements(file, store)).find(({ doc }) => files.has(resolve(other, doc)));
    if (judged)
      throw new InputError(
        `${relativePath(cwd, file)} holds judgements on ${judged.doc} that count only from its own folder; ${mend}`,
      );
  }
}
