import { expect, test } from 'vitest';
import { checkText, findings } from '../support/check.js';

const source = {
  'shop/till.py': `def close_till(till):
    try:
        if till.drawer:
            try:
                till.drawer.lock_now(timeout=5)
            except Exception as error:
                report(error)
            finally:
                till.drawer = None
    except Exception as error:
        report_all(error)


def count_cash(till):
    with till.opened():
        total_cash = till.count_notes(strict=True)
        till.write_total(total_cash)
`,
};
const messages = async (...lines) => {
  const doc = ['```python', '# Simplified from shop/till.py', ...lines, '```'].join('\n');
  return findings(await checkText({ source, doc, kinds: ['quote'] })).map(({ message }) => message);
};

test('a simplified quote may flatten blocks, and make up helpers for what it leaves out', async () => {
  const flattened = ['    if till.drawer:', '        till.drawer.lock_now(timeout=5)', '        till.drawer = None'];
  expect(await messages('def close_till(till):', ...flattened)).toEqual([]);
  const sketched = ['    total_cash = add_up_notes(till)', '    store_the_total(total_cash)'];
  expect(await messages('def count_cash(till):', ...sketched)).toEqual([]);
});

test('a simplified quote may write a context manager out', async () => {
  const counting = [
    'def count_cash(till):',
    '    try:',
    '        total_cash = till.count_notes(strict=True)',
    '        till.write_total(total_cash)',
    '    finally:',
    '        pass',
  ];
  expect(await messages(...counting)).toEqual([]);
});

test("a method's variable that is shown under the head of its class is no invented member", async () => {
  const till = `class Till:
    drawer_name: str = "main"

    def count_cash(self):
        total_cash: int = count_notes(strict=True)
        return total_cash
`;
  const found = async (line) => {
    const doc = `\`\`\`python\n# shop/till.py\nclass Till:\n    drawer_name: str = "main"\n    ${line}\n\`\`\`\n`;
    return findings(await checkText({ source: { 'shop/till.py': till }, doc }));
  };
  expect(await found('total_cash: int = count_notes(strict=True)')).toEqual([]);
  expect(await found('strict: bool')).toHaveLength(1);
});

test("a union's members may stand in another order, but may not be others", async () => {
  const tills = {
    'src/tills.ts':
      "export interface Sale {\n  tender: 'card' | 'cash' | 'note'\n}\nexport interface Refund {\n  tender: 'coupon' | 'card' | 'cash'\n}\n",
  };
  const rulesOn = async (last) => {
    const doc = `\`\`\`ts\ntender: "card" | "cash" | "${last}";\n\`\`\`\n\nDefined in: \`src/tills.ts:5\`\n`;
    return findings(await checkText({ source: tills, doc })).map(({ rule }) => rule);
  };
  expect([await rulesOn('coupon'), await rulesOn('cheque')]).toEqual([[], ['misquote']]);
});
