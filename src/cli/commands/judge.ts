import { existsSync, readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError, type Judged, type JudgeRunOptions, judge } from '../../index.js';
import { readReplies } from '../../judge/reply.js';
import { counted } from '../../model/wording.js';
import { isMarkdown } from '../../session/chapters.js';
import { isFolder, walk } from '../../session/walk.js';
import { decodeLeniently } from '../../text/encoding.js';
import { setExitCode } from '../exit.js';
import { withExamples, withProjectOptions } from '../options.js';
import { hint, print } from '../output.js';
import { withProgress } from '../progress.js';
import { refuseStrayFlags, withReaderOptions } from '../reader-options.js';
import { showJudged } from '../show-judged.js';

function showState({ report: { statements }, due }: Judged): void {
  const { total = 0, supported, contradicted, noClaim, open } = statements ?? {};
  const states = `${supported} supported, ${contradicted} contradicted, ${noClaim} with no claim, ${open} open`;
  print(`${counted(total, 'statement')}: ${states}.`);
  if (contradicted && due.first + due.second === 0) hint('To see the findings: crossreview check');
}

/** A model's reply is often saved as Markdown. */
const isChapter = (file: string): boolean =>
  isMarkdown(file) && !(existsSync(file) && readReplies(decodeLeniently(readFileSync(file))).length > 0);

const holdsDocs = (path: string): boolean => (isFolder(path) ? walk(path).some(isMarkdown) : isChapter(path));

async function run(named: string[], flags: Omit<JudgeRunOptions, 'answers'> & { answers?: string[] }): Promise<void> {
  // `--answers` takes every word after it, docs among them.
  const trailing = flags.answers?.slice(1).filter(holdsDocs) ?? [];
  const answers = flags.answers?.filter((path, at) => at === 0 || !trailing.includes(path));
  const docs = [...named, ...trailing];
  refuseStrayFlags(flags);
  if (docs.includes('-')) throw new InputError('judge cannot read standard input; name the docs');
  const judged = await withProgress(judge, { ...flags, docs, answers });
  setExitCode(judged.report, false);
  if (showJudged(judged, flags, 'judge')) showState(judged);
}

export function register(program: Command): void {
  const command = program
    .command('judge')
    .description('ask a model, an agent or a person about the statements that no rule settles')
    .argument('[docs...]', "files, folders or globs (default: the config's, else this folder)");
  withReaderOptions(withProjectOptions(command))
    .option('--changed <ref>', 'judge only the chapters changed since the merge base with this ref')
    .option('--reopened', 'ask only about statements that were judged before')
    .action(run);
  withExamples(
    command,
    'judge docs --command "claude -p" --max-tokens 500000',
    'judge docs --model qwen3 --endpoint http://localhost:11434/v1',
    'judge docs --dry-run --output prompts',
    'judge docs --answers replies',
  );
}
