import { expect, test } from 'vitest';
import { checkText } from '../support/check.js';
import { fence } from '../usage/support.js';

const source = {
  'src/till.py': `def pay_out(till, amount):
    with till.lock:
        till.open_drawer()
        till.take_cash(amount)
    till.print_receipt(amount)
`,
};

test.each([
  ['with till.lock:\n  till.open_drawer()\n  till.take_cash(amount)\ntill.print_receipt(amount)', true],
  ['with till.lock:\n  till.open_drawer()\ntill.take_cash(amount)\ntill.print_receipt(amount)', false],
  ['with till.lock:\n  till.take_cash(amount)\n  till.open_drawer()\ntill.print_receipt(amount)', false],
])('a quote is whole only in the order and at the depths of the source: %j', async (code, isWhole) => {
  const { results, statements } = await checkText({ source, doc: fence('python', `# src/till.py\n${code}`) });
  const { status, unchecked } = results.find(({ rule }) => rule === 'misquote');
  expect([status, unchecked === undefined, statements.supported]).toEqual(['supported', isWhole, Number(isWhole)]);
});
