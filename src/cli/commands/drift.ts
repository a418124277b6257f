import type { Command } from 'commander';
import { type DriftOptions, drift, planDriftFixes, renderDrift } from '../../index.js';
import { renderJson } from '../../report/index.js';
import { readSettings } from '../../session/settings.js';
import { conclude } from '../exit.js';
import { carryOut } from '../fixing.js';
import { docsFrom } from '../input.js';
import { formatOption, kindsOption, withExamples, withProjectOptions } from '../options.js';
import { hint, print, wantsColour } from '../output.js';
import { withProgress } from '../progress.js';

type Flags = DriftOptions & { format: string; fix?: boolean; dryRun?: boolean };

async function run(docs: string[], { format, fix, dryRun, ...flags }: Flags): Promise<void> {
  const found = await withProgress(drift, { ...flags, docs: await docsFrom(docs) });
  if (!dryRun) print(format === 'json' ? renderJson(found) : renderDrift(found, { colour: wantsColour() }));
  const { folder, config } = await readSettings(flags);
  if ((fix || dryRun) && carryOut(await planDriftFixes(found, folder, config.encoding), dryRun)) {
    hint(
      'The moved citations now fit head. Work through the rest of this list, and do not fix from the same base again.',
    );
  }
  const broke = found.entries.some(({ state }) => state === 'broke');
  conclude(found, broke);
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
