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

test('a simplified quote may drop an outer try, and a finally that changes nothing', async () => {
  const closing = (handler) => [
    'def close_till(till):',
    '    if till.drawer:',
    '        try:',
    '            till.drawer.lock_now(timeout=5)',
    `        except Exception: ${handler}`,
    '        till.drawer = None',
  ];
  expect(await messages(...closing('pass'))).toEqual([]);
  expect(await messages(...closing('raise'))).toEqual([expect.stringContaining('outside the `finally`')]);
});

test('a line of the same shape is not given as the counterpart of an invented one', async () => {
  const pick = (name) => `const ${name} = update?.${name} ?? ('${name}' in job ? job.${name} : undefined);`;
  const lines = (...names) => names.map(pick).join('\n');
  const doc = `\`\`\`ts\n// src/job.ts:1-3\n${lines('startedAt', 'retryCount', 'colour')}\n\`\`\``;
  const report = await checkText({ source: { 'src/job.ts': lines('startedAt', 'retryCount', 'processId') }, doc });
  expect(findings(report)).toHaveLength(1);
  expect(findings(report)[0].message).not.toContain('processId');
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
