import { describe, expect, test } from 'vitest';
import { checkText } from '../support/check.js';

const source = {
  'packages/mail-out/package.json': '{ "name": "@acme/mail-out" }',
  'packages/mail-out/src/client.ts': 'export function openChannel() {}\nexport function sendLetter() {}\n',
  'packages/web-out/package.json': '{ "name": "@acme/web-out" }',
  'packages/web-out/src/client.ts': 'export function openChannel() {}\nexport function sendRequest() {}\n',
};
const WEB = 'packages/web-out/src/client.ts';

describe('a name with two declarations is bound to the one that the text points to', () => {
  test.each([
    ['a file in its sentence', `\`openChannel\` is in \`${WEB}\`.`],
    ['a name in its sentence', '`openChannel` runs before `sendRequest`.'],
    ['a package in its sentence', 'In web-out, `openChannel` runs first.'],
    ['its paragraph', '`sendRequest` sends. `openChannel` runs first.'],
    ['its lead-in', '`sendLetter` is apart.\n\n`sendRequest` needs:\n\n- `openChannel`'],
    ['its section', '# Mail\n\n`sendLetter`\n\n# Web\n\n`sendRequest` sends.\n\nMore.\n\n`openChannel` runs first.'],
    ['its chapter', '# One\n\n`sendRequest` sends.\n\n# Two\n\n`openChannel` runs first.'],
    [
      'a pin, before all else',
      '<!-- crossreview: folder=packages/web-out -->\n\n`openChannel` runs before `sendLetter`.',
    ],
  ])('%s', async (_, doc) => {
    const { results } = await checkText({ source, doc });
    const result = results.find(({ kind, message }) => kind === 'symbol' && message.includes('`openChannel`'));
    expect(result.evidence[0].path).toBe(WEB);
    expect(result.binding).toContain(WEB);
  });
});
