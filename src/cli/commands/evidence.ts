import type { Command } from 'commander';
import { EVIDENCE_FORMATS, type EvidenceFormat, type EvidenceOptions, evidence, renderEvidence } from '../../index.js';
import { setExitCode } from '../exit.js';
import { docsFrom } from '../input.js';
import { formatOption, withExamples, withProjectOptions } from '../options.js';
import { print } from '../output.js';
import { withProgress } from '../progress.js';

export function register(program: Command): void {
  const command = program
    .command('evidence')
    .description("show each section's statements beside the source that decides them")
    .argument('[docs...]', "files, folders, globs, - or chapter.md:LINE (default: the config's, else this folder)");
  withProjectOptions(command)
    .addOption(formatOption(...EVIDENCE_FORMATS))
    .option('--all', 'also show the sections that have no open statement')
    .option('--changed <ref>', 'only the chapters changed since the merge base with this ref')
    .action(async (docs: string[], { format, ...flags }: EvidenceOptions & { format: EvidenceFormat }) => {
      const packets = await withProgress(evidence, { ...flags, docs: await docsFrom(docs) });
      print(renderEvidence(packets, format));
      setExitCode({ chapters: packets.unreadable ?? [], complete: !packets.unreadable }, false);
    });
  withExamples(command, 'evidence docs/3-loop.md:44 --source ../runtime', 'evidence docs --all --format json');
}
