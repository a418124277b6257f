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
import { baselineFile } from '../../session/run/baseline.js';
import { readSettings, type Settings } from '../../session/settings.js';
import { changes } from '../../session/watch.js';
import { deliver } from '../deliver.js';
import { addDestination, destinationsOf, type OutputFlags } from '../destinations.js';
import { setExitCode } from '../exit.js';
import { writeOrShowFixes } from '../fixing.js';
import { docsFrom } from '../input.js';
import { DOCS_HELP, kindsOption, withExamples, withProjectOptions } from '../options.js';
import { complain, hint } from '../output.js';
import { withProgress } from '../progress.js';

type Flags = CheckOptions & OutputFlags & { fix?: boolean; dryRun?: boolean; watch?: boolean };

/** With no source named, a course is held against its own repository, and would pass for want of evidence. */
function hintAtMissingSource({ results }: Report, { source }: Flags, { config }: Settings): void {
  const isNamed = (source ?? config.source ?? config.sources) !== undefined;
  if (isNamed || results.length === 0 || results.some(({ status }) => status === 'supported')) return;
  hint('The repository around this folder supports no claim. If the source is elsewhere, give --source or run init.');
}

async function checkOnce(docs: string[], flags: Flags): Promise<void> {
  const options = { ...flags, docs: await docsFrom(docs) };
  const settings = await readSettings(flags);
  const fixes = flags.fix || flags.dryRun;
  // What can be fixed must not be accepted instead, so the baseline is written after the fixes.
  const defersBaseline = fixes && flags.updateBaseline && baselineFile(settings, flags);
  let report = await withProgress(
    check,
    defersBaseline ? { ...options, baseline: false, updateBaseline: false } : options,
  );
  const wrote =
    fixes && (await writeOrShowFixes(await planFixes(report, settings.folder, settings.config.encoding), flags));
  if (wrote || defersBaseline) report = await withProgress(check, options);
  if (!flags.dryRun) await deliver(report, options, settings.folder);
  hintAtMissingSource(report, flags, settings);
  setExitCode(report, report.verdict === 'FAIL');
}

async function watch(docs: string[], flags: Flags): Promise<void> {
  for await (const _ of changes({ ...flags, docs })) {
    if (process.stdout.isTTY) console.clear();
    await checkOnce(docs, flags).catch(complain);
    hint('Watching for changes. Ctrl-C stops.');
  }
}

export function register(program: Command): void {
  const command = program
    .command('check')
    .description('hold each claim in the docs against the source')
    .argument('[docs...]', DOCS_HELP);
  withProjectOptions(command)
    .option('--format <name[=file]>', `${REPORT_FORMATS.join(', ')}; repeat it for several`, addDestination)
    .option('--output <file>', 'write the report to a file, whose extension gives the default format')
    .option('--verbose', 'also list supported, unverified and suppressed claims')
    .addOption(kindsOption())
    .option('--changed <ref>', 'check only the chapters that changes since the merge base with this ref affect')
    .option('--baseline <file>', 'accept the findings in this file')
    .option('--no-baseline', "pass over the config's baseline")
    .addOption(new Option('--update-baseline', "write today's findings to the baseline").conflicts(['dryRun', 'watch']))
    .option('--strict', 'make warnings block too')
    .addOption(new Option('--require-judged', 'make open statements block too').conflicts('kinds'))
    .option('--fix', 'rewrite moved lines and renamed paths')
    .option('--dry-run', 'show what --fix would write as a diff, and write nothing')
    .addOption(new Option('--pictures <format>', 'export each marked diagram').choices(PICTURE_FORMATS))
    .option('--pictures-dir <folder>', 'where pictures go', 'crossreview-pictures')
    .option('--watch', 'check again on every save')
    .action(async (docs: string[], flags: Flags) => {
      // Bad flags are refused now, not after a long check.
      destinationsOf(flags);
      if (docs.includes('-') && (flags.watch || flags.fix || flags.dryRun))
        throw new InputError(`--${flags.watch ? 'watch' : 'fix'} cannot work on standard input; name the docs`);
      await (flags.watch ? watch : checkOnce)(docs, flags);
    });
  withExamples(
    command,
    'check docs --source ../runtime --head v1.1.0 --base v1.0.0',
    'check --changed origin/main --format github --format sarif=crossreview.sarif',
  );
}
