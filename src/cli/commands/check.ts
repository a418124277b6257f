import type { Command } from 'commander';
import { type CheckOptions, check } from '../../index.js';
import { writeAtomically } from '../../text/write.js';
import { formatOption, kindsOption, withProjectOptions } from '../options.js';
import { docsFrom, print } from '../output.js';

export function register(program: Command): void {
  withProjectOptions(program.command('check').argument('[docs...]'))
    .addOption(formatOption('text', 'json'))
    .addOption(kindsOption())
    .option('--output <file>')
    .action(async (docs: string[], flags: CheckOptions & { format: string; output?: string }) => {
      const report = await check({ ...flags, docs: await docsFrom(docs) });
      const text =
        flags.format === 'json'
          ? JSON.stringify(report, null, 2)
          : report.results
              .filter((each) => each.severity)
              .map((each) => `${each.doc.path}:${each.doc.line} ${each.severity} ${each.rule} ${each.message}`)
              .join('\n');
      if (flags.output) writeAtomically(flags.output, text);
      else print(text);
      process.exitCode = report.complete ? Number(report.verdict === 'FAIL') : 2;
    });
}
