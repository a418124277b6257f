import { Command, CommanderError } from 'commander';
import { InputError } from '../model/errors.js';
import { packageManifest } from '../package-files.js';
import * as check from './commands/check.js';
import * as diff from './commands/diff.js';
import * as drift from './commands/drift.js';
import * as locate from './commands/locate.js';
import * as outline from './commands/outline.js';
import { hint } from './output.js';

const COMMANDS = [check, locate, outline, diff, drift];
const COULD_NOT_RUN = 2;

function buildProgram(): Command {
  const { version, description } = packageManifest();
  const program = new Command('crossreview')
    .description(description)
    .version(version)
    .exitOverride()
    .configureOutput({ outputError: (message) => hint(message.replace(/^error:/, 'crossreview:')) });
  for (const command of COMMANDS) command.register(program);
  return program;
}

/** A reader that has gone, as with `| head`, changes neither the work nor the exit code. */
function tolerateClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') process.exit(COULD_NOT_RUN);
    });
  }
}

/** Commands set `process.exitCode`; a failure to do the job is one line and exit 2. */
export async function main(args: string[]): Promise<void> {
  tolerateClosedPipes();
  try {
    await buildProgram().parseAsync(args, { from: 'user' });
  } catch (error) {
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : COULD_NOT_RUN;
    if (error instanceof CommanderError) return;
    const expected = error instanceof InputError || 'syscall' in Object(error);
    if (!expected && process.env.CROSSREVIEW_DEBUG) console.error(error);
    const advice = expected ? '' : ' (a fault in crossreview; CROSSREVIEW_DEBUG=1 shows where)';
    hint(`crossreview: ${(error as Error).message}${advice}`);
  }
}
