import type { Command } from 'commander';
import { describeRules, InputError } from '../../index.js';
import { renderJson } from '../../report/index.js';
import { suggestion } from '../../text/suggest.js';
import { formatOption, withExamples } from '../options.js';
import { print } from '../output.js';

function run(id: string | undefined, { format }: { format: string }): void {
  const rules = describeRules();
  const ids = rules.map((rule) => rule.id);
  if (id === undefined) {
    const width = Math.max(...ids.map((each) => each.length));
    const lines = rules.map((rule) => `${rule.id.padEnd(width)}  ${rule.summary}`);
    print(format === 'json' ? renderJson(rules.map(({ page: _page, ...rule }) => rule)) : lines.join('\n'));
    return;
  }
  const rule = rules.find((each) => each.id === id);
  if (!rule) throw new InputError(`there is no rule "${id}"; ${suggestion(id, ids)}`);
  print(format === 'json' ? renderJson(rule) : rule.page);
}

export function register(program: Command): void {
  const command = program
    .command('rules')
    .description("list the rules, or show one rule's page")
    .argument('[id]', "a rule's name")
    .addOption(formatOption('text', 'json'))
    .action(run);
  withExamples(command, 'rules', 'rules unused-ignore');
}
