import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';
import { fence } from '../usage/support.js';

const source = {
  'src/oven/oven_door.ts': 'export const door = 1;\n',
  'src/oven/steam.ts': "bus.emit('steam-start');\nbus.emit('steam-end');\nexport const KEEP_WARM = '1d';\n",
  'src/oven/rack.ts': "import { TraySchema } from 'trays';\nexport const rack = makeContext({\n  name: 'Rack',\n});\n",
  'src/oven/mix.ts': 'export function mix(dough: Dough.Info) {\n\n\n\n  stir();\n}\n',
  'bakery/__init__.py': 'from bakery.order import Order\n',
  'bakery/order.py': 'class Order:\n    def pack_loaves(self):\n        pass\n',
};
const rulesOn = async (doc, options) => findings(await checkText({ source, doc, ...options })).map(({ rule }) => rule);
const row = (head, name, place) => `| ${head} | Place |\n| - | - |\n| \`${name}\` | \`${place}\` |\n`;
const python = (...lines) => fence('python', ['from bakery import Order', ...lines].join('\n'));
const HANDLER = ['def handle(order: Order):', '    return order.cake_size'];

test.each([
  ['a star that Markdown takes for emphasis', '*From src/oven/oven*.ts today*', '*From src/oven/oven.ts*'],
  [
    'names that share a beginning',
    row('Event', 'steam-start/tick/end', 'src/oven/steam.ts:1'),
    row('Event', 'smoke-start/tick/end', 'src/oven/steam.ts:1'),
  ],
  ['a duration in another unit', '`KEEP_WARM` defaults to `"24h"`.', '`KEEP_WARM` defaults to `"2d"`.'],
  [
    'a label for what the cited lines make',
    row('Part', 'RackContext', 'src/oven/rack.ts:2'),
    row('Part', 'ShelfContext', 'src/oven/rack.ts:2'),
  ],
  [
    'a member of a namespace, written without its dot',
    row('Type', 'DoughInfo', 'src/oven/mix.ts:5'),
    row('Type', 'DoughNote', 'src/oven/mix.ts:5'),
  ],
  ['an open to-do', '- [ ] Call `Order.wrap_loaves` here.', '- [x] Call `Order.wrap_loaves` here.'],
  [
    'a line number among ranges',
    '| 文件 | 行数 |\n| - | - |\n| `src/oven/mix.ts` | 1 |\n| `src/oven/rack.ts` | 2-4 |\n| `src/oven/steam.ts` | 2 |\n',
    '| 文件 | 行数 |\n| - | - |\n| `src/oven/mix.ts` | 200 |\n',
  ],
  ['a row of timings', python('Order.pack(): ~5-20ms (one shelf)'), python('Order.pack()')],
  [
    "a member of the page's own subclass",
    python(...HANDLER) + fence('python', 'class CakeOrder(Order):\n    cake_size = 8'),
    python(...HANDLER),
  ],
])('%s is no fault', async (_, fair, wrong) => {
  expect(await rulesOn(fair)).toEqual([]);
  expect(await rulesOn(wrong)).toHaveLength(1);
});

test('a path in a transcript does not block, and one that any project has is no finding', async () => {
  const files = { ...source, 'src/utils/log.ts': '', 'src/utils/time.ts': '' };
  const severities = async (doc) => findings(await checkText({ source: files, doc })).map(({ severity }) => severity);
  expect(await severities('It runs `src/oven/clean.ts`.')).toEqual(['error']);
  expect(await severities(fence('text', 'start -> src/oven/clean.ts'))).toEqual(['error']);
  expect(await severities(fence('text', '[agent] reads src/oven/clean.ts'))).toEqual(['warning']);
  expect(await severities(fence('text', 'assistant: the bug is at src/utils/user.ts:15'))).toEqual([]);
});

test('a quote that opens with a banner is cited at the banner', async () => {
  const banner = ['# ------', '# Proofing', '# ------', '', '', ''];
  const code = ['warm_hours = rise_time()', 'cold_hours = rest_time()'];
  const files = { 'proof.py': `${'\n'.repeat(9)}${[...banner, ...code].join('\n')}\n` };
  const cite = (line) => fence('python', [`# proof.py:${line}`, ...banner, ...code].join('\n'));
  expect(await rulesOn(cite(10), { source: files })).toEqual([]);
  expect(await rulesOn(cite(2), { source: files })).toEqual(['stale-citation']);
});

test('a link to a whole page may follow its branch', async () => {
  const link = (path) => `See [it](https://github.com/acme/runtime/blob/main/${path}).`;
  const options = { source: { ...source, 'README.md': '# Oven\n' } };
  expect(await rulesOn(link('README.md'), options)).toEqual([]);
  expect(await rulesOn(link('src/oven/steam.ts'), options)).toEqual(['unpinned-link']);
});

test('a class at the top of the source may use one beside it', async () => {
  const diagram = fence('mermaid', 'classDiagram\nHeadBaker --> FlourBudget : uses');
  const baker = 'class FlourBudget:\n    pass\n\nclass HeadBaker:\n    budget = FlourBudget()\n';
  expect(await rulesOn(diagram, { source: { 'baker.py': baker } })).toEqual([]);
});

test('a signed review of an earlier day is not held against head, and the report says so', async () => {
  const review = (day, signature = '**Reviewer**: the bot') =>
    `# Review of the oven\n\n**Date**: ${day}\n${signature}\n\nSee \`src/oven/steam.ts:90\`.\n`;
  const report = await checkText({ source, doc: review('2023-01-05') });
  expect(findings(report)).toEqual([]);
  expect(report.limits.map(({ code }) => code)).toContain('review-is-dated');
  expect(await rulesOn(review('2023-01-05').replaceAll('\n', '\r\n'))).toEqual([]);
  expect(await rulesOn(`<!-- crossreview: snapshot={{head}} -->\n${review('2023-01-05')}`)).toEqual(['line-past-end']);
  expect(await rulesOn(review('2023-11-14'))).toEqual(['line-past-end']);
  expect(await rulesOn(review('2023-01-05', ''))).toEqual(['line-past-end']);
  expect(await rulesOn(review('2023-01-05', '').replace('**Date', '**Review date'))).toEqual([]);
});

test('the renaming of a bare name does not block when the text points elsewhere', async () => {
  const timer = 'export const timer = () => 60;\n';
  const commits = [
    { files: { ...source, 'src/clock/timer.ts': timer } },
    { files: { 'src/clock/timer.ts': null, 'src/clock/bell.ts': timer } },
  ];
  const severities = async (doc) => findings(await checkText({ commits, doc })).map(({ severity }) => severity);
  expect(await severities('In `src/clock/`, `timer.ts` counts.')).toEqual(['error']);
  expect(await severities('In `src/oven/`, `timer.ts` counts.')).toEqual(['warning']);
});

test('docs whose paths are mostly dead are told to check the source first', async () => {
  const cite = (count) => Array.from({ length: count }, (_, at) => `See \`src/oven/part${at}.ts:3\`.`).join('\n\n');
  const codes = async (doc) => (await checkText({ source, doc })).limits.map(({ code }) => code);
  expect(await codes(cite(25))).toContain('most-paths-missing');
  expect(await codes(cite(5))).not.toContain('most-paths-missing');
});
