import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';

const source = {
  'go.mod': 'module example.com/mill\n',
  'grain/sieve.go': 'package grain\n\ntype FineSieve struct{}\n',
  'grain/hopper.go': 'package grain\n\nfunc FillHopper() {}\n',
  'wheel/wheel.go':
    'package wheel\n\nimport wheel "example.org/water/server"\n\n// Turn takes options such as wheel.WithBrake.\nfunc Turn() { wheel.Spin() }\n',
};
const TREE = '```\ngrain/\n├── sieve.go\n├── chute.go\n└── hopper.go\n```';
const SCALES = '`grain.WithScales()`';
const USE = '```go\nimport "example.com/mill/grain"\n\ngrain.WithScales()\n```';

test.each([
  [
    'a name in either of two files',
    '`FineSieve` lives in `hopper.go`/`sieve.go`.',
    '`FineSieve` lives in `hopper.go`.',
  ],
  ['a name of the dependency that a package wraps', 'Call `wheel.WithBrake()`.', 'Call `wheel.WithClutch()`.'],
  ['a sample layout', `**目录结构示例：**\n\n${TREE}`, `**目录结构：**\n\n${TREE}`],
  ['what is yet to come', `## Scales (Coming Soon)\n\n${USE}`, `## Scales\n\n${USE}`],
  [
    'a box on what is yet to come',
    `# Mill\n\nIt grinds.\n\n!!! note "Coming soon"\n    Call ${SCALES}.`,
    `# Mill\n\nIt grinds.\n\n!!! note "Coming soon"\n    Scales.\n\n## Use\n\nCall ${SCALES}.`,
  ],
  ['a box that sets a task', `::: tip 练习\n调用 ${SCALES}。\n:::`, `::: tip 提示\n调用 ${SCALES}。\n:::`],
  ['advice on what to build', `## 实现建议\n\n${USE}`, `## 实现\n\n${USE}`],
])('%s is no finding', async (_, fair, wrong) => {
  expect(findings(await checkText({ source, doc: fair }))).toEqual([]);
  expect(findings(await checkText({ source, doc: wrong }))).toHaveLength(1);
});

test.each([
  ['a library', {}, []],
  ['a program', { 'sluice/main.go': 'package main\n\nfunc main() {}\n' }, ['unknown-flag']],
])('a Go module within another is a command only when it is a program: %s', async (_, files, rules) => {
  const flags = 'package grain\n\nimport "flag"\n\nvar fast = flag.Bool("fast", false, "")\n';
  const inner = { 'sluice/go.mod': 'module example.com/mill/sluice\n', 'grain/flags.go': flags, ...files };
  const report = await checkText({ source: { ...source, ...inner }, doc: 'Run `sluice --wide-open`.\n' });
  expect(findings(report).map(({ rule }) => rule)).toEqual(rules);
});
