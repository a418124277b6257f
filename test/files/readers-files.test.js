import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';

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
  'Orders are placed in `shop.orders.py`.',
  'See `shop/orders.py`:\n\n```python\n# print(place_order[:40])\n```',
])('no finding: %s', async (doc) => {
  expect(await faults(doc)).toEqual([]);
});

test.each([
  'Reports are made in `report.py`.',
  'The server starts with `python run_sever.py`.',
  'The port comes from `settings/ports.toml`.',
])('a dead path: %s', async (doc) => {
  expect(await faults(doc)).toEqual(['dead-path']);
});

test('a short form of a dead citation is not held against a file of the same name', async () => {
  const short = 'It waits (`queue.py:2`).';
  expect(await faults(short)).toEqual(['stale-citation']);
  expect(await faults(`It starts (\`shop/mail/queue.py:2\`).\n\n${short}`)).toEqual(['dead-path']);
});
