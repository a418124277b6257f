import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { BIN } from '../support/check.js';
import { FALSE_CLAIM, QUEUE, smallProject, TRUE_CLAIM } from '../support/project.js';
import { makeFolder } from '../support/repository.js';

const CLIENT = readFileSync(new URL('client.lua', import.meta.url), 'utf8');

/** Runs a script in headless Neovim, and gives what it said. */
function inNeovim({ folder }, script, ...flags) {
  const home = makeFolder({ 'test.lua': CLIENT.replace('--[[SCRIPT]]', () => `\n${script}\n`) });
  const SERVER = JSON.stringify([process.execPath, BIN, 'lsp', '--stdio', ...flags]);
  const env = { ...process.env, SERVER, XDG_CACHE_HOME: home, XDG_STATE_HOME: home };
  const args = ['--headless', '--clean', '-n', '-c', `luafile ${join(home, 'test.lua')}`, '-c', 'cquit'];
  const { stdout, stderr, error } = spawnSync('nvim', args, { cwd: folder, env, encoding: 'utf8' });
  if (!stdout) throw error ?? new Error(stderr);
  const { said, failure } = JSON.parse(stdout);
  expect(failure).toBeUndefined();
  return said;
}

test('the unsaved text gets what check gives, at the right words after Chinese and emoji in a CRLF file', () => {
  const project = smallProject({ 'a.md': '# 队列\r\n\r\n没有问题。\r\n' });
  const typed = ['# 队列', '', '𠮷 🙂 入口在 `src/queu.ts`，🙂 由 `drainQeuue` 清空。'];
  const [diagnostics, underlined] = inNeovim(
    project,
    `open('a.md', 0) say(type_lines(vim.json.decode([[${JSON.stringify(typed)} ]]), 2)) say(underlined())`,
  );
  expect(underlined).toEqual(['src/queu.ts', 'drainQeuue']);
  project.write({ 'a.md': typed.join('\r\n') });
  const findings = project.json('check').results.filter(({ severity }) => severity);
  expect(diagnostics.map(({ data, code, severity, message }) => [data, code, severity, message])).toEqual(
    findings.map(({ id, rule, severity, message, fix }) => [
      id,
      rule,
      severity === 'error' ? 1 : 2,
      `${message}\n${fix}`,
    ]),
  );
  expect(diagnostics[1].relatedInformation[0].location).toMatchObject({
    uri: expect.stringContaining(`${project.source.path}/src/queue.ts`),
    range: { start: { line: 2 } },
  });
});

test('a quick fix moves a stale citation', () => {
  const project = smallProject({ 'a.md': '🙂 `drainQueue` 定义在 `src/queue.ts:40`。\n' });
  const [[line]] = inNeovim(project, `open('a.md', 1) apply(ask('codeAction', ':40')[1], 0) say(lines())`);
  expect(line).toBe('🙂 `drainQueue` 定义在 `src/queue.ts:3`。');
});

