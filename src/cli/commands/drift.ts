import type { Command } from 'commander';
import { type Drift, type DriftOptions, drift, type FixPlan, planDriftFixes, renderDrift } from '../../index.js';
import { counted } from '../../model/wording.js';
import { renderJson } from '../../report/index.js';
import { readSettings } from '../../session/settings.js';
import { setExitCode } from '../exit.js';
import { writeOrShowFixes } from '../fixing.js';
import { docsFrom } from '../input.js';
import { collect, DOCS_HELP, formatOption, kindsOption, withExamples, withProjectOptions } from '../options.js';
import { hint, print, wantsColour } from '../output.js';
import { withProgress } from '../progress.js';

type Flags = DriftOptions & { format: string; fix?: boolean; dryRun?: boolean; accept?: string[] };

/** What an author must know of the config after a rewrite. */
function nextStep({ move, snapshots }: Drift, { files }: FixPlan, hasConfig: boolean): string {
  if (!hasConfig) return `The docs now describe ${snapshots.head.ref}; check them with --head ${move.ref}.`;
  if (!move.config) return `The docs now describe ${snapshots.head.ref}.`;
  return files.some(({ path }) => path === move.config)
    ? `Moved "head" in ${move.config} to ${move.ref}.`
    : `Pinned the moved chapters to ${move.ref}. "head" in ${move.config} follows when the others are moved too.`;
}

async function run(docs: string[], { format, fix, dryRun, accept, ...flags }: Flags): Promise<void> {
  const found = await withProgress(drift, { ...flags, docs: await docsFrom(docs) });
  const { folder, cwd, config, configFile } = await readSettings(flags);
  const plan = (fix || dryRun || accept) && (await planDriftFixes(found, folder, config.encoding, { accept, cwd }));
  const { acceptedIn } = await import('../../drift/plan.js');
  const accepted = acceptedIn(found, folder, { accept, cwd });
  const left = { ...found, entries: found.entries.filter((entry) => !accepted.has(entry)) };
  if (!dryRun) print(format === 'json' ? renderJson(left) : renderDrift(left, { colour: wantsColour() }));
  if (plan && (await writeOrShowFixes(plan, { ...flags, dryRun }))) {
    if (accept) hint(`Accepted ${counted(accepted.size, 'item')}.`);
    hint(`${nextStep(found, plan, configFile !== undefined)} Run drift again to see what is left.`);
  }
  setExitCode(found, found.verdict === 'FAIL');
}

export function register(program: Command): void {
  const command = program
    .command('drift')
    .description('list what moving the docs from base to head breaks, changes or only moves; exit 1 on a new error')
    .argument('[docs...]', DOCS_HELP);
  withProjectOptions(command)
    .addOption(formatOption('text', 'json'))
    .addOption(kindsOption())
    .option('--fix', "move citations and permalinks whose code is the same, and the config's head")
    .option(
      '--accept <item>',
      'do as --fix, and accept an item that you have reread, or all in a chapter; may be repeated',
      collect,
    )
    .option('--dry-run', 'show what --fix would write as a diff, and write nothing')
    .action(run);
  withExamples(
    command,
    'drift docs --source ../runtime --base v1.0.0 --head v2.0.0',
    'drift --head v2.0.0 --fix',
    'drift --accept 3f9a01c2 --accept docs/tools.md',
  );
}
