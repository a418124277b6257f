import { dirname } from 'node:path';
import type { Command } from 'commander';
import { type InitOptions, init } from '../../index.js';
import { visible } from '../../report/escape.js';
import { renderJson } from '../../report/index.js';
import { findConfig } from '../../session/config.js';
import { withoutCredentials } from '../../source/git/clone.js';
import { withExamples } from '../options.js';
import { hint, print } from '../output.js';

async function run(docs: string[], flags: InitOptions): Promise<void> {
  const { file, config, declaredAt } = await init({ ...flags, docs });
  print(visible(renderJson(config)));
  hint(`Wrote ${file}.`);
  if (flags.source && withoutCredentials(flags.source) !== flags.source)
    hint("The URL's credentials were left out. Give them to a credential helper of git, or with --source on each run.");
  const outer = findConfig(dirname(dirname(file)));
  if (outer && outer !== file) hint(`In this folder it takes the place of ${outer}.`);
  if (declaredAt) hint(`"head" is the snapshot declared at ${declaredAt}.`);
  else if (!config.head) hint('With no "head", the docs are held against the work tree.');
  else if (!flags.head)
    hint('"head" follows the source\'s HEAD. If the docs describe one release, put its tag or commit there.');
  hint('Next: crossreview check');
}

export function register(program: Command): void {
  const command = program
    .command('init')
    .description('find the docs, the source and the declared commit, and write crossreview.config.json')
    .argument('[docs...]', 'files, folders or globs (default: found)')
    .option('--source <repo>', 'the source (default: a submodule, a clone beside this one, or this repository)')
    .option('--head <ref>', 'the snapshot that the docs describe (default: the one that they declare)')
    .option('--base <ref>', 'the earlier snapshot to compare with')
    .option('--force', 'replace a config that exists')
    .action(run);
  withExamples(command, 'init', 'init docs --source ../runtime');
}