test.each([
  ['a.md', FALSE_CLAIM, /is 9\. <!-- crossreview-ignore wrong-value -- .+ -->$/],
  ['a.mmd', 'flowchart TD\nA[9 -->\n', /^%% crossreview-ignore diagram-syntax -- /m],
  ['a.mdx', FALSE_CLAIM, /is 9\. \{\/\* crossreview-ignore wrong-value -- .+ \*\/\}$/],
  ['a.mdx', '<ParamField body="MAX_JOBS"\n  default="9" file="src/queu.ts" />\n', /^\{\/\* .* \*\/\}\n<ParamField/],
  ['a.mdx', "<T rows={{\n  a: { type: 'T', description: '`MAX_JOBS` is 9.' },\n}} />\n", /^\{\/\* .* \*\/\}\n<T /],
  ['a.md', '| File | Lines |\n| - | - |\n| `src/queu.ts` | 9 |\n', / --> \|$/],
  ['a.md', '- So:\n\n  ```mermaid\n  flowchart TD\n  A[9 -->\n  ```\n', /\n {2}<!-- .* -->\n {2}```mermaid/],
])('a quick fix ignores a finding with a reason, in %s: %j', (path, text, ignored) => {
  const script = `open('${path}', 1) local actions = ask('codeAction', '9') apply(actions[#actions - 1], 0) say(lines())`;
  expect(inNeovim(smallProject({ [path]: text }), script)[0].join('\n')).toMatch(ignored);
});

test('hover and go to definition show the pinned snapshot, from a bare clone', () => {
  const project = smallProject({ 'a.md': '`drainQueue` keeps the first jobs of the queue.\n' }, { head: 'v1.0.0' });
  project.source.commit({ files: { 'src/queue.ts': '// Emptied.\n' } });
  const bare = join(makeFolder(), 'source.git');
  project.source.git('clone', '--bare', '.', bare);
  const [onName, onWords, [location]] = inNeovim(
    project,
    `open('a.md', 0) say(ask('hover', 'drainQueue')) say(ask('hover', 'keeps')) say(ask('definition', 'drainQueue'))`,
    ...['--source', bare],
  );
  expect(onName.contents.value).toMatch(/src\/queue\.ts:3-5.*export function drainQueue.*\*\*open\*\*/s);
  expect(onWords.contents.value).toMatch(/^\*\*open\*\*.*jobs\.slice/s);
  expect([readFileSync(fileURLToPath(location.uri), 'utf8'), location.range.start.line]).toEqual([QUEUE, 2]);
});

test('completes paths and names inside backticks, and nowhere else', () => {
  const project = smallProject({ 'a.md': '见 🙂 `src/q`、`drain` 和 `queue.`，drain!\n' });
  const [path, name, byName, outside] = inNeovim(
    project,
    `open('a.md', 0) for _, at in ipairs({ '\`、', '\` 和', '\`，', '!' }) do say(ask('completion', at)) end`,
  );
  expect([path, name, byName].map(({ items }) => items.map(({ label }) => label))).toEqual([
    ['src/queue.ts'],
    ['drainQueue'],
    ['src/queue.ts'],
  ]);
  expect([path.items[0].textEdit.range.start.character, outside]).toEqual([6, null]);
});

test("follows the source's head and the config, and outlives a bad config with one message", () => {
  const project = smallProject({ 'a.md': TRUE_CLAIM });
  const later = project.source.commit({ files: { 'src/queue.ts': QUEUE.replace('8', '9') } });
  project.source.git('reset', '--hard', 'v1.0.0');
  const config = JSON.stringify({ source: project.source.path, rules: { 'wrong-value': 'warning' } });
  const [[moved], [milder], messages] = inNeovim(
    project,
    `local function configure(text) return function() vim.fn.writefile({ text }, 'crossreview.config.json') end end
    open('a.md', 0)
    say(after(function() vim.fn.system({ 'git', '-C', [[${project.source.path}]], 'merge', '${later}' }) end, 1))
    after(configure('{ "sourse": 1 }'), 0)
    type_lines({ lines()[1], '' }, 0)
    say(after(configure([[${config}]]), 1))
    say(messages)`,
  );
  expect([moved.severity, milder.severity]).toEqual([1, 2]);
  expect(messages).toEqual([expect.stringContaining('unknown key "sourse"')]);
});

test('of a burst of edits, the stale ones are not answered', () => {
  const [count] = inNeovim(
    smallProject({ 'a.md': TRUE_CLAIM }),
    `open('a.md', 0)
    local long = vim.fn['repeat']({ lines()[1], '' }, 1000)
    after(function()
      for edit = 1, 20 do vim.api.nvim_buf_set_lines(0, 0, -1, true, vim.list_extend({ 'Edit ' .. edit }, long)) end
      vim.api.nvim_buf_set_lines(0, 0, -1, true, { [[${FALSE_CLAIM.trim()}]] })
    end, 1)
    say(#published)`,
  );
  expect(count).toBeLessThan(10);
});

test('a file that the config leaves out gets no diagnostics', () => {
  const project = smallProject({ 'docs/a.md': FALSE_CLAIM, 'notes.md': FALSE_CLAIM }, { docs: ['docs'] });
  const [inside, outside] = inNeovim(project, `say(#open('docs/a.md', 1)) say(#open('notes.md', 0))`);
  expect([inside, outside]).toEqual([1, 0]);
});

test('a finding that a reader judges shows as soon as it is stored', () => {
  const project = smallProject({ 'a.md': '`drainQueue` keeps the newest jobs.\n' });
  const [{ id }] = project.json('evidence').packets[0].statements;
  const quotes = [{ path: 'src/queue.ts', line: 4, endLine: 4, text: 'return jobs.slice(0, MAX_JOBS);' }];
  const answer = { statement: id, status: 'contradicted', why: 'It keeps the oldest.', fix: 'Say so.', quotes };
  project.write({ 'answers.json': JSON.stringify({ answers: [answer] }) });
  const judge = JSON.stringify([process.execPath, BIN, 'judge', '--answers', 'answers.json']);
  const [[diagnostic]] = inNeovim(
    project,
    `open('a.md', 0) say(after(function() vim.fn.system(vim.json.decode([[${judge} ]])) end, 1))`,
  );
  expect(diagnostic).toMatchObject({
    message: expect.stringContaining('It keeps the oldest.'),
    relatedInformation: [{ location: { range: { start: { line: 3 } } } }],
  });
});

test('a heading that another page gains mends the link to it', () => {
  const project = smallProject({ 'a.md': 'See [the limits](b.md#limits).\n', 'b.md': '# Queue\n' });
  const [before, after] = inNeovim(
    project,
    `say(#open('a.md', 1)) say(#after(function() vim.fn.writefile({ '# Limits' }, 'b.md') end, 0))`,
  );
  expect([before, after]).toEqual([1, 0]);
});
