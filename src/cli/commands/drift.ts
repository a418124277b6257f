import type { Command } from 'commander';
import { type DriftOptions, drift, planDriftFixes, renderDrift } from '../../index.js';
import { readSettings } from '../../project/settings.js';
import { carryOut } from '../fixing.js';
import { formatOption, kindsOption, withExamples, withProjectOptions } from '../options.js';
import { docsFrom, hint, print, wantsColour } from '../output.js';
import { progressReporter } from '../progress.js';

type Flags = DriftOptions & { format: string; fix?: boolean; dryRun?: boolean };

async function run(docs: string[], { format, fix, dryRun, ...flags }: Flags): Promise<void> {
  const progress = progressReporter();
  const found = await drift({ ...flags, docs: await docsFrom(docs), onProgress: progress.update }).finally(
    progress.finish,
  );
  if (!dryRun)
    print(format === 'json' ? JSON.stringify(found, null, 2) : renderDrift(found, { colour: wantsColour() }));
  if ((fix || dryRun) && carryOut(await planDriftFixes(found, (await readSettings(flags)).folder), dryRun)) {
    hint(
      'The moved citations now fit head. Work through the rest of this list, and do not fix from the same base again.',
    );
  }
  for (const { path, error } of found.chapters) if (error) hint(`crossreview: ${path} was not checked: ${error}`);
  process.exitCode = found.complete ? Number(found.entries.some(({ state }) => state === 'broke')) : 2;
}

export function register(program: Command): void {
  const command = program
    .command('drift')
    .description('list what moving the docs from base to head breaks, changes or only moves; exit 1 if a claim broke')
    .argument('[docs...]', "files, folders, globs or - (default: the config's, else this folder)");
  withProjectOptions(command)
    .addOption(formatOption('text', 'json'))
    .addOption(kindsOption())
    .option('--fix', 'move citations and permalinks to head where the code is the same')
    .option('--dry-run', 'show what --fix would write as a diff, and write nothing')
    .action(run);
  withExamples(
    command,
    'drift docs --source ../runtime --base v1.0.0 --head v2.0.0',
    'drift --base v1.0.0 --head v2.0.0 --fix',
  );
}
