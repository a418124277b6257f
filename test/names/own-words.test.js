import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';

const source = {
  'requirements.txt': 'stripe\n',
  'shop/cart.py': `import stripe

TOOLS = ["price_lookup"]


class CartStore:
    def add_item(self, item):
        return item

    def drop_item(self, item):
        return item
`,
};
const fence = (info, ...lines) => [`\`\`\`${info}`, ...lines, '```'].join('\n');
const severities = async (doc, options) =>
  findings(await checkText({ source, doc, kinds: ['symbol', 'diagram'], ...options })).map(({ severity }) => severity);

test.each([
  [
    'a variable of an example',
    `The store is in \`shop/cart.py\`.\n\n${fence('python', 'weekend_cart = CartStore()')}`,
    'Then `weekend_cart.add_item()` keeps the item.',
  ],
  [
    'a state of a diagram',
    fence('mermaid', 'stateDiagram-v2', '  Open --> PaidLate'),
    '| State | Where |\n|---|---|\n| PaidLate | `shop/cart.py:7` |',
  ],
  [
    'a field of a guessed type',
    `Inferred: the record.\n\n${fence('python', '# shop/cart.py', 'class Row:', '    coupon_code: str')}`,
    'In `shop/cart.py`, `coupon_code` is kept.',
  ],
])('%s is no name of the source', async (_, introduction, use) => {
  expect(await severities(use)).toHaveLength(1);
  expect(await severities(`${introduction}\n\n${use}`)).toEqual([]);
});

test('a name given as any one of a kind is imagined', async () => {
  expect(await severities('`CartStore` is the base of the "GiftStore".')).toHaveLength(1);
  expect(await severities('`CartStore` is the base of a "GiftStore".')).toEqual([]);
  expect(await severities('For example, `add_item` takes an item, and a `gift_wrapper` takes paper.')).toEqual([]);
});

test('a type among those of a linked dependency is not taken for one of the source', async () => {
  const table = [
    '| Option | Type |',
    '|---|---|',
    '| `a` | `string` |',
    '| `b` | `RequestInit` |',
    '| `c` | `SendLike` |',
  ];
  const plain = `The options are those of [the SDK](https://example.com/sdk):\n\n${table.join('\n')}\n`;
  const source = { 'src/send.ts': 'export const send = (url: string, init: RequestInit) => fetch(url, init);\n' };
  expect(await severities(plain, { source })).toEqual([]);
  expect(await severities(table.join('\n'), { source })).toEqual(['warning']);
});

const sequence = (receiver, message) =>
  fence(
    'mermaid',
    'sequenceDiagram',
    `  participant R as ${receiver}`,
    '  User->>CartStore: add_item(item)',
    '  User->>CartStore: drop_item(item)',
    `  User->>R: ${message}`,
  );

test('a message to a dependency, or one that names a tool, is no method of the source', async () => {
  expect(await severities(sequence('Till', 'charge_card(total)'))).toHaveLength(1);
  expect(await severities(sequence('Stripe client', 'charge_card(total)'))).toEqual([]);
  expect(await severities(sequence('CartStore', 'call price_lookup'))).toEqual([]);
});

test('a removed name is no error while a comment of the cited file has it', async () => {
  const doc = '`shop/tax.py` warns:\n\n> `round_up` loses cents.';
  const after = (comment) => ({
    commits: [
      { files: { 'shop/tax.py': 'def round_up(x):\n    return x\n' }, tag: 'v1.0.0' },
      { files: { 'shop/tax.py': `# ${comment}\nRATE = 1\n` }, tag: 'v2.0.0' },
    ],
  });
  expect(await severities(doc, after('Rates.'))).toEqual(['error']);
  expect(await severities(doc, after('round_up loses cents.'))).toEqual(['warning']);
});

test("a removed name is no error where a course reports the source's own note, and no finding as a former name", async () => {
  const commits = [
    { files: { 'shop/tax.py': 'def round_up(x):\n    return x\n' }, tag: 'v1.0.0' },
    { files: { 'shop/tax.py': 'RATE = 1\n', 'notes/tax.md': 'We use round_up.\n' }, tag: 'v2.0.0' },
  ];
  expect(await severities('`notes/tax.md` chooses `round_up` for prices.', { commits })).toEqual(['warning']);
  expect(await severities('那时这个函数还叫 `round_up`。', { commits })).toEqual([]);
});

test("a base class's name may stand for its family, and is often written without `Base`", async () => {
  const stores = `class BaseCouponStore:
    def clear_all(self):
        pass

class FileCoupons(BaseCouponStore):
    def flush_file(self):
        pass

class Ledger:
    def post_entry(self):
        pass
`;
  const commits = [{ files: { 'shop/stores.py': stores } }];
  expect(await severities('Each `CouponStore` keeps coupons.', { commits })).toEqual([]);
  expect(await severities('`BaseCouponStore.flush_file` writes them.', { commits })).toEqual(['warning']);
  expect(await severities('`BaseCouponStore.post_entry` writes them.', { commits })).toEqual(['error']);
});
