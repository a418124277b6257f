import { constants } from 'node:os';
import { Command, CommanderError } from 'commander';
import { packageManifest } from '../package-files.js';
import { causeOf, isExpected } from '../text/errors.js';
import * as check from './commands/check.js';
import * as demo from './commands/demo.js';
import * as diff from './commands/diff.js';
import * as drift from './commands/drift.js';
import * as evidence from './commands/evidence.js';
import * as init from './commands/init.js';
import * as judge from './commands/judge.js';
import * as judgements from './commands/judgements.js';
import * as locate from './commands/locate.js';
import * as lsp from './commands/lsp.js';
import * as mcp from './commands/mcp.js';
import * as outline from './commands/outline.js';
import * as review from './commands/review.js';
import * as rules from './commands/rules.js';
import * as undocumented from './commands/undocumented.js';
import { tuneEngine } from './engine.js';
import { COULD_NOT_RUN } from './exit.js';
import { complain, hint } from './output.js';

const COMMANDS = [
  check,
  evidence,
  judge,
  judgements,
  locate,
  outline,
  diff,
  drift,
  undocumented,
  review,
  init,
  rules,
  demo,
  mcp,
  lsp,
];

export function buildProgram(): Command {
  const { version, description } = packageManifest();
  const program = new Command('crossreview')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => hint(message.replace(/^error:/, 'crossreview:')) });
  for (const command of COMMANDS) command.register(program);
  return program;
}

/** A closed pipe, as with `| head`, changes neither the work nor the exit code. */
function tolerateClosedPipes(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    hint(`crossreview: cannot write to standard output: ${causeOf(error)}`);
    process.exit(COULD_NOT_RUN);
  });
}

/** A handler cannot interrupt a synchronous write, so no file is left half-written; the `exit` event then ends git. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

/** Commands set `process.exitCode`; a failure to do the job is one line and exit 2. */
export async function main(args: string[]): Promise<void> {
  tuneEngine();
  tolerateClosedPipes();
  exitOnSignals();
  try {
    await buildProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
    if (error instanceof CommanderError) return;
    if (!isExpected(error) && process.env.CROSSREVIEW_DEBUG) console.error(error);
    complain(error);
  }
}
