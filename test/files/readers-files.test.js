import { expect, test } from 'vitest';
import { check } from '../../src/index.ts';
import { checkText, findings } from '../support/check.js';
import { makeRepository } from '../support/repository.js';

const source = {
  'shop/orders.py': 'import os\n\n\ndef place_order(token):\n    return token\n',
  'shop/run_server.py': 'print(1)\n',
  'shop/jobs/queue.py': 'first = 1\n\nsecond = 2\n',
  'settings/shop.example.toml': 'port = 1\n',
  'settings/.gitignore': 'keys.toml\n',
};
const faults = async (doc) =>
  findings(await checkText({ source, doc, kinds: ['path', 'citation'] })).map(({ rule }) => rule);

test.each([
  'The box runs commands, `python report.py` among them.',
  'The port comes from `settings/shop.toml`.',
  'The keys come from `settings/keys.toml`.',
  'The rest comes from `settings/ports.toml` and `.shop/hooks/start.py`.',
  '```python\n# this works just as it does in shop/jobs/loop.py\nwait()\n```',
  'Name a handler, for example `./orders.py:handle`, or one of `shop/orders.py:place_*`.',
  '**Step one:** Create `shop/jobs/mailer.py`.',
  '```\nshop/\n├── orders.py\n└── queue.py  (under jobs)\n```',
  'Orders are placed in `shop.orders.py`.',
  'See `shop/orders.py`:\n\n```python\n# print(place_order[:40])\n```',
])('no finding: %s', async (doc) => {
  expect(await faults(doc)).toEqual([]);
});

test('a bare name is dead where the text only says that code is in it', async () => {
  expect(await faults('Reports are made in `report.py`.')).toEqual(['dead-path']);
  expect(await faults('Say it edits `report.py`, and the bug is in `report.py`.')).toEqual([]);
});

test('a short form of a dead citation is not held against a file of the same name', async () => {
  const short = 'It waits (`queue.py:20`).';
  expect(await faults(short)).toEqual(['line-past-end']);
  expect(await faults(`It starts (\`shop/mail/queue.py:2\`).\n\n${short}`)).toEqual(['dead-path']);
});

test.each([
  ['Orders wait in `shop/jobs/wait.py`.', 'error'],
  ['See [the queue](../shop/jobs/wait.py).', 'error'],
  ['See [the next page](next.md).', 'warning'],
  ['See [the next page](next), [the API](api/shop.md) and [the tour](tour.md).', undefined],
  ['See [the changes](changes.md).', undefined],
  ['```\nshop/orders.py:90: warning\nshop/cart.py:3: error\n```', undefined],
  ['Start with `main.py`, or keep it in `jobs/wait.py`.', undefined],
  ['```python title="shop/jobs/wait.py"\nwait()\n```', undefined],
])("in a project's own docs: %s", async (doc, severity) => {
  const { path } = makeRepository({
    files: { ...source, 'docs/guide.md': doc, 'docs/tour.ipynb': '{}', 'site.yml': 'nav: [changes.md]\n' },
  });
  const report = await check({ cwd: path, docs: ['docs/guide.md'], kinds: ['path', 'citation'], cache: false });
  expect(findings(report).map((finding) => finding.severity)).toEqual(severity ? [severity] : []);
});

test.each([
  'The agent then edits `src/utils/format.ts` for the user.',
  'It is done at `src/utils/send.ts:3+`:\n\n```ts\nconst waiting = queue.takeAll();\nreturn waiting.map(deliver);\n```',
  'It stops at `main.ts:80` of their app.',
  '`sendAll` (`src/utils/send.ts:9`) sends each one.',
  'It is done at `src/utils/send.ts:8`:\n\n```ts\nconst waiting = queue.takeAll();\nreturn waiting.map(deliver);\n```',
])('an ordinary true sentence is no finding: %s', async (doc) => {
  const inner = `function sendAllInner() {\n${'  step();\n'.repeat(9)}  const waiting = queue.takeAll();\n  return waiting.map(deliver);\n}\n`;
  const files = {
    'src/utils/send.ts': `export function sendAll() {}\n${'\n'.repeat(7)}${inner}`,
    'examples/app/main.ts': 'go();\n',
  };
  expect(findings(await checkText({ source: files, doc, kinds: ['path', 'citation'] }))).toEqual([]);
});

test.each([
  ['`setup.py`', 'error'],
  ['`shop/orders.py`', 'warning'],
])('a bare name that was renamed at the top, beside %s, has the severity %s', async (beside, severity) => {
  const script = 'def serve():\n    return 1\n';
  const commits = [
    { files: { ...source, 'setup.py': 'setup()\n', 'launcher.py': script } },
    { files: { 'launcher.py': null, 'starter.py': script } },
  ];
  const report = await checkText({ commits, doc: `See ${beside}. The server starts in \`launcher.py\`.` });
  expect(findings(report).map((finding) => finding.severity)).toEqual([severity]);
});
