import { type Command, Option } from 'commander';
import {
  type CheckOptions,
  check,
  InputError,
  PICTURE_FORMATS,
  planFixes,
  REPORT_FORMATS,
  type Report,
} from '../../index.js';
import { readSettings } from '../../project/settings.js';
import { changes } from '../../project/watch.js';
import { addDestination, deliver, destinationsOf, type OutputFlags } from '../destinations.js';
import { carryOut } from '../fixing.js';
import { kindsOption, withExamples, withProjectOptions } from '../options.js';
import { docsFrom, hint } from '../output.js';
import { progressReporter } from '../progress.js';

type Flags = CheckOptions & OutputFlags & { fix?: boolean; dryRun?: boolean; watch?: boolean };

async function checkWithProgress(options: CheckOptions): Promise<Report> {
  const progress = progressReporter();
  return check({ ...options, onProgress: progress.update }).finally(progress.finish);
}

async function checkOnce(args: string[], flags: Flags): Promise<void> {
  const destinations = destinationsOf(flags);
  const options = { ...flags, docs: await docsFrom(args) };
  const { folder } = await readSettings(flags);
  let report = await checkWithProgress(options);
  if ((flags.fix || flags.dryRun) && carryOut(await planFixes(report, folder), flags.dryRun))
    report = await checkWithProgress(options);
  if (!flags.dryRun) await deliver(report, destinations, flags, folder);
  for (const { path, error } of report.chapters) if (error) hint(`crossreview: ${path} was not checked: ${error}`);
  process.exitCode = report.complete ? Number(report.verdict === 'FAIL') : 2;
}

async function watch(docs: string[], flags: Flags): Promise<void> {
  if (docs.includes('-')) throw new InputError('--watch cannot read standard input; name the docs');
  destinationsOf(flags);
  for await (const _ of changes({ ...flags, docs })) {
    if (process.stdout.isTTY) console.clear();
    await checkOnce(docs, flags).catch((error: Error) => hint(`crossreview: ${error.message}`));
    hint('Watching for changes. Ctrl-C stops.');
  }
}

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('hold each claim in the docs against the source')
    .argument('[docs...]', "files, folders, globs or - (default: the config's, else this folder)");
  withProjectOptions(command)
    .option('--format <name[=file]>', `${REPORT_FORMATS.join(', ')}; repeat it for several`, addDestination)
    .option('--output <file>', 'write the report to a file, whose extension gives the default format')
    .option('--verbose', 'also list supported, unverified and suppressed claims')
    .addOption(kindsOption())
    .option('--changed <ref>', 'check only the chapters changed since the merge base with this ref')
    .option('--baseline <file>', 'accept the findings in this file')
    .option('--no-baseline', "pass over the config's baseline")
    .option('--update-baseline', "write today's findings to the baseline")
    .option('--strict', 'make warnings block too')
    .option('--fix', 'rewrite moved lines and renamed paths')
    .option('--dry-run', 'show what --fix would write as a diff, and write nothing')
    .addOption(new Option('--pictures <format>', 'export each marked diagram').choices(PICTURE_FORMATS))
    .option('--pictures-dir <folder>', 'where pictures go', 'crossreview-pictures')
    .option('--watch', 'check again on every save')
    .action((docs: string[], flags: Flags) => (flags.watch ? watch : checkOnce)(docs, flags));
  withExamples(
    command,
    'check docs --source ../runtime --head v1.1.0 --base v1.0.0',
    'check --changed origin/main --format github --format sarif=crossreview.sarif',
  );
}
