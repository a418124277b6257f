import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { rules } from '../rules/index.ts';
import { buildProgram } from '../src/cli/main.ts';
import { layOutExample } from '../src/demo/example.ts';
import * as library from '../src/index.ts';
import { parseConfig } from '../src/session/config-schema.ts';
import { BIN } from './support/check.js';
import { makeFolder, makeRepository, writeFiles } from './support/repository.js';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const fences = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(([, text]) => text);
const commandsOf = (command) => command.commands.flatMap((each) => [each, ...commandsOf(each)]);

function helpOf(command) {
  let text = '';
  command.configureOutput({
    writeOut: (part) => (text += part),
    getOutHelpWidth: () => 110,
    getOutHasColors: () => false,
  });
  command.outputHelp();
  return text;
}

test('the command reference is the help text, and each command has an example', async () => {
  const helps = commandsOf(buildProgram()).map((command) => {
    const help = helpOf(command);
    expect(help).toContain('Example:');
    return `## ${command.parent.parent ? `${command.parent.name()} ` : ''}${command.name()}\n\n\`\`\`console\n${help}\`\`\`\n`;
  });
  const [introduction] = read('docs/cli.md').split(/^## /m);
  await expect(introduction + helps.join('\n')).toMatchFileSnapshot('../docs/cli.md');
});

test('the rule reference lists every page', async () => {
  const kindsOf = (id) => rules.find((rule) => rule.id === id)?.kinds.join(', ') ?? 'any';
  const rows = library
    .describeRules()
    .map(({ id, summary }) => `| [${id}](../rules/${id}/README.md) | ${kindsOf(id)} | ${summary} |\n`);
  const [introduction] = read('docs/rules.md').split(/^\| /m);
  await expect(
    `${introduction}| Rule | Claims | What it is about |\n| --- | --- | --- |\n${rows.join('')}`,
  ).toMatchFileSnapshot('../docs/rules.md');
});

test('the library reference names every export, and its example runs', () => {
  expect(Object.keys(library).filter((name) => !read('docs/library.md').includes(`\`${name}\``))).toEqual([]);
  const cwd = makeFolder({ 'example.mjs': fences('docs/library.md', 'js')[0] });
  layOutExample(cwd);
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(ROOT, join(cwd, 'node_modules/crossreview'), 'junction');
  expect(spawnSync(process.execPath, ['example.mjs'], { cwd, encoding: 'utf8' }).stdout).toContain('Verdict: FAIL');
});

test('the example configs are valid', () => {
  for (const text of fences('docs/config.md', 'json'))
    expect(parseConfig(JSON.parse(text), 'example')).toEqual(JSON.parse(text));
});

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const targets = [
    ...read(page)
      .replace(/^(`{3,}).*?^\1/gms, '')
      .matchAll(/\]\((?!https?:)([^)#]+)/g),
  ].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
});

const commandsIn = (page) =>
  fences(page, 'sh').flatMap((text) => text.split('\n').filter((line) => /^(?:npx )?crossreview /.test(line)));

test.each(PAGES.filter((page) => commandsIn(page).length > 0))('the commands of %s run on the example', (page) => {
  // --watch never ends, and has a test of its own.
  const commands = commandsIn(page).filter((command) => !command.includes('--watch'));
  const docs = makeRepository();
  layOutExample(docs.path);
  if (commands.some((command) => command.endsWith(' init'))) rmSync(join(docs.path, 'crossreview.config.json'));
  writeFiles(docs.path, { '.gitignore': 'wren.git\n' });
  docs.commit({ files: {} });
  let id = '';
  for (const command of commands) {
    const line = command.replace(/^(?:npx )?crossreview/, '"$0" "$1"').replace(' ID ', ` ${id} `);
    const { status, stdout, stderr } = spawnSync('sh', ['-c', line, process.execPath, BIN], {
      cwd: docs.path,
      encoding: 'utf8',
    });
    expect([0, 1], `${command}\n${stderr}`).toContain(status);
    id = /^[0-9a-f]{12}/m.exec(stdout)?.[0] ?? id;
  }
});
