import { type Command, Option } from 'commander';
import {
  dropJudgements,
  type JudgementOptions,
  type ListedJudgement,
  listJudgements,
  type OverruleOptions,
  overrule,
} from '../../index.js';
import { ANSWER_STATUSES } from '../../model/judgement.js';
import { counted } from '../../model/wording.js';
import { oneLine } from '../../report/escape.js';
import { renderJson } from '../../report/index.js';
import { formatOption, withExamples, withProjectOptions } from '../options.js';
import { print } from '../output.js';

function described({ statement, doc, line, status, by, text, why, second, stale }: ListedJudgement): string {
  const lines = [
    `${statement} ${doc}${line ? `:${line}` : ''} ${status}, by ${by.name} (${by.kind})`,
    text,
    why && `Why: ${why}`,
    second && `Second reading, by ${second.by.name}: ${second.status}. ${second.why}`,
    stale && `No longer holds: ${stale}`,
  ];
  return lines.flatMap((each) => (each ? oneLine(each) : [])).join('\n  ');
}

function withFilters(command: Command): Command {
  return withProjectOptions(command.argument('[ids-or-docs...]', 'ids, or files, folders and globs of chapters'))
    .addOption(new Option('--status <status>', 'only those with this status').choices(ANSWER_STATUSES))
    .option('--by <name>', 'only those that this reader gave')
    .option('--stale', 'only those that no longer hold');
}

export function register(program: Command): void {
  const judgements = program.command('judgements').description('list, drop and overrule what readers have judged');
  withExamples(judgements, 'judgements list --stale');

  const list = withFilters(judgements.command('list').description('list judgements, and whether each still holds'))
    .addOption(formatOption('text', 'json'))
    .action(async (select: string[], flags: JudgementOptions & { format: string }) => {
      const listed = await listJudgements({ ...flags, select });
      if (flags.format === 'json') print(renderJson(listed));
      else print([...listed.map(described), `${counted(listed.length, 'judgement')}.`].join('\n'));
    });
  withExamples(list, 'judgements list docs/3.md --status contradicted');

  const drop = withFilters(
    judgements.command('drop').description('remove judgements, to have them asked again'),
  ).action(async (select: string[], flags: JudgementOptions) =>
    print(`Dropped ${counted((await dropJudgements({ ...flags, select })).length, 'judgement')}.`),
  );
  withExamples(drop, 'judgements drop --status undecided');

  const command = judgements
    .command('overrule')
    .description("give your own word on a statement, over a reader's or a rule's")
    .argument('<id>', "a statement's or a finding's id, or its start")
    .argument('[docs...]', "where to look for it (default: the config's docs, else this folder)");
  withProjectOptions(command)
    .addOption(new Option('--status <status>', 'what you hold it to be').choices(ANSWER_STATUSES).makeOptionMandatory())
    .requiredOption('--why <text>', 'your reason')
    .requiredOption('--by <name>', 'your name')
    .option('--evidence <path:lines...>', 'the code that decides it')
    .option('--fix <text>', 'what the text should say')
    .action(async (id: string, docs: string[], flags: OverruleOptions) =>
      print(`Recorded ${await overrule({ ...flags, id, docs })} as ${flags.status}.`),
    );
  withExamples(command, 'judgements overrule 3f2a --status supported --why "True of the default mode." --by NAME');
}
